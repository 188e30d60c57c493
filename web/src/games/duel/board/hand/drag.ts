import { useEffect, useRef } from "preact/hooks";
import type { Spot } from "../moves";

const SLIP_PX = 12;

interface Dragging {
  begin(handle: number): void;
  /** `spot` is the lit one under the pointer, if any. */
  drop(spot: Spot | undefined, overMat: boolean): void;
}

/** Returns the handler for a press on a card, which turns into a drag once the pointer slips. */
export function useDrag(dragging: Dragging) {
  const latest = useRef(dragging);
  latest.current = dragging;
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), []);

  return (press: PointerEvent, handle: number) => {
    if (!press.isPrimary || press.button !== 0) return;
    stop.current();
    const source = press.currentTarget as HTMLElement;
    const listening = new AbortController();
    let ghost: HTMLElement | null = null;
    stop.current = () => {
      listening.abort();
      ghost?.remove();
    };
    const on = (type: "pointermove" | "pointerup" | "pointercancel", run: typeof move) =>
      addEventListener(type, (event) => event.isPrimary && run(event), listening);

    function move({ clientX: x, clientY: y }: PointerEvent) {
      if (!ghost) {
        if (Math.hypot(x - press.clientX, y - press.clientY) <= SLIP_PX) return;
        ghost = ghostOf(source);
        latest.current.begin(handle);
      }
      ghost.style.translate = `${x}px ${y}px`;
    }
    on("pointermove", move);
    on("pointercancel", () => stop.current());
    on("pointerup", ({ clientX: x, clientY: y }) => {
      stop.current();
      if (!ghost) return;
      const under = document.elementsFromPoint(x, y);
      const lit = under.find((element) => element.matches(".duel-lit"));
      const overMat = under.some((element) => element.matches(".duel-mat"));
      swallowClick();
      latest.current.drop(lit?.getAttribute("data-spot") ?? undefined, overMat);
    });
  };
}

function ghostOf(source: HTMLElement): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = "duel-dragged";
  ghost.inert = true;
  ghost.append(source.querySelector(".duel-card")?.cloneNode(true) ?? "");
  document.body.append(ghost);
  return ghost;
}

/** A mouse ends a drag with a click, which must not count as a tap. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
