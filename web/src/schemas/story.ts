// Generated from Python by `make types`.

export type StoryEvent = PlayedEvent | TurnedEvent | PickedEvent | AskedEvent | SignalledEvent | SeatEvent | PlainEvent;
export type StoryView = StoryPhase | MemoryPhase | OverPhase;

export interface Exported {
  StoryAction?: StoryAction;
  StoryEvent?: StoryEvent;
  StoryOutcome?: StoryOutcome;
  StoryView?: StoryView;
}
/**
 * A move as a client sends it. `mark` names the decision that it answers.
 */
export interface StoryAction {
  type:
    | "play"
    | "go"
    | "pause"
    | "resume"
    | "pick"
    | "ask"
    | "alone"
    | "turn"
    | "answer"
    | "point"
    | "no_idea"
    | "blurt"
    | "signal"
    | "right"
    | "wrong"
    | "change"
    | "skip"
    | "finish";
  mark: string;
  card?: number;
  pile?: "story" | "dream" | "nightmare";
  helper?: number;
  seat?: number;
  signal?: "card" | "teller" | "nothing";
  points?: 2 | 1 | -1;
}
/**
 * A card joined the story.
 */
export interface PlayedEvent {
  type: "played";
  card: ToldCard;
}
/**
 * A card that was played, with its teller and line.
 */
export interface ToldCard {
  pile: "story" | "dream" | "nightmare";
  position: number;
  face: Face;
  teller: number;
  line: string | Message | null;
}
/**
 * The picture side of a card.
 */
export interface Face {
  id: string;
  picture: string;
  title: string | Message;
  description: string | Message;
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
 * With `points`, the verdict fell as the card turned.
 */
export interface TurnedEvent {
  type: "turned" | "judged" | "changed";
  card: TurnedCard;
}
/**
 * A card that was turned over in Memory, with its answer and points.
 */
export interface TurnedCard {
  pile: "story" | "dream" | "nightmare";
  position: number;
  face: Face;
  teller: number;
  line: string | Message | null;
  holder: number;
  answerer: number | null;
  alone: boolean;
  answer: string | Message | null;
  points: (2 | 1 | -1) | null;
}
/**
 * The holder chose which pile to recall from.
 */
export interface PickedEvent {
  type: "picked";
  seat: number;
  pile: "story" | "dream" | "nightmare";
}
/**
 * The holder asked a teammate for help.
 */
export interface AskedEvent {
  type: "asked";
  seat: number;
  helper: number;
}
/**
 * A teammate showed how much they remember.
 */
export interface SignalledEvent {
  type: "signalled";
  seat: number;
  signal: "card" | "teller" | "nothing";
}
/**
 * The holder chose to answer alone, or was skipped.
 */
export interface SeatEvent {
  type: "alone" | "skipped";
  seat: number;
}
/**
 * The timer or the phase changed.
 */
export interface PlainEvent {
  type: "timer_started" | "paused" | "resumed" | "time_up" | "cards_out" | "over";
}
/**
 * The result. Stories that were too short have no score and no band.
 */
export interface StoryOutcome {
  score: number | null;
  band: number | null;
  cards: number;
}
/**
 * The view while the story is told.
 */
export interface StoryPhase {
  phase: "story";
  clock: "unopened" | "waiting" | "running" | "paused";
  left_ms: number | null;
  needed: number;
  piles: StoryPile[];
  hand: (HeldCard | null)[];
  draw_pile: number;
}
/**
 * A face-up pile during the story.
 */
export interface StoryPile {
  name: "story" | "dream" | "nightmare";
  count: number;
  top: ToldCard | null;
}
/**
 * A card in a hand or a line-up. Moves name it by its handle.
 */
export interface HeldCard {
  handle: number;
  face: Face;
}
/**
 * The view during Memory.
 */
export interface MemoryPhase {
  phase: "memory";
  step: "pick" | "choose" | "answer" | "verdict" | "finish";
  piles: MemoryPile[];
  pile: ("story" | "dream" | "nightmare") | null;
  holder: number;
  answerer: number | null;
  signals: (("card" | "teller" | "nothing") | null)[];
  lineup: HeldCard[];
  turned: TurnedCard[];
  score: number;
}
/**
 * A face-down pile in Memory: only its size and its top card's back.
 */
export interface MemoryPile {
  name: "story" | "dream" | "nightmare";
  count: number;
  back: ("neutral" | "animal" | "object" | "place" | "character") | null;
}
/**
 * The view after the game, with the whole story.
 */
export interface OverPhase {
  phase: "over";
  needed: number;
  stories: ToldCard[][];
  turned: TurnedCard[];
  rating: Rating | null;
}
/**
 * What the ending says of the team's memory.
 */
export interface Rating {
  stars: number;
  right: number;
  praise: ("perfect" | "all" | "most") | null;
}
