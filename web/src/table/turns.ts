// Which of a device's seats is on screen.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../shapes/tables";

/** Long enough to see how one's own move came out, before the device changes hands. */
const LAST_LOOK_MS = 1400;

/** The seat that has a move, preferring the one that is already on screen. */
export function seatToShow(local: Snapshot[], shown: number | null): number | null {
  const current = local.find(({ seat }) => seat === shown);
  if (current?.actions.length) return shown;
  return (local.find(({ actions }) => actions.length) ?? current ?? local[0])?.seat ?? null;
}

interface Turns {
  seat: number | null;
  /** Set while the screen is covered, until that seat's player says that they hold the device. */
  uncover: (() => void) | null;
}

export function useTurns(local: Snapshot[], secret: boolean): Turns {
  const wanted = useRef<number | null>(null);
  wanted.current = seatToShow(local, wanted.current);
  const next = wanted.current;
  const [holder, setHolder] = useState<number | null>(null);
  const guarded = secret && local.length > 1;
  useEffect(() => {
    if (!guarded || holder === null || holder === next) return;
    const timer = setTimeout(() => setHolder(null), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [guarded, holder, next]);
  if (!guarded) return { seat: holder !== null && local.length > 1 ? holder : next, uncover: null };
  if (holder !== null) return { seat: holder, uncover: null };
  return { seat: next, uncover: () => setHolder(next) };
}
