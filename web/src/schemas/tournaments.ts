// Generated from Python by `make types`.

export type Command =
  Sit | Add | AddBots | Drop | Restore | Result | Close | Link | HandOver | Feature | Configure | FinishStage | End;

export interface Exported {
  Command?: Command;
  CommandAnswer?: CommandAnswer;
  TournamentView?: TournamentView;
}
/**
 * The organiser plays too, with the same token; or a player changes their name.
 */
export interface Sit {
  op: "sit";
  name: string;
}
/**
 * Enters a person who has no device, and plays with printed cards.
 */
export interface Add {
  op: "add";
  name: string;
}
/**
 * Enters bots, with different ready decks.
 */
export interface AddBots {
  op: "add_bots";
  level: string;
  count: number;
}
/**
 * Takes a player out, who forfeits an open match. Players may drop themselves.
 */
export interface Drop {
  op: "drop";
  player: number;
}
/**
 * Takes a dropped player back in, from the next round.
 */
export interface Restore {
  op: "restore";
  player: number;
}
/**
 * Enters or corrects a match's result. No winner means a draw.
 */
export interface Result {
  op: "result";
  match: number;
  winner: number | null;
  /**
   * @maxItems 2
   */
  wins?: [] | [number] | [number, number];
}
/**
 * Stops waiting for a team, which scores nothing in this round.
 */
export interface Close {
  op: "close";
  match: number;
}
/**
 * Answers with a one-use `key`, for a player's new device or else the next organiser's.
 */
export interface Link {
  op: "link";
  player: number | null;
}
/**
 * Makes a player the organiser, in the caller's place.
 */
export interface HandOver {
  op: "hand_over";
  player: number;
}
/**
 * Chooses the match that a TV shows.
 */
export interface Feature {
  op: "feature";
  match: number;
}
/**
 * Changes the settings before the start. A deck that they forbid must be chosen again.
 *
 * Teams may also get other `options` between two rounds.
 */
export interface Configure {
  op: "configure";
  pairing?: string;
  rounds?: number | null;
  best_of?: 1 | 3;
  decks?: string;
  options?: {
    [k: string]: unknown;
  };
  dealer?: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 500
   */
  banned?: string[];
}
/**
 * Has bots finish the picks and decks that are still awaited.
 */
export interface FinishStage {
  op: "finish_stage";
}
/**
 * Ends the tournament now. Open matches count for nobody.
 */
export interface End {
  op: "end";
}
/**
 * The tournament after a command, and the key of a link.
 */
export interface CommandAnswer {
  tournament: TournamentView;
  key?: string;
}
/**
 * All that one caller may see of a tournament, at one version.
 */
export interface TournamentView {
  code: string;
  game: string;
  version: number;
  status: "lobby" | "playing" | "over";
  round: number;
  rounds: number;
  pairing: string;
  best_of: number;
  decks: string;
  options: {
    [k: string]: unknown;
  };
  dealer: {
    [k: string]: unknown;
  };
  banned: string[];
  extras: {
    [k: string]: unknown;
  } | null;
  standings: Standing[];
  teams: TeamStanding[];
  matches: MatchView[];
  featured: number | null;
  now: number;
  round_started: number | null;
  you: number | null;
  organiser: boolean;
  deck: {
    [k: string]: unknown;
  } | null;
  deck_locked: boolean;
  stage: {
    [k: string]: unknown;
  } | null;
}
/**
 * One player's line in the standings.
 */
export interface Standing {
  player: number;
  name: string;
  rank: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  opponents_points: number;
  beaten_points: number;
  game_difference: number;
  bot: string | null;
  dropped: boolean;
  out: boolean;
  ready: boolean;
  has_device: boolean;
}
/**
 * One team's line on the scoreboard.
 */
export interface TeamStanding {
  team: number;
  rank: number;
  points: number;
  players: number[];
  rounds: TeamRound[];
}
/**
 * One round of one team.
 */
export interface TeamRound {
  match: number;
  round: number;
  table: string | null;
  decided: ("played" | "bye" | "entered" | "forfeit" | "void") | null;
  score: number | null;
}
/**
 * One match. Its players are in seat order.
 */
export interface MatchView {
  id: number;
  round: number;
  players: number[];
  table: string | null;
  over: boolean;
  winner: number | null;
  wins: number[];
  decided: ("played" | "bye" | "entered" | "forfeit" | "void") | null;
  slot: number;
  outcome: {
    [k: string]: unknown;
  } | null;
}
