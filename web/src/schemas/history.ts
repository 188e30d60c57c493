// Generated from Python by `make types`.

export interface Exported {
  HistoryPage?: HistoryPage;
  HistoryRoom?: HistoryRoom;
  Household?: Household;
  KeepsakeView?: KeepsakeView;
  KeptRound?: KeptRound;
  Series?: Series;
}
/**
 * `GET /_page/shelf/history`.
 */
export interface HistoryPage {
  entries: KeepsakeEntry[];
  more: string | null;
}
/**
 * One finished round in a list, in the reader's language.
 */
export interface KeepsakeEntry {
  id: string;
  game: string;
  finished_at: number;
  version: number;
  title: string | null;
  cover: string[];
  names: string[];
  loadouts: ({
    [k: string]: unknown;
  } | null)[];
  own: number[];
  facts: {
    [k: string]: unknown;
  };
}
/**
 * `GET /_page/shelf/history-room`.
 */
export interface HistoryRoom {
  rounds: number;
  bytes: number;
  allowance: number;
  waiting: number;
  refusal: RefusalJson | null;
}
/**
 * A refusal as the API sends it. Its sentence is the message `refusal-<code>`.
 */
export interface RefusalJson {
  code: string;
  params: {
    [k: string]: string | number | Message;
  };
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
 * `GET /_page/shelf/players`.
 */
export interface Household {
  name: string;
  players: PlayerView[];
}
/**
 * A player, for the page.
 */
export interface PlayerView {
  id: string;
  version: number;
  name: string;
  animal: string;
  language: string;
}
/**
 * One finished round, opened.
 */
export interface KeepsakeView {
  id: string;
  game: string;
  finished_at: number;
  version: number;
  title: string | null;
  cover: string[];
  names: string[];
  loadouts: ({
    [k: string]: unknown;
  } | null)[];
  own: number[];
  facts: {
    [k: string]: unknown;
  };
  book: Storybook | null;
}
/**
 * A told story in one language. It is plain text, so it outlives whatever composed it.
 */
export interface Storybook {
  title: string;
  subtitle: string;
  cover: string[][];
  cover_is_cards: boolean;
  pages: StoryPage[];
  ending: string;
  missing_picture: string;
}
/**
 * One page of a picture book.
 */
export interface StoryPage {
  id: string;
  picture: string;
  heading: string;
  text: string;
  teller: string;
  chapter: string;
  caption: string;
}
/**
 * `GET /_page/tables/{code}/keepsake`: what became of this round on the caller's shelf.
 */
export interface KeptRound {
  id: string | null;
  results: ComparedResult[];
  refusal: RefusalJson | null;
}
/**
 * A score, beside its series.
 */
export interface ComparedResult {
  series: {
    [k: string]: unknown;
  };
  score: number;
  best_before: number | null;
}
/**
 * One deck's or one group's scores.
 */
export interface Series {
  series: {
    [k: string]: unknown;
  };
  scores: number[][];
}
