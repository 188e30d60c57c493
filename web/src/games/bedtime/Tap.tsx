import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../ui";

const PALM_PX = 120;
/** A click this soon after a finger lifts is that same touch. */
const ECHO_MS = 600;

interface TapProps {
  label: string;
  resting: boolean;
  onTap(): void;
  class?: string;
  /** Takes the keyboard's focus when the last screen's button has gone. */
  main?: boolean;
  children: ComponentChildren;
}

export function isPalm({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) > PALM_PX;
}

/**
 * A button for a small hand. Browsers send no click for a long press, a wobbly one, or one made
 * while another finger is down, so a touch counts when the finger lifts.
 */
export function Tap({ label, resting, onTap, class: look, main, children }: TapProps) {
  const fingers = useRef(new Set<number>());
  const liftedAt = useRef(-Infinity);
  return (
    <button
      type="button"
      class={classes("bed-tap", look)}
      aria-label={label}
      aria-disabled={resting || undefined}
      data-focus={main || undefined}
      onPointerDown={(event) => {
        if (event.pointerType === "touch" && !resting && !isPalm(event)) {
          fingers.current.add(event.pointerId);
        }
      }}
      onPointerUp={(event) => {
        liftedAt.current = event.pointerType === "touch" ? event.timeStamp : -Infinity;
        if (fingers.current.delete(event.pointerId)) onTap();
      }}
      onPointerCancel={(event) => fingers.current.delete(event.pointerId)}
      onClick={({ timeStamp }) => resting || timeStamp - liftedAt.current < ECHO_MS || onTap()}
    >
      {children}
    </button>
  );
}
