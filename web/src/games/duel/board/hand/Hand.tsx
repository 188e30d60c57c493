import { Check } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import type { HandCard } from "../../../../schemas/duel";
import { classes } from "../../../../ui";
import { t } from "../../../../words";
import { Card, describe, KIND_ICONS } from "../../cards";
import { usePlay } from "../context";
import { Place } from "../mat/Place";
import { actionsFrom, cardSpot } from "../moves";
import { refusalText } from "../wording";
import { OutOfSight } from "./OutOfSight";
import "./hand.css";

const KINDS = Object.keys(KIND_ICONS);
const ONE_ROW = 5;
const UNDER_THE_MAT = 7;

export function Hand() {
  const { view, face } = usePlay();
  const hand = useRef<HTMLElement>(null);
  const rank = ({ id }: HandCard) => KINDS.indexOf(face(id).kind);
  const cards = view.hand.toSorted((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id));
  return (
    <>
      <section
        ref={hand}
        class={classes(
          "duel-hand",
          cards.length > ONE_ROW && "duel-hand-many",
          cards.length > UNDER_THE_MAT && "duel-hand-wide",
        )}
        style={{ "--cards": cards.length, "--columns": Math.ceil(cards.length / 2) }}
        aria-label={t("duel-hand-count", { count: cards.length })}
      >
        {cards.map((card) => (
          <Held key={card.handle} card={card} />
        ))}
      </section>
      <OutOfSight hand={hand} />
    </>
  );
}

function Held({ card }: { card: HandCard }) {
  const { view, face, actions } = usePlay();
  const printed = face(card.id);
  const idle = actions.length > 0 && !actionsFrom(view, actions, card.handle).length;
  const refusal = idle && !view.choice ? card.refusal : null;
  const label = useMemo(
    () => describe(printed) + (refusal ? ` ${refusalText(refusal)}` : ""),
    [printed, refusal],
  );
  return (
    <Place
      spot={cardSpot(card.handle)}
      handle={card.handle}
      label={label}
      class={classes("duel-held", refusal && "duel-grey")}
    >
      <Card face={printed} size="small" />
      {card.needs.length > 0 && <NeedDots card={card} />}
    </Place>
  );
}

function NeedDots({ card }: { card: HandCard }) {
  const { face } = usePlay();
  return (
    <span class="duel-need-dots">
      {card.needs.map(({ id, status }, index) => (
        <span key={index} data-status={status}>
          {status === "ready" ? <Check /> : <img src={face(id).picture} alt="" />}
        </span>
      ))}
    </span>
  );
}
