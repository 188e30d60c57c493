// Generated from Python by `make types`.

export interface Exported {
  BookVoices?: BookVoices;
  PageTurns?: PageTurns;
}
/**
 * The recordings that one shelf may hear in one book.
 */
export interface BookVoices {
  pages: {
    [k: string]: PageSound;
  };
  shared: boolean;
}
/**
 * One page's recording.
 */
export interface PageSound {
  url: string;
  seconds: number;
  own: boolean;
}
/**
 * A round's telling so far, for its recorder.
 */
export interface PageTurns {
  book: string | null;
  turns: PageTurn[];
  ended: boolean;
}
/**
 * The moment at which a page began to be told.
 */
export interface PageTurn {
  page: string | null;
  at: number;
}
