import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../../../ui";
import { t, useLanguage } from "../../../../words";
import type { Logged } from "../../types";
import { type Play, usePlay } from "../context";
import { beginsMove, lineOf, seatOf } from "./lines";
import "./log.css";

const NEAR_THE_END_PX = 60;

/** The duel so far, newest last. It follows new lines unless the reader has scrolled back. */
export function Log({ events }: { events: Logged[] }) {
  const play = usePlay();
  const language = useLanguage();
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  // A long log is dear to word, and on a phone the one beside the board is never seen.
  const [visible, setVisible] = useState(false);
  const lines = useMemo(
    () => visible && events.map((event) => lineItem(event, play)),
    [visible, events.length, language],
  );
  const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
  useLayoutEffect(() => void follow(), [lines]);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => {
      setVisible(Boolean(box.current?.clientWidth));
      follow();
    });
    if (box.current) sizes.observe(box.current);
    return () => sizes.disconnect();
  }, []);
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
      {events.length ? (
        <ol class="duel-log-lines">{lines}</ol>
      ) : (
        <p class="soft">{t("duel-log-empty")}</p>
      )}
    </section>
  );
}

function lineItem(event: Logged, play: Play) {
  const line = lineOf(event, play);
  if (!line) return null;
  const move = beginsMove(event);
  return (
    <li
      key={event.n}
      class={classes(event.type === "turn" && "duel-log-heading", move && "duel-log-move")}
      data-role={play.view.sides[seatOf(event) ?? -1]?.role}
    >
      {move && "card" in event && <img src={play.face(event.card.id).picture} alt="" />}
      {line}
    </li>
  );
}
