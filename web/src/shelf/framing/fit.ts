// Where a photo lies in a card's frame. The server's framing.py draws the same.

/** At `zoom` 1 the whole photo just fits. `x` and `y` run from 0 to 1, as object-position does. */
export interface Fit {
  zoom: number;
  x: number;
  y: number;
}

export type Card = "duel" | "story";

/** Each frame's width over its height, and the `y` at which it shows a photo with no fit. */
export const FRAMES = {
  duel: { aspect: 1024 / 701, down: 0.38 },
  story: { aspect: 717 / 1024, down: 0.5 },
};

/** The photo's width and height, as shares of the frame's. */
export function sizeIn(card: Card, aspect: number, zoom: number): [number, number] {
  const wider = aspect / FRAMES[card].aspect;
  return [zoom * Math.min(1, wider), zoom * Math.min(1, 1 / wider)];
}

/** The fit that just fills the frame. */
export function filling(card: Card, aspect: number): Fit {
  return { zoom: 1 / Math.min(...sizeIn(card, aspect, 1)), x: 0.5, y: FRAMES[card].down };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The fit once the photo has moved by these shares of the frame. It stops at the frame's edges. */
export function moved(fit: Fit, [width, height]: [number, number], dx: number, dy: number): Fit {
  const along = (place: number, size: number, by: number) =>
    Math.abs(1 - size) < 1e-6 ? place : clamp(place + by / (1 - size), 0, 1);
  return { ...fit, x: along(fit.x, width, dx), y: along(fit.y, height, dy) };
}
