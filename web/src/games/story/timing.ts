// The board's own clocks. They decide what is on screen, and never hold back a move.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StoryPhase, TurnedCard } from "../../schemas/story";
import { Reel } from "./memory/reel";
import { type Story, type StorySnapshot, settingsOf } from "./table";

const CURTAIN_MS = 1600;
const SUSPENSE_MS = 1000;

/** A written answer stands alone for so long before its card turns, and as long again unjudged. */
export function suspenseMs({ snapshot }: Story, card: TurnedCard): number {
  return card.answer ? SUSPENSE_MS * settingsOf(snapshot).pace : 0;
}

/** Redraws at this moment of `performance.now()`, or at once if it has passed. */
function useWakeUp(at: number | null): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (at === null) return;
    const timer = setTimeout(() => redraw({}), Math.ceil(at - performance.now()));
    return () => clearTimeout(timer);
  });
}

/** True for `ms` after each change of `value`, but not for the value that it starts with. */
export function useJustChanged(value: unknown, ms: number): boolean {
  const seen = useRef({ value, at: -Infinity });
  if (seen.current.value !== value) seen.current = { value, at: performance.now() };
  const recent = performance.now() < seen.current.at + ms;
  useWakeUp(recent ? seen.current.at + ms : null);
  return recent;
}

export interface Told {
  view: StoryPhase;
  reel: Reel;
  /** The time is up, and the screen is showing the last cards. */
  ended: boolean;
}

/** The Story step for as long as this screen has some of it left to show. Then it is forgotten. */
export function useTold(snapshot: StorySnapshot): Told | null {
  const { view, events } = snapshot;
  const kept = useRef<Told | null>(null);
  const now = performance.now();
  if (view.phase === "story") {
    const tops = view.piles.flatMap(({ top }) => top ?? []);
    const played = events.flatMap((event) => (event.type === "played" ? [event.card] : []));
    const reel = kept.current?.reel ?? new Reel(tops);
    if (kept.current?.view.clock === "paused") reel.resume(now);
    for (const card of [...played, ...tops]) reel.add(card, now);
    kept.current = { view, reel, ended: false };
  }
  const ended = view.phase !== "story";
  const curtainFalls = useJustChanged(ended, CURTAIN_MS * settingsOf(snapshot).pace);
  const running = kept.current?.view.clock === "paused" && !ended ? null : kept.current?.reel;
  running?.advance(now);
  useWakeUp(running?.busy(now) ? running.due : null);
  if (ended && !curtainFalls && !running?.busy(now)) kept.current = null;
  return kept.current && { ...kept.current, ended };
}
