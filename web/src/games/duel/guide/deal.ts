// The guided duel is an ordinary one, dealt so that each kind of card turns up in its turn.
import type { Options, TablePlan } from "../../../game";
import type { Cast } from "../types";

/** Top first: the opening hand, then one line for each turn's draws. */
const LEARNER = [
  ["elf", "elvin-armor", "fairy-forest", "upgrade", "sea-urchin", "cyan-dragon", "fuse"],
  ["orange-dragon"],
  ["lost-boy", "fuse"],
  ["fairy-tricks"],
  ["fairy-wings"],
  ["green-dragon"],
].flat();

const LEARNER_BELOW = [
  "elf-queen",
  ...thrice(["black-dragon", "red-dragon", "blue-dragon", "wooden-sword", "night-terror"]),
];

/** Results with no bases fill this hand, so the bot has one Monster a turn and no more. */
const BOT = [
  ["inkling", ...thrice(["sky-whale", "werewolf"])],
  ["morph", "morph"],
  ["red-dragon"],
  ["teddy-bear"],
].flat();

const BOT_BELOW = thrice(["cyan-dragon", "orange-dragon", "chosen-cress", "fuse"]);

function thrice(ids: string[]): string[] {
  return ids.flatMap((id) => [id, id, id]);
}

export function guidedPlan(name: string, face: Cast["face"]): TablePlan {
  const decklist = (ids: string[]) =>
    [...new Set(ids)]
      .map((id) => `${ids.filter((other) => other === id).length} ${face(id).name}`)
      .join("\n");
  return {
    options: { first: 0, dreamweaver: 0, stack: [LEARNER, BOT], pace: 1.5 },
    seats: [
      { name, kit: decklist([...LEARNER, ...LEARNER_BELOW]) },
      { bot: "normal", kit: decklist([...BOT, ...BOT_BELOW]) },
    ],
  };
}

export function isGuided({ stack }: Options): boolean {
  return JSON.stringify(stack) === JSON.stringify([LEARNER, BOT]);
}
