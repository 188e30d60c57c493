// A long hold for a thumb on a tablet that a child is also touching.
import { useEffect, useRef, useState } from "preact/hooks";
import { isPalm } from "./Tap";

/** How far past the element's edge a holding finger may wander. */
const DRIFT_PX = 48;

/** Props to spread on an element. Each finger is timed apart, so no other can spoil its hold. */
export function useHold(onHeld: () => void, ms: number) {
  const timers = useRef(new Map<number, number>()).current;
  const [holding, setHolding] = useState(false);
  useEffect(() => () => timers.forEach(clearTimeout), []);

  function release({ pointerId }: PointerEvent) {
    clearTimeout(timers.get(pointerId));
    timers.delete(pointerId);
    setHolding(timers.size > 0);
  }

  return {
    "data-holding": holding || undefined,
    onPointerDown(event: PointerEvent) {
      if (isPalm(event) || event.button !== 0) return;
      release(event);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const held = () => {
        release(event);
        onHeld();
      };
      timers.set(event.pointerId, window.setTimeout(held, ms));
      setHolding(true);
    },
    onPointerMove(event: PointerEvent) {
      const { clientX: x, clientY: y } = event;
      const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
      if (Math.max(left - x, x - right, top - y, y - bottom) > DRIFT_PX) release(event);
    },
    onPointerUp: release,
    onPointerCancel: release,
  };
}
