// The tiles' edges as geometry, read from the same files that are shown and printed.

import { useEffect, useState } from "preact/hooks";
import { fetchFile } from "../../../connection";
import type { Outline } from "../../../schemas/bedtime";
import { artUrl } from "../pictures";

export const SIDE = 200;
export const ARCS = 60;
const RETRY_MS = 1500;

export interface Point {
  x: number;
  y: number;
}

export interface Edge {
  path: string;
  length: number;
  /** The middle of each of the `ARCS` equal pieces. */
  arcs: Point[];
}

const edges = new Map<Outline, Edge>();

async function load(outline: Outline): Promise<void> {
  const source = await (await fetchFile(artUrl(`outline-${outline}`))).text();
  const path = / d="([^"]+)"/.exec(source)?.[1];
  if (!path) throw new Error(`No path in the outline ${outline}`);
  const ruler = document.createElementNS("http://www.w3.org/2000/svg", "path");
  ruler.setAttribute("d", path);
  const length = ruler.getTotalLength();
  const middle = (_: unknown, arc: number) => ruler.getPointAtLength(((arc + 0.5) * length) / ARCS);
  edges.set(outline, { path, length, arcs: Array.from({ length: ARCS }, middle) });
}

export function useEdge(outline: Outline): Edge | undefined {
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (edges.has(outline)) return;
    const again = () => setTries(tries + 1);
    load(outline).then(again, () => setTimeout(again, RETRY_MS));
  }, [outline, tries]);
  return edges.get(outline);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function arcsWithin({ arcs }: Edge, finger: Point, reach: number): number[] {
  return arcs.flatMap((middle, arc) => (distance(middle, finger) <= reach ? [arc] : []));
}

/** An unbroken share of the edge, centred on the piece nearest to the finger. */
export function arcsAround({ arcs }: Edge, finger: Point, share: number): number[] {
  const distances = arcs.map((middle) => distance(middle, finger));
  const count = Math.round(ARCS * share);
  const first = distances.indexOf(Math.min(...distances)) - Math.floor(count / 2) + ARCS;
  return Array.from({ length: count }, (_, step) => (first + step) % ARCS);
}
