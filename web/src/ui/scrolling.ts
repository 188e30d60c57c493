import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whether this scroller hides anything below its lower edge, other than its own padding. */
export function useMoreBelow(scroller: RefObject<HTMLElement | null>): boolean {
  const [more, setMore] = useState(false);
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      const hidden = element.scrollHeight - element.clientHeight - element.scrollTop;
      setMore(hidden > Number.parseFloat(getComputedStyle(element).paddingBottom) + 1);
    };
    const sizes = new ResizeObserver(measure);
    const watch = () => {
      sizes.disconnect();
      for (const part of [element, ...element.children]) sizes.observe(part);
    };
    const parts = new MutationObserver(watch);
    parts.observe(element, { childList: true });
    watch();
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      sizes.disconnect();
      parts.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller]);
  return more;
}
