// Generated from Python by `make types`.

export type Command =
  | Sit
  | BeTv
  | Leave
  | Bring
  | Configure
  | Reorder
  | Watch
  | TakeSeat
  | Swap
  | WinnerStays
  | Remove
  | GiveToBot
  | HandOver
  | EndGame;

export interface Exported {
  About?: About;
  Command?: Command;
  CommandAnswer?: CommandAnswer;
  ErrorBody?: ErrorBody;
  PersonView?: PersonView;
  Snapshot?: Snapshot;
}
/**
 * `GET /_page/about`.
 */
export interface About {
  version: string;
  address: string;
  other_addresses: string[];
  wifi_only: boolean;
  languages: {
    [k: string]: string;
  };
  games: {
    [k: string]: GameFacts;
  };
  heartbeat_ms: number;
  host_away_ms: number;
}
/**
 * A game's limits, and the capabilities that the page offers.
 */
export interface GameFacts {
  min_seats: number;
  max_seats: number;
  bot_levels: string[];
  has_winner: boolean;
  custom_content: ("cardset" | "pack") | null;
  printable: boolean;
  keepsake: boolean;
  pairings: string[];
  dealers: string[];
}
/**
 * The caller takes a seat, or a new name, and keeps their token.
 */
export interface Sit {
  op: "sit";
  name: string;
}
/**
 * The caller only shows the table; the first person to join hosts too.
 */
export interface BeTv {
  op: "tv";
}
/**
 * In mid-game a bot takes the seat.
 */
export interface Leave {
  op: "leave";
}
/**
 * Sets and confirms a loadout: the caller's own, or as host a bot's. None is the default.
 */
export interface Bring {
  op: "bring";
  kit: string | null;
  person?: number;
}
/**
 * Changes the table's game or options.
 */
export interface Configure {
  op: "configure";
  game?: string;
  options?: {
    [k: string]: unknown;
  };
}
/**
 * Changes the order of the seats.
 */
export interface Reorder {
  op: "reorder";
  people: number[];
}
/**
 * The caller, or whoever a host names, leaves their seat or the queue, and watches.
 */
export interface Watch {
  op: "watch";
  person?: number;
}
/**
 * The caller, or whoever a host names, takes a free seat or else joins the queue.
 */
export interface TakeSeat {
  op: "take_seat";
  person?: number;
}
/**
 * A watcher takes a player's seat, and the player joins the queue.
 */
export interface Swap {
  op: "swap";
  watcher: number;
  player: number;
}
/**
 * Sets whether those who lose a round give their seats to the queue.
 */
export interface WinnerStays {
  op: "winner_stays";
  on: boolean;
}
/**
 * Takes a person or a bot off the table.
 */
export interface Remove {
  op: "remove";
  person: number;
}
/**
 * A bot plays an away seat until its person is back.
 */
export interface GiveToBot {
  op: "give_to_bot";
  person: number;
}
/**
 * Answers with `key`, which `POST /_page/tables/{code}/claim` swaps for a token, once.
 */
export interface HandOver {
  op: "hand_over";
  person: number;
}
/**
 * Ends the round, and returns everyone to the lobby.
 */
export interface EndGame {
  op: "end";
}
/**
 * The table after a command, and the key of a hand-over.
 */
export interface CommandAnswer {
  snapshot: Snapshot;
  key?: string;
}
/**
 * All that one caller may see of a table, at one version.
 */
export interface Snapshot {
  code: string;
  game: string;
  version: number;
  round: number;
  status: "lobby" | "playing" | "over";
  now: number;
  you: number | null;
  seat: number | null;
  host: boolean;
  tv: boolean;
  people: PersonView[];
  queue: number[];
  winner_stays: boolean;
  next_host: number | null;
  recorder: number | null;
  tournament: string | null;
  origin: string | null;
  options: {
    [k: string]: unknown;
  };
  extras: {
    [k: string]: unknown;
  } | null;
  past: PastRound[];
  news: News[];
  view: unknown;
  events: {
    [k: string]: unknown;
  }[];
  deadline: number | null;
  actions: {
    [k: string]: unknown;
  }[];
  controls: {
    [k: string]: unknown;
  }[];
  outcome: {
    [k: string]: unknown;
  } | null;
  moves: number;
}
/**
 * What everyone may know of a person. `kit` is their loadout's label.
 */
export interface PersonView {
  id: number;
  name: string;
  seat: number | null;
  bot: string | null;
  host: boolean;
  away: boolean;
  ready: boolean;
  kit: {
    [k: string]: unknown;
  } | null;
}
/**
 * An earlier round at this table.
 */
export interface PastRound {
  round: number;
  game: string;
  options: {
    [k: string]: unknown;
  };
  outcome: {
    [k: string]: unknown;
  } | null;
}
/**
 * Something to announce. `hosts`: a person now hosts. `kit_reset`: their loadout was reset.
 */
export interface News {
  n: number;
  type: "handed_over" | "given_to_bot" | "left" | "hosts" | "ended" | "kit_reset";
  person: number;
  name: string;
}
/**
 * A refusal, with its sentence in the caller's language.
 */
export interface ErrorBody {
  code: string;
  params: {
    [k: string]: string | number | Message;
  };
  message: string;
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
