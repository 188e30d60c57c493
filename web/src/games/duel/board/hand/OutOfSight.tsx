import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "lucide-preact";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes, reducedMotion } from "../../../../ui";
import { t } from "../../../../words";

/** A card counts as out of sight once this share of it is cut off. */
const CUT_OFF = 0.25;
const SCROLLED_SHARE = 0.7;
const ICONS = { left: ChevronLeft, right: ChevronRight, up: ChevronUp, down: ChevronDown };

type Edge = keyof typeof ICONS;

interface Hidden {
  edge: Edge;
  count: number;
  playable: boolean;
}

function edgePassed(card: DOMRect, hand: DOMRect): Edge | null {
  if (hand.left - card.left > card.width * CUT_OFF) return "left";
  if (card.right - hand.right > card.width * CUT_OFF) return "right";
  if (hand.top - card.top > card.height * CUT_OFF) return "up";
  return card.bottom - hand.bottom > card.height * CUT_OFF ? "down" : null;
}

/** It goes by where cards are laid out, since one that has just been drawn is still in flight. */
function hiddenIn(hand: HTMLElement): Hidden[] {
  const seen = new DOMRect(hand.scrollLeft, hand.scrollTop, hand.clientWidth, hand.clientHeight);
  const found = new Map<Edge, Hidden>();
  for (const card of hand.querySelectorAll<HTMLElement>(".duel-held")) {
    const box = new DOMRect(card.offsetLeft, card.offsetTop, card.offsetWidth, card.offsetHeight);
    const edge = edgePassed(box, seen);
    if (!edge) continue;
    const { count = 0, playable = false } = found.get(edge) ?? {};
    found.set(edge, { edge, count: count + 1, playable: playable || card.matches(".duel-ready") });
  }
  return [...found.values()];
}

/** A button at each edge of the hand that hides cards. It glows if one of them can be played. */
export function OutOfSight({ hand }: { hand: RefObject<HTMLElement | null> }) {
  const [hidden, setHidden] = useState<Hidden[]>([]);

  function measure() {
    const now = hand.current ? hiddenIn(hand.current) : [];
    setHidden((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
  }

  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const element = hand.current;
    if (!element) return;
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, []);

  function scrollTowards(edge: Edge) {
    const { clientWidth = 0, clientHeight = 0 } = hand.current ?? {};
    const share = edge === "left" || edge === "up" ? -SCROLLED_SHARE : SCROLLED_SHARE;
    const sideways = edge === "left" || edge === "right";
    hand.current?.scrollBy({
      left: sideways ? clientWidth * share : 0,
      top: sideways ? 0 : clientHeight * share,
      behavior: reducedMotion() ? "instant" : "smooth",
    });
  }

  return (
    <>
      {hidden.map(({ edge, count, playable }) => {
        const Icon = ICONS[edge];
        return (
          <button
            key={edge}
            type="button"
            class={classes("duel-more", playable && "duel-more-playable")}
            data-edge={edge}
            aria-label={t("duel-hand-more", { count })}
            onClick={() => scrollTowards(edge)}
          >
            <Icon />
            {count}
          </button>
        );
      })}
    </>
  );
}
