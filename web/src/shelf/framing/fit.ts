// Where a photo lies in a card's frame. The server's framing.py draws the same.

/** At `zoom` 1 the whole photo just fits. `x` and `y` run from 0 to 1, as object-position does. */
export interface Fit {
  zoom: number;
  x: number;
  y: number;
}

/** The window on a card through which its photo is seen. */
export interface Frame {
  /** What the server calls it. */
  name: string;
  /** Its width over its height. */
  aspect: number;
  /** The `y` at which it shows a photo that has no fit. */
  down: number;
}

/** The photo's width and height, as shares of the frame's. */
export function sizeIn(frame: Frame, aspect: number, zoom: number): [number, number] {
  const wider = aspect / frame.aspect;
  return [zoom * Math.min(1, wider), zoom * Math.min(1, 1 / wider)];
}

/** The fit that just fills the frame. */
export function filling(frame: Frame, aspect: number): Fit {
  return { zoom: 1 / Math.min(...sizeIn(frame, aspect, 1)), x: 0.5, y: frame.down };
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
