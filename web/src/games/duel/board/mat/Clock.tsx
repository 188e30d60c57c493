import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { announce, classes, clockText, useCountdown } from "../../../../ui";
import { t } from "../../../../words";
import { usePlay } from "../context";

const LOW_SECONDS = 20;

/** When the running clock ends, and the server's time. A replay has neither, so its clocks stand. */
export const Deadline = createContext({ at: null as number | null, now: Date.now });

/** One seat's time left, in a duel that keeps time. */
export function Clock({ seat }: { seat: number }) {
  const { view, nameOf } = usePlay();
  const { at, now } = useContext(Deadline);
  const runs = view.clock?.running === seat;
  const counted = useCountdown(runs ? at : null, now);
  // The deadline also holds the grace after the deal, which is not shown.
  const seconds = Math.min(Math.ceil((view.clock?.left[seat] ?? 0) / 1000), counted ?? Infinity);
  const low = counted !== null && seconds <= LOW_SECONDS;
  useEffect(() => {
    if (low && seat === view.seat) announce(t("duel-clock-low", { seconds }));
  }, [low]);
  if (!view.clock) return null;
  return (
    <span
      role="timer"
      class={classes("duel-clock", runs && "duel-clock-runs", low && "duel-clock-low")}
      aria-label={t("duel-clock-of", { name: nameOf(seat), time: clockText(seconds) })}
    >
      {clockText(seconds)}
    </span>
  );
}
