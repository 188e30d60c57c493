// Generated from Python by `make types`.

export interface Exported {
  Findings?: Findings;
}
export interface Findings {
  games: number;
  results: string;
  decks: DeckFinding[];
  matchups: Matchup[];
  first_player_wins: Estimate;
  dreamweaver_wins: Estimate;
  lengths: number[][];
}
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
export interface CardFinding {
  id: string;
  name: string | Message;
  drawn: number;
  played: number;
  effect: Estimate | null;
  verdict: ("strong" | "weak" | "unplayed") | null;
}
/**
 * With its 95% interval.
 */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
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
