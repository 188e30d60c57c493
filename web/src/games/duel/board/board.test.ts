import { describe, expect, it } from "vitest";
import type { DuelAction, DuelEvent, DuelView } from "../../../schemas/duel";
import type { Logged } from "../types";
import { hasGaps, merged } from "./log/history";
import { latestMove, moveToTakeBack } from "./log/lines";
import { offersFor } from "./moves";

const card = { handle: 1, id: "elf", owner: 0 };
const start: DuelEvent = { type: "start", first: 0, dreamweaver: 0, decks: [60, 60] };
const turn: DuelEvent = { type: "turn", seat: 1, turn: 2 };
const trap: DuelEvent = { type: "set_trap", seat: 0, handle: 2 };
const attack: DuelEvent = { type: "attack", seat: 0, card, target: null };
const hit: DuelEvent = { type: "hit", seat: 1, hits: 1, cause: "attack" };

describe("the latest move", () => {
  it("keeps an attack in sight into the next turn, and no longer", () => {
    expect(latestMove([trap, attack, hit, turn])).toEqual([attack, hit, turn]);
    expect(latestMove([attack, hit, turn, turn])).toEqual([turn]);
  });

  it("is the new turn after a turn with no attack", () => {
    expect(latestMove([trap, turn])).toEqual([turn]);
  });
});

describe("the move to take back", () => {
  it("is the latest that still stands", () => {
    const used: DuelEvent = { type: "ability", seat: 0, card, when: "use" };
    const tookBack: DuelEvent = { type: "took_back", seat: 0 };
    expect(moveToTakeBack([turn, used, trap, tookBack])).toBe(used);
  });
});

describe("the log", () => {
  const numbered = (...numbers: number[]): Logged[] =>
    numbers.map((n) => ({ ...(n === 1 ? start : turn), n }));

  it("holds each event once, in order", () => {
    expect(merged(numbered(3, 4), numbered(1, 2, 3))).toEqual(numbered(1, 2, 3, 4));
  });

  it("knows when its start or its middle is missing", () => {
    const logs = [numbered(), numbered(1, 2, 3), numbered(2, 3), numbered(1, 2, 9)];
    expect(logs.map(hasGaps)).toEqual([false, false, true, true]);
  });
});

describe("a Fusion", () => {
  const view = { seat: 0, sides: [], hand: [], choice: null } as unknown as DuelView;
  const fuse = (...bases: number[]): DuelAction => ({
    ...{ type: "fuse", mark: "m", card: 8, trick: 9 },
    bases,
  });
  const lit = (actions: DuelAction[], handle: number) =>
    offersFor(view, actions, { handle }).map(({ spots }) => spots);

  it("lights both bases, from its result or from its Trick", () => {
    expect(lit([fuse(1, 2)], 8)).toEqual([["card:1", "card:2"]]);
    expect(lit([fuse(1, 2)], 9)).toEqual([["card:1", "card:2"]]);
  });

  it("lights only the bases that tell two ways apart", () => {
    expect(lit([fuse(1, 3), fuse(2, 3)], 8)).toEqual([["card:1"], ["card:2"]]);
  });
});
