// Generated from Python by `make types`.

export type LimitedAction = PickCard | SetCount | PlainAction;

export interface Exported {
  LimitedAction?: LimitedAction;
  LimitedView?: LimitedView;
}
/**
 * Takes a card from the pack held.
 */
export interface PickCard {
  type: "pick";
  card: string;
  picked: number;
}
/**
 * Puts so many copies of a card from the pool in the deck.
 */
export interface SetCount {
  type: "count";
  card: string;
  count: number;
}
/**
 * `auto_pick` leaves the remaining picks to a bot, `build` the deck. `done` locks the deck.
 */
export interface PlainAction {
  type: "auto_pick" | "build" | "done";
}
/**
 * A tournament's `stage`.
 */
export interface LimitedView {
  packs: number;
  pack_size: number;
  deck_size: number;
  pods: DraftPod[];
  own: OwnCards | null;
}
/**
 * Players who pass packs to each other, in the order of their seats.
 */
export interface DraftPod {
  seats: DraftSeat[];
  round: number;
}
/**
 * What everyone may know of a player.
 */
export interface DraftSeat {
  player: number;
  phase: "picking" | "building" | "done";
  picked: number;
  waiting: number;
}
/**
 * What only one player may know.
 */
export interface OwnCards {
  phase: "picking" | "building" | "done";
  pack: string[];
  deadline: number | null;
  cards: string[];
  deck: {
    [k: string]: number;
  };
  problems: Finding[];
  advice: Finding[];
}
/**
 * A problem or a note.
 */
export interface Finding {
  line: number | null;
  message: string;
  words: Message;
  unknown?: Unknown;
}
/**
 * A sentence that each reader puts into their own language.
 */
export interface Message {
  id: string;
  params: {
    [k: string]: string | number | Message;
  };
}
/**
 * A line whose card or count its owner must pick.
 */
export interface Unknown {
  name: string;
  count: number;
  nearest: string[];
  count_unclear?: boolean;
}
