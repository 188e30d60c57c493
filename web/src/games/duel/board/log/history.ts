import { useEffect, useRef, useState } from "preact/hooks";
import type { DuelProps, Logged } from "../../types";

/** Adds events to those already known, in order and once each. */
export function merged(known: Logged[], more: Logged[]): Logged[] {
  const byNumber = new Map([...known, ...more].map((event) => [event.n, event]));
  return [...byNumber.values()].sort((a, b) => a.n - b.n);
}

export function hasGaps(events: Logged[]): boolean {
  const [first, last] = [events[0], events.at(-1)];
  if (!first || !last) return false;
  return first.type !== "start" || last.n - first.n >= events.length;
}

/** The round's whole log. A snapshot has only its tail, so a gap is filled from the server. */
export function useHistory({ snapshot, table }: DuelProps): Logged[] {
  const { code, seat, events } = snapshot;
  // Seats that share a device know different things.
  const logs = useRef(new Map<number | null, Logged[]>());
  const [, redraw] = useState({});
  const log = merged(logs.current.get(seat) ?? [], events);
  logs.current.set(seat, log);
  const missing = hasGaps(log);
  const latest = log.at(-1)?.n ?? 0;
  useEffect(() => {
    if (!missing) return;
    table
      .request(`_page/tables/${code}/log`)
      .then((response) => response.json())
      .then(({ events: all }: { events: Logged[] }) => {
        // Later events come with the view that they lead to.
        const past = all.filter(({ n }) => n <= latest);
        logs.current.set(seat, merged(logs.current.get(seat) ?? [], past));
        redraw({});
      })
      // The next event tries again, and the shell reports a lost connection.
      .catch(() => {});
  }, [missing, seat, latest]);
  return log;
}
