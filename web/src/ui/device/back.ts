// Back closes the top sheet, because each open sheet has a history entry at the page's own address.
//
// A sheet that is closed some other way leaves its entry behind, for the next sheet to use or for
// Back to step over. Removing it would take `history.back()`, which lands at some later time, and
// would undo whatever link had been followed by then.
import { useLayoutEffect, useRef } from "preact/hooks";
import { randomId } from "../../connection/random";

/** The state of a history entry. A page's own entry has depth 0, and shares its `visit`. */
interface Entry {
  visit: string;
  depth: number;
}

type Close = (() => void) | null | undefined;

const layers: { current: Close }[] = [];
let entry = readEntry();
let address = location.href;

function readEntry(): Entry | null {
  return history.state?.visit ? history.state : null;
}

function addEntries(): void {
  entry = readEntry();
  while ((entry?.depth ?? 0) < layers.length) {
    if (!entry) {
      entry = { visit: randomId(), depth: 0 };
      history.replaceState(entry, "");
    }
    entry = { ...entry, depth: entry.depth + 1 };
    history.pushState(entry, "");
  }
}

function wentBack({ depth }: Entry): void {
  // The address may have been replaced since this entry was made.
  if (location.href !== address) history.replaceState(entry, "", address);
  const top = layers.at(-1);
  if (!top) {
    history.go(-depth - 1);
    return;
  }
  top.current?.();
  // After the redraw, whatever is still open needs its entry again.
  queueMicrotask(addEntries);
}

addEventListener("popstate", () => {
  const left = entry;
  entry = readEntry();
  if (!entry || entry.visit !== left?.visit) return;
  if (entry.depth < left.depth) wentBack(entry);
  else if (entry.depth > left.depth && !layers.length) history.forward();
});

addEventListener("hashchange", () => {
  address = location.href;
  // A sheet can outlive its address.
  setTimeout(addEntries);
});

/** While this is drawn and on top, Back calls `close`, or with none does nothing. */
export function useBack(close?: Close): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    layers.push(layer);
    addEntries();
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, []);
}
