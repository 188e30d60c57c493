import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../words";
import { Card, CardBack } from "../../cards";
import type { Logged } from "../../types";
import { usePlay } from "../context";

const SHOWN_MS = 2200;

function isStopped(event: Logged): boolean {
  return event.type === "limbo" && event.cause === "stopped";
}

/** The event among these whose card the viewer has not had the chance to read. */
export function worthShowing(events: Logged[], viewer: number | null): Logged | undefined {
  return events.findLast(
    (event) =>
      event.type === "spring" ||
      isStopped(event) ||
      ((event.type === "play" || event.type === "evolve" || event.type === "set_trap") &&
        event.seat !== viewer),
  );
}

/** Holds up a card that the other side has just played. The log says the same in words. */
export function Spotlight({ event }: { event: Logged }) {
  const { face, selection } = usePlay();
  const [stale, setStale] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStale(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (selection) {
    if (!stale) setStale(true);
    return null;
  }
  return (
    <div class="duel-spotlight" data-stale={stale} aria-hidden="true">
      {"card" in event ? <Card face={face(event.card.id)} /> : <CardBack />}
      {event.type === "spring" && <b>{t("duel-float-trap")}</b>}
      {isStopped(event) && <b>{t("duel-float-blocked")}</b>}
    </div>
  );
}
