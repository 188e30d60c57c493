import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Calls back, before the paint, with the events that arrived since the first or last drawing. */
export function useNewEvents<Event extends { n: number }>(
  events: Event[],
  onNew: (fresh: Event[]) => void,
): void {
  const latest = events.at(-1)?.n ?? -1;
  const seen = useRef(latest);
  useLayoutEffect(() => {
    const fresh = events.filter(({ n }) => n > seen.current);
    seen.current = Math.max(seen.current, latest);
    if (fresh.length) onNew(fresh);
  });
}

/** Whole seconds left, rounded up, on the server's clock. It redraws just as they change. */
export function useCountdown(deadline: number | null, now: () => number): number | null {
  const [, redraw] = useState({});
  const seconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - now()) / 1000));
  useEffect(() => {
    if (deadline === null || !seconds) return;
    const timer = setTimeout(() => redraw({}), deadline - now() - (seconds - 1) * 1000);
    return () => clearTimeout(timer);
  });
  return seconds;
}

/** 125 as "2:05". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const SLIP_PX = 12;
/** A press is timed in steps, so that one stall of a busy page cannot make a tap into a press. */
const PRESS_STEPS = 9;

/** Props to spread on an element. The click that ends a long press is swallowed. */
export function useLongPress(onLongPress: () => void, ms = 450) {
  const press = useRef({ timer: 0, x: 0, y: 0, fired: false });
  const latest = useRef(onLongPress);
  latest.current = onLongPress;
  const cancel = () => clearInterval(press.current.timer);
  useEffect(() => () => clearInterval(press.current.timer), []);
  return {
    onPointerDown(event: PointerEvent) {
      cancel();
      if (!event.isPrimary) return;
      let steps = 0;
      const timer = window.setInterval(() => {
        if (++steps < PRESS_STEPS) return;
        cancel();
        press.current.fired = true;
        latest.current();
      }, ms / PRESS_STEPS);
      press.current = { timer, x: event.clientX, y: event.clientY, fired: false };
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLIP_PX) cancel();
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    onContextMenu: (event: Event) => event.preventDefault(),
    onClickCapture(event: MouseEvent) {
      // A click made by the keyboard has no `detail`, and ends no press.
      if (press.current.fired && event.detail) event.stopImmediatePropagation();
      press.current.fired = false;
    },
  };
}

export function useMedia(query: string): boolean {
  const [, redraw] = useState({});
  useEffect(() => {
    const media = matchMedia(query);
    const changed = () => redraw({});
    media.addEventListener("change", changed);
    return () => media.removeEventListener("change", changed);
  }, [query]);
  return matchMedia(query).matches;
}
