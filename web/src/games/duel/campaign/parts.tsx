// Pieces that several of the campaign's screens share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HouseView } from "../../../schemas/campaign";
import { Sheet } from "../../../ui";
import { t } from "../../../words";
import { Card } from "../cards";
import { CardText } from "../catalogue/CardSheet";
import { pictureOf, useNight } from "./api";

/** A rival's portrait, and one of their lines. */
export function Speech({ house, line }: { house: HouseView; line: "hello" | "beaten" | "gloat" }) {
  return (
    <figure class="night-speech">
      <img src={pictureOf(house.rival)} alt="" />
      <figcaption>
        <b>{house.name}</b>
        <p>{t("night-quote", { line: t(`night-rival-${house.rival}.${line}`) })}</p>
      </figcaption>
    </figure>
  );
}

/** A Sleeper and their dream. With a role, also what that Weaver has made of it. */
export function Dream({ house: { rival }, role }: { house: HouseView; role?: string }) {
  return (
    <div class="night-dream">
      <img src={pictureOf(`sleeper-${rival}`)} alt="" />
      <p>
        {t(`night-rival-${rival}.sleeper`)} {role && <b>{t(`night-rival-${rival}.${role}`)}</b>}
      </p>
    </div>
  );
}

/** A keepsake or a rival's charm, with all of its text. */
export function Standing({ id, note }: { id: string; note?: string }) {
  const { picture, name, text } = useNight().face(id);
  return (
    <div class="night-standing">
      <img src={picture} alt="" />
      <p>
        <b>{name}</b> {note && <small>{note}</small>} <span>{text.join(" ")}</span>
      </p>
    </div>
  );
}

interface CardsProps {
  /** Ids, with how many of each if that is to be shown. */
  cards: string[] | Record<string, number>;
  /** Goes under the card that is being read. */
  footer?(id: string): ComponentChildren;
}

/** Small cards, each of which opens large enough to read. */
export function Cards({ cards, footer }: CardsProps) {
  const { face } = useNight();
  const [open, setOpen] = useState<string>();
  const isRow = Array.isArray(cards);
  const counted = isRow ? cards.map((id) => [id, 1] as const) : Object.entries(cards);
  return (
    <>
      <ul class={isRow ? "night-row" : "night-grid"}>
        {counted.map(([id, count], place) => (
          <li key={place}>
            <button type="button" onClick={() => setOpen(id)}>
              <Card face={face(id)} size="small" />
              {count > 1 && <b class="night-copies">{t("night-copies", { count })}</b>}
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <Sheet title={face(open).name} onClose={() => setOpen(undefined)} footer={footer?.(open)}>
          <div class="shop-zoom">
            <Card face={face(open)} />
            <div aria-hidden="true">
              <CardText face={face(open)} />
            </div>
          </div>
        </Sheet>
      )}
    </>
  );
}

export function sizeOf(cards: Record<string, number>): number {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

/** For the heading of a screen that has just replaced another: it is shown and spoken first. */
export function useArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}
