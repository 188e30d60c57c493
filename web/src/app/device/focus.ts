const CONTROLS =
  "button:not(:disabled), a[href], input:not(:disabled), textarea, select, [tabindex='0']";

function usable(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && !element.closest("[inert]");
}

function first(root: Element, selector: string): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>(selector)].find(usable);
}

/** What takes the focus when its holder, whose ancestors these were, has gone. */
function heir(ancestors: Element[]): HTMLElement | undefined {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const around = ancestors.filter((one) => one.isConnected && (dialog ?? document).contains(one));
  const screen = dialog ?? around.find((one) => one.matches("main"));
  const marked = first(screen ?? document.body, "[data-focus]");
  if (marked) return marked;
  if (!screen) return first(document.body, "h1");
  const inside = [...around.filter((one) => screen.contains(one)), screen];
  for (const ancestor of inside) {
    const control = first(ancestor, `:is(${CONTROLS}):not([aria-disabled='true'])`);
    if (control) return control;
  }
  return screen.matches("[tabindex]") ? (screen as HTMLElement) : first(screen, "h1, h2");
}

/**
 * A played card or a finished screen takes the focus with it, and a keyboard or screen reader
 * would start again from the top. This passes it to the nearest control instead.
 */
export function keepFocus(root: Element): void {
  let holder: Element | null = null;
  let ancestors: Element[] = [];
  let touched = false;
  const note = ({ type }: Event) => {
    touched = type === "pointerdown";
  };
  document.addEventListener("pointerdown", note, true);
  document.addEventListener("keydown", note, true);
  document.addEventListener("focusin", ({ target }) => {
    holder = target as Element;
    ancestors = [];
    for (let one = holder.parentElement; one; one = one.parentElement) ancestors.push(one);
  });
  new MutationObserver(() => {
    const gone = holder && (!holder.isConnected || holder.matches(":disabled"));
    const { activeElement } = document;
    if (!gone || (activeElement !== document.body && activeElement !== holder)) return;
    const next = heir(ancestors);
    // A text field would raise a phone's keyboard unasked.
    const typing = touched && next?.matches("input, textarea") && !next.matches("[data-focus]");
    const target = typing ? first(document.body, "main[tabindex], h1") : next;
    target?.focus({ preventScroll: touched });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
