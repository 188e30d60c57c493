// Whose puzzles these are, and the calls that list and deal them.
import { playerName, recall, remember } from "../../../connection";
import { publicSnapshot } from "../../../connection/api";
import { keptTokens } from "../../../connection/kept";
import type { PageProps } from "../../../game";
import { go } from "../../../route";
import type { PuzzleEntry, PuzzlePath } from "../../../schemas/puzzles";
import type { Snapshot } from "../../../schemas/tables";
import { call, callJson, shelfChanged, useShelfChanges } from "../../../shelf/api";
import { type Loaded, useLoaded } from "../../../shelf/parts/loaded";
import { playerNamed } from "../../../shelf/players/household";
import { t } from "../../../words";

/** The id of the puzzle at this table, if it has one. */
export function puzzleAt({ options, extras }: Pick<Snapshot, "options" | "extras">): string | null {
  return String(options.puzzle ?? extras?.puzzle ?? "") || null;
}

export function isOwn(id: string): boolean {
  return id.startsWith("own-");
}

export function titleOf(id: string): string {
  return isOwn(id) ? t("puzzle-own") : t("puzzle-number", { number: Number(id) });
}

/** The id of the shelf's player who last solved on this device. Empty for a guest. */
export function solver(): string {
  return recall("puzzle-solver", playerNamed(playerName())?.id ?? "");
}

export function setSolver(player: string): void {
  remember("puzzle-solver", player);
}

/** An address of the page's calls, for this player. */
export function withPlayer(path: string, player = solver()): string {
  return `${path}?player=${encodeURIComponent(player)}`;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The player's path. It loads again when `version` changes. */
export function usePath(player: string, version: unknown = null): Loaded<PuzzlePath> {
  const load = () => callJson<PuzzlePath>(`${withPlayer("duel/puzzles", player)}&day=${today()}`);
  return useLoaded(load, player, `${useShelfChanges()} ${version}`);
}

/** The first unsolved puzzle after this one, going round at the end. Own ones lead to own ones. */
export function nextUnsolved(path: PuzzlePath, after = ""): PuzzleEntry | undefined {
  const all = isOwn(after) ? [...path.own, ...path.puzzles] : path.puzzles;
  const from = all.findIndex(({ id }) => id === after) + 1;
  return [...all.slice(from), ...all.slice(0, from)].find(
    ({ id, solved }) => !solved && id !== after,
  );
}

/** Deals a puzzle at a table that this device hosts, in place of whatever was there. */
export async function deal(code: string, id: string, token = keptTokens(code)[0]): Promise<void> {
  const path = `tables/${encodeURIComponent(code)}/duel/puzzles/${encodeURIComponent(id)}`;
  await call(withPlayer(path), { method: "POST", token });
}

async function isStillOurs(code: string, name: string): Promise<boolean> {
  if (!keptTokens(code).length) return false;
  const table = await publicSnapshot(code).catch(() => null);
  if (!table || table.status === "lobby" || !puzzleAt(table)) return false;
  return table.people.some((person) => person.seat === 0 && person.name === name);
}

/** Goes to a puzzle. One table serves for them all, so that they do not crowd the home page. */
export async function openPuzzle(start: PageProps["start"], id: string, name: string) {
  const code = recall("puzzle-table", "");
  if (await isStillOurs(code, name)) {
    await deal(code, id);
    return go(`t/${code}`);
  }
  await start("duel", {
    seats: [{ name }, { bot: "normal" }],
    async prepare(made, token) {
      await deal(made, id, token);
      remember("puzzle-table", made);
    },
  });
}

export async function deleteOwn(id: string, player: string): Promise<void> {
  await call(withPlayer(`duel/puzzles/${id}`, player), { method: "DELETE" });
  shelfChanged();
}
