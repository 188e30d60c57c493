// Generated from Python by `make types`.

export interface Exported {
  DeckStrength?: DeckStrength;
  Findings?: Findings;
  Improvements?: Improvements;
}
/**
 * A deck's strength in a word, and nothing that would give its cards away.
 */
export interface DeckStrength {
  strength: "gentle" | "steady" | "strong" | "fierce";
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
  plain: Numbers | null;
  comparison: Comparison | null;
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
  when_drawn: Estimate | null;
  effect: Estimate | null;
  pairs: number;
  verdict: ("strong" | "weak" | "unplayed") | null;
  sweep: SweepPoint[];
  fair: Numbers | null;
  example: number | null;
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
 * A card's effect if it had these numbers.
 */
export interface SweepPoint {
  atk: number;
  hp: number;
  effect: Estimate;
}
/**
 * A creature's ATK and HP.
 */
export interface Numbers {
  atk: number;
  hp: number;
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
/**
 * Two versions of a card set.
 */
export interface Comparison {
  decks: Change[];
  cards: CardChange[];
  removed: (string | Message)[];
}
/**
 * A deck's wins with old cards and with new, on the same deals.
 */
export interface Change {
  deck: number;
  pairs: number;
  before: Estimate;
  after: Estimate;
  change: Estimate;
}
/**
 * What changing one card did, in games that began with it in hand.
 */
export interface CardChange {
  id: string;
  name: string | Message;
  before: Printed | null;
  after: Printed;
  decks: Change[];
}
/**
 * What one version of a card says.
 */
export interface Printed {
  atk: number | null;
  hp: number | null;
  text: string[];
}
/**
 * Swaps for a deck, best first.
 */
export interface Improvements {
  swaps: Suggestion[];
  games: number;
  against: "starter" | "champion";
}
/**
 * A swap of cards, by id, and how much likelier it made a win.
 */
export interface Suggestion {
  remove: string;
  add: string;
  copies: number;
  gain: Estimate;
}
