// What this device last saw of its tables, for the home page to list even with the server away.
import type { Snapshot } from "../schemas/tables";
import { keptTables } from "./kept";
import { recall, remember } from "./storage";

export interface Visit {
  /** When this device was last at the table, by its own clock. */
  at?: number;
  game?: string;
  status?: Snapshot["status"];
  /** Taken off the home page until the next visit. The seat is kept. */
  dismissed?: boolean;
}

const KEY = "visits";
/** A move need not wait for the disk each time. */
const RENEW_MS = 60_000;

export function visitTo(code: string): Visit {
  return recall<Record<string, Visit>>(KEY, {})[code] ?? {};
}

function keepVisit(code: string, visit: Visit): void {
  const all = { ...recall<Record<string, Visit>>(KEY, {}), [code]: visit };
  remember(KEY, Object.fromEntries(keptTables().map((table) => [table.code, all[table.code]])));
}

/** Records that this device is at the table. */
export function noteVisit({ code, game, status }: Snapshot): void {
  const last = visitTo(code);
  const recent = Math.abs(Date.now() - (last.at ?? 0)) < RENEW_MS;
  if (recent && !last.dismissed && last.game === game && last.status === status) return;
  keepVisit(code, { at: Date.now(), game, status });
}

/** Records what the table was found to be, without counting that as a visit. */
export function noteStatus({ code, game, status }: Snapshot): void {
  keepVisit(code, { ...visitTo(code), game, status });
}

export function setDismissed(code: string, dismissed: boolean): void {
  keepVisit(code, { ...visitTo(code), dismissed });
}
