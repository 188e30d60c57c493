/** Marks the control under a finger at once, where `:active` would wait to rule out a scroll. */
export function showPresses(): void {
  let pressed: Element | null = null;
  const release = () => pressed?.removeAttribute("data-pressed");
  const press = ({ target }: PointerEvent) => {
    release();
    pressed = target instanceof Element ? target.closest("button, a, .button") : null;
    pressed?.setAttribute("data-pressed", "");
  };
  addEventListener("pointerdown", press, { capture: true });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, true);
}
