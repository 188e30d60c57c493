// Generated from Python by `make types`.

export interface Exported {
  HostView?: HostView;
}
/**
 * `GET /_page/host`.
 */
export interface HostView {
  shelves: ShelfSummary[];
  tables: LiveTable[];
}
/**
 * One shelf in the host's list.
 */
export interface ShelfSummary {
  id: string;
  name: string;
  items: number;
  bytes: number;
  changed_at: number;
  players: string[];
}
/**
 * A table that has changed lately.
 */
export interface LiveTable {
  code: string;
  game: string;
  status: "lobby" | "playing" | "over";
  people: string[];
  changed_at: number;
}
