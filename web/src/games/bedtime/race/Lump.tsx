import { useRef } from "preact/hooks";
import type { Outline } from "../../../schemas/bedtime";
import { playSound, vibrate } from "../../../ui";
import { t } from "../../../words";
import { SOUNDS } from "../sounds";
import { isPalm } from "../Tap";
import { ARCS, arcsAround, arcsWithin, distance, type Point, SIDE, useEdge } from "./outlines";

// Distances are in the outline's own units.
const FINGER_REACH = 40;
const EDGE_REACH = 14;
const RUB_TRAVEL = 24;
const TAP_SHARE = 0.65;
const RUB_FADE_MS = 1700;
const TAP_FADE_MS = 2800;
const SOUND_GAP_MS = 140;

interface LumpProps {
  place: number;
  outline: Outline;
  lastFelt: boolean;
  resting: boolean;
  onFeel(): void;
}

/** A tile in the dark. Its edge glows only where it is touched, and fades. */
export function Lump({ place, outline, lastFelt, resting, onFeel }: LumpProps) {
  const edge = useEdge(outline);
  const drawing = useRef<SVGSVGElement>(null);
  const strokes = useRef(new Map<number, { from: Point; rubbed: boolean }>());
  const soundedAt = useRef(0);

  function light(arcs: number[], duration: number) {
    for (const arc of arcs) {
      const piece = drawing.current?.children[arc];
      for (const earlier of piece?.getAnimations() ?? []) earlier.cancel();
      // Fading is a rule of the game, so it stays under reduced motion.
      piece?.animate({ opacity: [1, 1, 0] }, { duration });
    }
  }

  function fingerAt({ clientX, clientY }: PointerEvent): Point {
    const toOutline = drawing.current?.getScreenCTM()?.inverse();
    return new DOMPoint(clientX, clientY).matrixTransform(toOutline);
  }

  function rub(event: PointerEvent) {
    const stroke = strokes.current.get(event.pointerId);
    if (!stroke || !edge) return;
    const finger = fingerAt(event);
    stroke.rubbed ||= distance(stroke.from, finger) > RUB_TRAVEL;
    light(arcsWithin(edge, finger, FINGER_REACH), RUB_FADE_MS);
    if (event.timeStamp - soundedAt.current < SOUND_GAP_MS) return;
    soundedAt.current = event.timeStamp;
    playSound(SOUNDS.cloth);
    if (arcsWithin(edge, finger, EDGE_REACH).length) {
      playSound(SOUNDS.edge);
      vibrate(18);
    }
  }

  function pat(finger: Point) {
    if (edge) light(arcsAround(edge, finger, TAP_SHARE), TAP_FADE_MS);
  }

  return (
    <button
      type="button"
      class="bed-lump"
      aria-label={t("bedtime-lump", { place: place + 1, outline: t(`bedtime-outline-${outline}`) })}
      aria-pressed={lastFelt}
      aria-disabled={resting || undefined}
      data-focus={place === 0 || undefined}
      onPointerDown={(event) => {
        if (resting || isPalm(event)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        strokes.current.set(event.pointerId, { from: fingerAt(event), rubbed: false });
        onFeel();
        rub(event);
      }}
      onPointerMove={rub}
      onPointerUp={(event) => {
        if (strokes.current.get(event.pointerId)?.rubbed === false) pat(fingerAt(event));
        strokes.current.delete(event.pointerId);
      }}
      onPointerCancel={(event) => strokes.current.delete(event.pointerId)}
      onClick={(event) => {
        // A click with no `detail` comes from a keyboard or a screen reader.
        if (resting || event.detail) return;
        onFeel();
        pat({ x: SIDE / 2, y: 0 });
        playSound(SOUNDS.cloth);
      }}
    >
      <svg ref={drawing} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        {edge?.arcs.map((middle, arc) => (
          <path
            key={middle}
            d={edge.path}
            stroke-dasharray={`${edge.length / ARCS} ${edge.length}`}
            stroke-dashoffset={(-arc * edge.length) / ARCS}
          />
        ))}
      </svg>
    </button>
  );
}
