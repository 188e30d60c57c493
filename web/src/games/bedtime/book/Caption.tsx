// A page's words, which scroll when large text leaves no room for them all.
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../ui";
import { t } from "../../../words";
import { Tap } from "../Tap";

const NEAR_PX = 4;

/** Words that go on out of sight fade at that edge, and a button brings the next ones. */
export function Caption({
  face,
  children,
}: {
  face: ComponentChildren;
  children: ComponentChildren;
}) {
  const words = useRef<HTMLDivElement>(null);
  const [above, setAbove] = useState(false);
  const [below, setBelow] = useState(false);

  function measure() {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = words.current ?? {};
    setAbove(scrollTop > NEAR_PX);
    setBelow(scrollTop + clientHeight < scrollHeight - NEAR_PX);
  }

  function readOn() {
    const top = (words.current?.clientHeight ?? 0) * 0.6;
    words.current?.scrollBy({ top, behavior: reducedMotion() ? "instant" : "smooth" });
  }

  useLayoutEffect(() => {
    const sizes = new ResizeObserver(measure);
    if (words.current)
      for (const box of [words.current, ...words.current.children]) sizes.observe(box);
    return () => sizes.disconnect();
  }, []);

  return (
    <div class="bed-caption">
      <div class="bed-margin">
        {face}
        {below && (
          <Tap class="bed-read-on" label={t("bedtime-read-on")} resting={false} onTap={readOn}>
            <ChevronDown />
          </Tap>
        )}
      </div>
      <div
        ref={words}
        class="bed-words"
        data-above={above || undefined}
        data-below={below || undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={measure}
      >
        <div>{children}</div>
      </div>
    </div>
  );
}
