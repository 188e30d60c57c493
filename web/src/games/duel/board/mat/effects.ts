// Motion and sound for what has just happened. The board is already drawn as it now stands.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DuelEvent, DuelView } from "../../../../schemas/duel";
import { animate, flyFrom, playSound, reducedMotion, shake, vibrate } from "../../../../ui";
import { t } from "../../../../words";
import { cardSpot, deckSpot, limboSpot, type Spot, standingSpot, weaverSpot } from "../moves";
import { bonusText } from "../wording";
import "./effects.css";

const STRIKE_MS = 240;
const FLOAT_MS = 1300;

type Places = Map<Spot, { element: HTMLElement; box: DOMRect }>;

function placesIn(root: HTMLElement): Places {
  return new Map(
    [...root.querySelectorAll<HTMLElement>("[data-spot]")].map((element) => [
      element.dataset.spot ?? "",
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** Returns a function to call after a drawing with that drawing's new events. */
export function useEffects(root: RefObject<HTMLElement | null>, view: DuelView) {
  const before = useRef<Places>(new Map());
  const now = useRef<Places>(new Map());
  useLayoutEffect(() => {
    before.current = now.current;
    if (root.current) now.current = placesIn(root.current);
  }, [view]);
  return (events: DuelEvent[]) => {
    if (!root.current) return;
    const show = new Show(root.current, before.current, now.current, view.seat);
    for (const event of events) show.add(event);
  };
}

class Show {
  /** What follows from an attack waits for the blow to land. */
  #delay = 0;
  #floated = new Map<Spot, number>();

  constructor(
    private root: HTMLElement,
    private before: Places,
    private now: Places,
    private viewer: number | null,
  ) {}

  add(event: DuelEvent): void {
    switch (event.type) {
      case "play":
      case "evolve":
      case "set_trap": {
        const handle = event.type === "set_trap" ? event.handle : event.card.handle;
        const from = this.#box(cardSpot(event.was ?? -1)) ?? this.#box(weaverSpot(event.seat));
        flyFrom(this.#element(cardSpot(handle)), from);
        if (event.type === "play" && event.target) this.#flash(cardSpot(event.target.handle));
        playSound(event.type === "evolve" ? "good" : "card");
        break;
      }
      case "draw":
        for (const { handle } of event.cards ?? []) {
          this.#arrive(handle, deckSpot(event.seat));
        }
        break;
      case "to_hand": {
        const { origin, card } = event;
        const pile = origin === "deck" ? deckSpot(card.owner) : limboSpot(card.owner);
        if (origin === "creature") this.#leave(cardSpot(card.handle), weaverSpot(card.owner));
        else this.#arrive(event.now ?? -1, pile);
        break;
      }
      case "attack": {
        const target = event.target ? cardSpot(event.target.handle) : weaverSpot(1 - event.seat);
        this.#lunge(cardSpot(event.card.handle), target);
        break;
      }
      case "damage":
        this.#wound(cardSpot(event.card.handle), `−${event.amount}`);
        break;
      case "hit":
        this.#wound(weaverSpot(event.seat), t("duel-float-hit"));
        if (event.seat === this.viewer) vibrate(120);
        break;
      case "heal":
        this.#float(cardSpot(event.card.handle), `+${event.amount}`, "good");
        break;
      case "boost":
        this.#float(cardSpot(event.card.handle), bonusText(event.bonus), "note");
        break;
      case "blocked":
        this.#float(cardSpot(event.card.handle), t("duel-float-blocked"), "note");
        break;
      case "ability": {
        const spot = cardSpot(event.card.handle);
        this.#flash(this.#box(spot) ? spot : standingSpot(event.seat));
        break;
      }
      case "flip": {
        const face = event.face === 1 ? t("duel-float-heads") : t("duel-float-tails");
        this.#float(weaverSpot(event.seat), face, "luck");
        break;
      }
      case "roll":
        this.#float(weaverSpot(event.seat), t("duel-float-roll", { face: event.face }), "luck");
        break;
      case "undo_hit":
        this.#float(weaverSpot(event.seat), t("duel-float-undo-hit"), "good");
        break;
      case "control": {
        const spot = cardSpot(event.card.handle);
        flyFrom(this.#element(spot), this.before.get(spot)?.box);
        break;
      }
      case "vanish":
        this.#leave(cardSpot(event.card.handle), cardSpot(event.card.handle));
        break;
      case "limbo":
        this.#leave(cardSpot(event.card.handle), limboSpot(event.card.owner));
        break;
      case "turn":
        if (event.seat === this.viewer) setTimeout(() => playSound("turn"), this.#delay * 2);
        break;
      case "over":
        playSound(this.viewer === null || event.winner === this.viewer ? "win" : "bad");
        break;
    }
  }

  #element(spot: Spot): HTMLElement | undefined {
    return this.now.get(spot)?.element;
  }

  #box(spot: Spot): DOMRect | undefined {
    return (this.now.get(spot) ?? this.before.get(spot))?.box;
  }

  #arrive(handle: number, from: Spot): void {
    const element = this.#element(cardSpot(handle));
    const hand = element?.parentElement;
    if (!element || !hand) return;
    hand.scrollTo({ left: element.offsetLeft - hand.clientWidth / 2 });
    flyFrom(element, this.#box(from));
  }

  #flash(spot: Spot): void {
    const frames = [{ scale: 1 }, { scale: 1.1, filter: "brightness(1.6)" }, { scale: 1 }];
    animate(this.#element(spot), frames, { duration: 500, delay: this.#delay });
  }

  #lunge(attacker: Spot, target: Spot): void {
    const [from, to] = [this.#box(attacker), this.#box(target)];
    this.#delay = STRIKE_MS;
    if (!from || !to) return;
    const frames = [
      { translate: "0 0", zIndex: 5, easing: "ease-in" },
      { translate: between(from, to, 0.75), scale: 1.1, offset: 0.4, easing: "ease-out" },
      { translate: "0 0", zIndex: 5 },
    ];
    animate(this.#element(attacker), frames, { duration: STRIKE_MS / 0.4, easing: "linear" });
  }

  #wound(spot: Spot, text: string): void {
    this.#float(spot, text, "bad");
    setTimeout(() => {
      playSound("hit");
      shake(this.#element(spot));
    }, this.#delay);
  }

  #float(spot: Spot, text: string, tone: "good" | "bad" | "note" | "luck"): void {
    const box = this.#box(spot);
    if (!box) return;
    const earlier = this.#floated.get(spot) ?? 0;
    this.#floated.set(spot, earlier + 1);
    const float = this.#overlay(box, "duel-float");
    const label = float.appendChild(document.createElement("b"));
    label.textContent = text;
    label.dataset.tone = tone;
    label.style.marginTop = `${earlier * 2.6}em`;
    const frames = [
      { scale: 0, opacity: 0 },
      { scale: 1.15, opacity: 1, offset: 0.12 },
      { scale: 1, opacity: 1, offset: 0.8 },
      { translate: "0 -1em", opacity: 0 },
    ];
    animate(label, frames, {
      duration: FLOAT_MS,
      delay: this.#delay,
      fill: "both",
      easing: "linear",
    });
    setTimeout(() => float.remove(), FLOAT_MS + this.#delay);
  }

  /** A copy of a card that is no longer drawn stays for the blow, and then flies off. */
  async #leave(spot: Spot, destination: Spot): Promise<void> {
    const [gone, to] = [this.before.get(spot), this.#box(destination)];
    if (!gone || !to || this.now.has(spot) || reducedMotion()) return;
    const copy = this.#overlay(gone.box, "duel-leaving");
    copy.append(gone.element.querySelector(".duel-card, .duel-back, img")?.cloneNode(true) ?? "");
    const frames = [
      { opacity: 1 },
      { translate: between(gone.box, to, 1), scale: 0.2, opacity: 0.2 },
    ];
    await animate(copy, frames, { duration: 450, delay: this.#delay + 450, easing: "ease-in" });
    copy.remove();
  }

  #overlay(box: DOMRect, look: string): HTMLElement {
    const origin = this.root.getBoundingClientRect();
    const overlay = document.createElement("div");
    overlay.className = look;
    overlay.inert = true;
    Object.assign(overlay.style, {
      left: `${box.x - origin.x}px`,
      top: `${box.y - origin.y}px`,
      width: `${box.width}px`,
      height: `${box.height}px`,
    });
    this.root.querySelector(".duel-effects")?.append(overlay);
    return overlay;
  }
}

function between(from: DOMRect, to: DOMRect, share: number): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `${x * share}px ${y * share}px`;
}
