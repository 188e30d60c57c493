type Place = Element | DOMRect;

const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** `Element.animate`, but still under reduced motion. It resolves however the animation ends. */
export async function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Promise<void> {
  if (!element || reducedMotion()) return;
  await element.animate(frames, { easing: EASE, ...options }).finished.catch(() => {});
}

function boxOf(place: Place): DOMRect {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}

function journey(from: DOMRect, to: DOMRect): Keyframe {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return { translate: `${x}px ${y}px`, scale: to.width / (from.width || 1) };
}

/** An element that is already in its new place arrives there from somewhere else. */
export async function flyFrom(element?: Element | null, from?: Place | null, ms = 420) {
  if (!element || !from) return;
  const frames = [journey(boxOf(element), boxOf(from)), { translate: "0 0", scale: 1 }];
  await animate(element, frames, { duration: ms });
}

/** A copy of an element flies, above everything, from its place (or `from`) to another. */
export async function flyTo(element?: Element | null, to?: Place | null, ms = 420, from?: Place) {
  if (!element || !to || reducedMotion()) return;
  const start = boxOf(from ?? element);
  const copy = element.cloneNode(true) as HTMLElement;
  copy.inert = true;
  Object.assign(copy.style, {
    position: "fixed",
    inset: `${start.y}px auto auto ${start.x}px`,
    width: `${start.width}px`,
    height: `${start.height}px`,
    margin: "0",
    zIndex: "50",
    pointerEvents: "none",
  });
  document.body.append(copy);
  await animate(copy, [{ translate: "0 0", scale: 1 }, journey(start, boxOf(to))], {
    duration: ms,
  });
  copy.remove();
}

export function shake(element?: Element | null): Promise<void> {
  const frames = [0, -7, 6, -4, 2, 0].map((x) => ({ translate: `${x}px 0` }));
  return animate(element, frames, { duration: 360, easing: "ease-out" });
}
