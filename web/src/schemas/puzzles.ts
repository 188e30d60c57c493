// Generated from Python by `make types`.

export interface Exported {
  PuzzleHint?: PuzzleHint;
  PuzzlePath?: PuzzlePath;
}
/**
 * The way to a win from where the table stands. The page tells it in steps.
 */
export interface PuzzleHint {
  moves: number;
  complete: boolean;
  last_hit: ("attack" | "pierce" | "effect") | null;
  action: number | null;
}
/**
 * `GET /_page/duel/puzzles`: all that one player may try, and what they have solved.
 */
export interface PuzzlePath {
  puzzles: PuzzleEntry[];
  own: PuzzleEntry[];
  daily: string;
}
/**
 * One puzzle on the path.
 */
export interface PuzzleEntry {
  id: string;
  moves: number;
  picture: string;
  solved: boolean;
}
