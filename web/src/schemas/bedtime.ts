// Generated from Python by `make types`.

export type Animal = "bear" | "bunny" | "fox" | "mouse" | "panda" | "elephant" | "frog" | "koala";
export type BedtimeAction = PlainAction | Pull | Give | SetDraw | SetGreeting;
export type BedtimeEvent = Drew | Gave | TileEvent | SeatEvent | NightEvent;
export type Draw = "feel" | "whole_bag" | "lucky_dip";
export type Greeting = "kiss" | "wave" | "hug";
export type Length = "short" | "usual" | "long";
export type Outline = "toy" | "top" | "bottoms" | "toothbrush" | "slippers" | "round" | "square" | "flower";
export type Thing = "toy" | "top" | "bottoms" | "toothbrush" | "slippers";

export interface Exported {
  Animal?: Animal;
  BedtimeAction?: BedtimeAction;
  BedtimeEvent?: BedtimeEvent;
  BedtimeOutcome?: BedtimeOutcome;
  BedtimeView?: BedtimeView;
  Draw?: Draw;
  Greeting?: Greeting;
  Length?: Length;
  Outline?: Outline;
  Thing?: Thing;
}
export interface PlainAction {
  type:
    | "dip"
    | "let_go"
    | "put_back"
    | "perform"
    | "tell"
    | "turn_page"
    | "one_more"
    | "tell_for_us"
    | "tell_ourselves"
    | "tuck"
    | "skip"
    | "story_now"
    | "lights_out";
  mark: string;
}
export interface Pull {
  type: "pull";
  mark: string;
  tile: number;
}
export interface Give {
  type: "give";
  mark: string;
  to: number;
}
export interface SetDraw {
  type: "set_draw";
  mark: string;
  draw: "feel" | "whole_bag" | "lucky_dip";
}
export interface SetGreeting {
  type: "set_greeting";
  mark: string;
  greeting: "kiss" | "wave" | "hug";
}
export interface Drew {
  type: "drew";
  seat: number;
  tile: TileView;
  fate: "kept" | "spare" | "unwanted" | "row" | "perform";
}
export interface TileView {
  id: string;
  kind:
    "toy" | "top" | "bottoms" | "toothbrush" | "slippers" | "picture" | "smack" | "clown" | "cat" | "chicken" | "dog";
  outline: "toy" | "top" | "bottoms" | "toothbrush" | "slippers" | "round" | "square" | "flower";
  title: string | Message;
  picture: string;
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
export interface Gave {
  type: "gave";
  seat: number;
  to: number;
  tile: TileView;
}
export interface TileEvent {
  type: "put_back" | "performed" | "added";
  seat: number;
  tile: TileView;
}
export interface SeatEvent {
  type: "let_go" | "won" | "told" | "tucked" | "skipped";
  seat: number;
}
export interface NightEvent {
  type: "story_began" | "story_ended" | "lights_out";
}
export interface BedtimeOutcome {
  winner: number | null;
}
export interface BedtimeView {
  phase: "draw" | "give" | "perform" | "story" | "tuck" | "asleep";
  turn: number | null;
  draw: "feel" | "whole_bag" | "lucky_dip";
  greeting: "kiss" | "wave" | "hug";
  sleepers: Sleeper[];
  bag: number;
  felt: FeltTile[];
  let_go: number;
  shown: TileView | null;
  row: TileView[];
  winner: number | null;
  book: Book | null;
}
export interface Sleeper {
  animal: "bear" | "bunny" | "fox" | "mouse" | "panda" | "elephant" | "frog" | "koala";
  things: ("toy" | "top" | "bottoms" | "toothbrush" | "slippers")[];
  tucked_in: boolean;
}
export interface FeltTile {
  tile: number;
  outline: "toy" | "top" | "bottoms" | "toothbrush" | "slippers" | "round" | "square" | "flower";
}
export interface Book {
  title: Message;
  pages: BookPage[];
  ending: Message[];
  page: number;
  narrated: boolean;
}
export interface BookPage {
  tile: TileView | null;
  teller: number;
  opening: Message;
  lines: Message[];
}
