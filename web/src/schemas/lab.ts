// Generated from Python by `make types`.

export interface Exported {
  Findings?: Findings;
}
/**
 * All that a study found.
 */
export interface Findings {
  games: number;
  results: string;
  decks: DeckFinding[];
  matchups: Matchup[];
  first_player_wins: Estimate;
  dreamweaver_wins: Estimate;
  lengths: number[][];
}
/**
 * How one deck did, with its cards.
 */
export interface DeckFinding {
  name: string | Message;
  cards: CardFinding[];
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
 * How one card did in its deck.
 */
export interface CardFinding {
  id: string;
  name: string | Message;
  drawn: number;
  played: number;
  effect: Estimate | null;
  verdict: ("strong" | "weak" | "unplayed") | null;
}
/**
 * A measured share or difference, with its 95% interval.
 */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
/**
 * How one deck did against another.
 */
export interface Matchup {
  deck: number;
  opponent: number;
  games: number;
  wins: Estimate;
  first_player_wins: Estimate;
  dreamweaver_wins: Estimate;
  median_turns: number;
  empty_deck_endings: number;
}
