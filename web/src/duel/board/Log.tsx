import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui";
import { t } from "../../words";
import type { Logged } from "../types";
import { usePlay } from "./context";
import { beginsMove, lineOf, seatOf } from "./lines";
import "./log.css";

const NEAR_THE_END_PX = 60;

/** The duel so far, newest last. It follows new lines unless the reader has scrolled back. */
export function Log({ events }: { events: Logged[] }) {
  const play = usePlay();
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    // A sheet has no size until it has been opened, which is after this.
    const frame = requestAnimationFrame(() => {
      if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
    });
    return () => cancelAnimationFrame(frame);
  }, [events.length]);
  return (
    <section
      ref={box}
      class="duel-log"
      aria-label={t("duel-log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      }}
    >
      {events.length === 0 && <p class="soft">{t("duel-log-empty")}</p>}
      <ol class="duel-log-lines">
        {events.map((event) => {
          const line = lineOf(event, play);
          if (!line) return null;
          const move = beginsMove(event);
          return (
            <li
              key={event.n}
              class={classes(event.type === "turn" && "duel-log-heading", move && "duel-log-move")}
              data-role={play.view.sides[seatOf(event) ?? -1]?.role}
            >
              {move && "card" in event && (
                <img src={play.face(event.card.id).picture} alt="" loading="lazy" />
              )}
              {line}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
