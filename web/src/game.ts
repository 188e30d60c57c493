// The interface between the shared page (app/ and table/) and a game's folder.
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { PersonView, Snapshot } from "./schemas/tables";
import type { TournamentView } from "./schemas/tournaments";

/** A table's options, as its game defines them. */
export type Options = Record<string, unknown>;

/** A snapshot of a started game, in that game's own types. */
export type Seen<View, Action, Event, Outcome> = Omit<
  Snapshot,
  "view" | "actions" | "controls" | "events" | "outcome"
> & {
  view: View;
  actions: Action[];
  controls: Action[];
  events: (Event & { n: number })[];
  outcome: Outcome | null;
};

/** What a game's components may ask of their table. */
export interface TableLink {
  /** Fetches a relative address with this table's token. A refusal throws a `Refused`. */
  request(path: string, init?: RequestInit): Promise<Response>;
  /** The server's time, in epoch ms, whatever this device's clock says. */
  now(): number;
  /** The name of whoever sits there, bots included. */
  nameOf(seat: number): string;
}

/** The props of a game's `Board`. */
export interface BoardProps<View, Action, Event, Outcome> {
  /** What to draw: the seat on this device that has a move, or else the last one that had. */
  snapshot: Seen<View, Action, Event, Outcome>;
  /** One for each seat on this device, in seat order. Empty for a TV or a watcher. */
  local: Seen<View, Action, Event, Outcome>[];
  /**
   * Posts a listed action or control, by default for `snapshot`'s seat, and resends until it is
   * answered. False means refused; a toast has then said why.
   */
  send(action: Action & { text?: string }, seat?: number): Promise<boolean>;
  table: TableLink;
  /** Returns everyone to the lobby. Null unless this device hosts. */
  playAgain: (() => void) | null;
  /** Opens the table's menu: sound, language, people, leave, end the game. */
  openMenu(): void;
}

/** The props of a game's `Options` and `CustomContent`, in the lobby. */
export interface OptionsProps {
  snapshot: Snapshot;
  table: TableLink;
  /** Merges into the table's options. Null for a guest, who only reads them. */
  change: ((options: Options) => void) | null;
}

/** The props of a game's `Loadout`: what one person brings, such as a deck or an animal. */
export interface LoadoutProps {
  snapshot: Snapshot;
  table: TableLink;
  person: PersonView;
  /** Sets and confirms the loadout. A refusal throws a `Refused`. Null for someone else's. */
  bring: ((loadout: string | null) => Promise<void>) | null;
}

/** The props of a game's `Bans`, in a tournament's settings. */
export interface BansProps extends Omit<OptionsProps, "change"> {
  banned: string[];
  /** Null for a player, who only reads them. */
  change: ((banned: string[]) => void) | null;
}

/** The props of a game's `Stage`: a draft or a sealed pool, on a phone or on the TV. */
export interface StageProps {
  /** What the game's dealer shows this device. */
  view: Record<string, unknown>;
  tournament: TournamentView;
  /** Its calls to `_page/tables/<code>/…` reach the tournament. */
  table: TableLink;
  /** Plays an action once. A refusal throws a `Refused`. */
  send(action: object): Promise<void>;
}

/** The props of a game's `StageOptions`, which shows `tournament.dealer`. */
export interface StageOptionsProps {
  tournament: TournamentView;
  change: ((settings: Options) => void) | null;
}

/** A table that starts at once, with no lobby. */
export interface TablePlan {
  options?: Options;
  /** People on this device and bots, in seat order. `kit` is the wire's name for a loadout. */
  seats: ({ name: string; kit?: string } | { bot: string; kit?: string })[];
  /** Runs once the table is made, with the host's token, before anyone sits down. */
  prepare?(code: string, token: string): Promise<void>;
}

/** The props of a game's `Start`. */
export interface StartProps {
  /** Makes the table and goes to it. */
  start(plan: TablePlan): Promise<void>;
  /** Goes on to the usual ways of making a table. */
  moreWays(): void;
}

/** One page of "How to play". */
export interface HowToStep {
  Picture: ComponentType;
  text: string;
}

/** The default export of `games/<name>/index.tsx`, which is fetched when first needed. */
export interface GameModule<View = never, Action = never, Event = never, Outcome = never> {
  /** Draws the game while it is played and once it is over. It fills the screen. */
  Board: ComponentType<BoardProps<View, Action, Event, Outcome>>;
  /** Shows and changes the table's options, in the lobby. */
  Options: ComponentType<OptionsProps>;
  /** Shows and picks what a person brings, in the lobby. */
  Loadout?: ComponentType<LoadoutProps>;
  /** What one of the shelf's players brings until they choose, if anything. */
  playerLoadout?(player: { animal: string }, snapshot: Snapshot): string | null;
  /** The lobby waits until each person has confirmed a loadout. */
  confirmLoadout?: boolean;
  /** Shows and picks the game's own kind of custom content. Picture packs need none. */
  CustomContent?: ComponentType<OptionsProps>;
  /** Shows and picks the cards that a tournament bans. */
  Bans?: ComponentType<BansProps>;
  /** Draws a tournament's stage before round 1, and its dealer's settings. */
  Stage?: ComponentType<StageProps>;
  StageOptions?: ComponentType<StageOptionsProps>;
  /** The lobby asks who is youngest, and seats them first. */
  youngestStarts?: boolean;
  /** The game's `<name>.page.tsx` files that its box links to, labelled `box-page-<name>`. */
  pages?: { name: string; icon: LucideIcon }[];
  /**
   * Its further ways to play, each a `<name>.page.tsx` that its box shows as a pictured tile,
   * labelled `box-mode-<name>` with the line `box-mode-<name>.hint`.
   */
  modes?: { name: string; picture: string }[];
  /** The game's own first screen, shown under its title when its box is tapped. */
  Start?: ComponentType<StartProps>;
  /** The pages of "How to play", in the language on screen. */
  howTo(): HowToStep[];
  /** "Try it now", for a player of this name. */
  tryItNow(name: string): TablePlan;
  /** Whether the round is told aloud, and its telling is not over. A device may then record it. */
  canRecord?(snapshot: Snapshot): boolean;
  /** Seats that share a device get a hand-over screen between them. */
  secretHands: boolean;
  /** Whether this seat has a question to answer out of turn. A shared device goes to it first. */
  isAsked?(controls: Action[]): boolean;
  /** The board has its own way to `openMenu`, so no bar is drawn over it. */
  ownMenu?: boolean;
}

/** The props of the default export of any `<name>.page.tsx`, which is shown at `#/<name>/…`. */
export interface PageProps {
  /** The parts of the address after the page's name. */
  path: string[];
  /** Makes a table and goes to it. */
  start(game: string, plan: TablePlan): Promise<void>;
}
