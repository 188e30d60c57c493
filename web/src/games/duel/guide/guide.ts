// The guide reads the board afresh at each move, so a learner may stray and still be helped.
import { useState } from "preact/hooks";
import type { DuelAction, DuelView } from "../../../schemas/duel";
import { t } from "../../../words";
import type { Advice } from "../board/hand/Dock";
import { inBrief, latestMove } from "../board/log/lines";
import { cardOf, previewOf } from "../board/moves";
import type { Cast, DuelProps, Logged } from "../types";
import { isGuided } from "./deal";

type Applies = (view: DuelView, log: Logged[]) => boolean;

const untouched: Applies = (_, log) => log.length === 0;

/** Each is read once, at the first of the learner's turns in which it applies. */
const NOTES: [string, Applies][] = [
  ["goal", untouched],
  ["hand", untouched],
  ["zoom", (view) => view.turn === 3],
  ["sprung", (_, log) => latestMove(log).some(({ type }) => type === "spring")],
  ["resting", ({ sides }) => sides.some((side) => side.creatures.some((card) => card.resting))],
];

const TEACHING_ORDER: DuelAction["type"][] = [
  "choose",
  "upgrade",
  "place",
  "equip",
  "field",
  "set_trap",
  "trick",
  "attack",
  "end_turn",
];

export function useGuide(
  snapshot: DuelProps["snapshot"],
  cast: Cast,
  log: Logged[],
): Advice | null {
  const [read, setRead] = useState<string[]>([]);
  const { options, view, actions, seat, outcome } = snapshot;
  if (!isGuided(options) || seat !== 0 || outcome) return null;
  const action = suggestion(view, actions);
  const move = latestMove(log);
  if (!action) return { text: inBrief(move, cast) };
  // The bot's attack ends its turn, so the next lesson would take its place at once.
  const [first] = move;
  if (first?.type === "attack" && first.seat !== seat && !read.includes(`attack-${first.n}`)) {
    return { text: inBrief(move, cast), next: () => setRead([...read, `attack-${first.n}`]) };
  }
  const [note] = NOTES.find(([name, applies]) => !read.includes(name) && applies(view, log)) ?? [];
  if (note) return { text: t(`duel-guide-note-${note}`), next: () => setRead([...read, note]) };
  return { text: lesson(view, cast, action), action };
}

function suggestion(view: DuelView, actions: DuelAction[]): DuelAction | undefined {
  const useful = actions.filter((action) => action.type !== "trick" || action.target !== null);
  const type = TEACHING_ORDER.find((each) => useful.some((action) => action.type === each));
  const worth = (action: DuelAction) => {
    const attack = previewOf(view, action);
    if (attack)
      return Number(attack.direct_hit) * 100 + Number(attack.knocks_out) * 50 + attack.damage;
    return "card" in action && action.card === null ? -1 : 0;
  };
  return useful.filter((action) => action.type === type).sort((a, b) => worth(b) - worth(a))[0];
}

function lesson(view: DuelView, cast: Cast, action: DuelAction): string {
  if (!("card" in action)) return view.turn === 1 ? t("duel-guide-end-first") : t("duel-guide-end");
  const face = cast.face(cardOf(view, action.card)?.id ?? "");
  const card = face.name;
  if (action.type === "attack") {
    if (action.target === null) {
      const last = view.sides[1]?.hits === 2;
      return last ? t("duel-guide-last-hit", { card }) : t("duel-guide-direct", { card });
    }
    if (previewOf(view, action)?.direct_hit) return t("duel-guide-pierce", { card });
  }
  if (action.type === "place" && face.kind === "human") return t("duel-guide-human", { card });
  return t(`duel-guide-how-${action.type}`, { card });
}
