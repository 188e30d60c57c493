// Which of a device's seats is on screen.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../schemas/tables";

/** Long enough to see how one's own move came out, before the device changes hands. */
const LAST_LOOK_MS = 1400;

type IsAsked = (controls: Snapshot["controls"]) => boolean;

/** The seat that is asked a question, or else one that has a move, preferring the one on screen. */
export function seatToShow(
  local: Snapshot[],
  shown: number | null,
  isAsked?: IsAsked,
): number | null {
  const asked = local.find(({ controls }) => isAsked?.(controls));
  if (asked) return asked.seat;
  const current = local.find(({ seat }) => seat === shown);
  if (current?.actions.length) return shown;
  return (local.find(({ actions }) => actions.length) ?? current ?? local[0])?.seat ?? null;
}

interface Turns {
  seat: number | null;
  /** Set while the screen is covered, until that seat's player says that they hold the device. */
  uncover: (() => void) | null;
}

/** With `secret` hands, no seat's view follows another's without a cover between them. */
export function useTurns(local: Snapshot[], secret: boolean, isAsked?: IsAsked): Turns {
  const wanted = useRef<number | null>(null);
  wanted.current = seatToShow(local, wanted.current, isAsked);
  const next = wanted.current;
  const [uncovered, setHolder] = useState<number | null>(null);
  const holder = local.some(({ seat }) => seat === uncovered) ? uncovered : null;
  // Someone whose seat has just moved to another device may still be holding this one.
  const shared = useRef(false);
  shared.current ||= local.length > 1;
  const guarded = secret && shared.current && next !== null;
  useEffect(() => {
    if (!guarded || holder === null || holder === next) return;
    const timer = setTimeout(() => setHolder(null), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [guarded, holder, next]);
  if (!guarded) return { seat: holder !== null && local.length > 1 ? holder : next, uncover: null };
  if (holder !== null) return { seat: holder, uncover: null };
  return { seat: next, uncover: () => setHolder(next) };
}
