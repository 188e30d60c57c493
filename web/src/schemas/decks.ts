// Generated from Python by `make types`.

export interface Exported {
  Finding?: Finding;
  Imported?: Imported;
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
/**
 * What was read from a list, before the deck rules are applied.
 */
export interface Imported {
  name: string;
  cards: {
    [k: string]: number;
  };
  problems: Finding[];
  notes: Finding[];
}
