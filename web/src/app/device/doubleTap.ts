// A tap often replaces its own button, and the second half of a double tap would then land on a
// control that nobody has seen: "Play again" after "See the score".

/** From one tap's lifting to the next one's landing. Nobody reads a new button so soon. */
const DOUBLE_TAP_MS = 400;
const REACH_PX = 32;
const BEARINGS = 12;
/** A dialog counts, for a tap outside its sheet closes it. */
const CONTROLS = "button, a[href], label, summary, select, [role=button], dialog";

interface Tap {
  x: number;
  y: number;
  /** The controls that were within reach as the finger landed, and what each said. */
  seen: Map<Element, string>;
}

function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control?.matches("dialog") && control !== target ? null : control;
}

/** Numbers are left out: a button that counts its taps is still the same button. */
function wordsOf(control: Element): string {
  if (control.matches("dialog")) return "";
  return (control.getAttribute("aria-label") ?? control.textContent).replace(/\d+/g, "");
}

function tapAt({ clientX: x, clientY: y, target }: PointerEvent): Tap {
  const around = Array.from({ length: BEARINGS }, (_, step) => {
    const angle = (2 * Math.PI * step) / BEARINGS;
    const [dx, dy] = [REACH_PX * Math.cos(angle), REACH_PX * Math.sin(angle)];
    return document.elementFromPoint(x + dx, y + dy);
  });
  const controls = new Set([target, ...around].flatMap((one) => controlOf(one) ?? []));
  return { x, y, seen: new Map([...controls].map((control) => [control, wordsOf(control)])) };
}

function isNewSince({ seen }: Tap, target: EventTarget | null): boolean {
  const control = controlOf(target);
  return control !== null && seen.get(control) !== wordsOf(control);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Ignores the second tap of a double tap if it lands on a control that was not there for the
 * first. Quick taps on one button or on its neighbours all count, and so does the keyboard.
 */
export function guardDoubleTaps(): void {
  let lifted: (Tap & { at: number }) | null = null;
  let pressed: Tap | null = null;
  /** The tap that the present one repeats. */
  let repeated: Tap | null = null;

  function land(event: PointerEvent) {
    const again =
      lifted &&
      event.timeStamp - lifted.at < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lifted.x, event.clientY - lifted.y) <= REACH_PX;
    repeated = again ? lifted : null;
    const unseen = repeated && isNewSince(repeated, event.target);
    // An ignored tap starts no wait of its own, so steady tapping always gets through.
    pressed = unseen ? null : tapAt(event);
    if (unseen) ignore(event);
  }

  function lift({ timeStamp }: PointerEvent) {
    if (pressed) lifted = { ...pressed, at: timeStamp };
    pressed = null;
  }

  // The control can also change while the finger is down. A keyboard's click has no `detail`.
  function click(event: MouseEvent) {
    if (event.detail && repeated && isNewSince(repeated, event.target)) ignore(event);
    repeated = null;
  }

  function scroll() {
    pressed = repeated = null;
  }

  addEventListener("pointerdown", land, true);
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", scroll, true);
  addEventListener("click", click, true);
}
