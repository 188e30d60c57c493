import { Eye, Ghost, Hand, Heart, HeartCrack, Layers } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { classes } from "../../../../ui";
import { t } from "../../../../words";
import { usePlay } from "../context";
import { deckSpot, limboSpot, weaverSpot } from "../moves";
import { Clock } from "./Clock";
import { Place, Spoken } from "./Place";
import "./weaver.css";

export function Hits({ hits }: { hits: number }) {
  return (
    <span class="duel-hits">
      {[3, 2, 1].map((hit) =>
        hits >= hit ? <HeartCrack key={hit} class="duel-hit-taken" /> : <Heart key={hit} />,
      )}
    </span>
  );
}

interface PortraitProps {
  of: "dreamweaver" | "nightmareweaver";
  picture?: string;
}

export function Portrait({ of, picture = `art/duel/${of}.svg` }: PortraitProps) {
  return <img class="duel-portrait" data-role={of} src={picture} alt="" />;
}

interface WeaverProps {
  seat: number;
  class: string;
  /** A button at the end of the bar. */
  children?: ComponentChildren;
}

/** A player: their role and hits, and their hand, deck and Limbo. */
export function Weaver({ seat, class: look, children }: WeaverProps) {
  const { view, nameOf, portraitOf, open } = usePlay();
  const side = view.sides[seat];
  if (!side) return null;
  const { hits, hand, deck, limbo, seen } = side;
  const [name, role] = [nameOf(seat), t(`duel-role-${side.role}`)];
  return (
    <div class={classes("duel-bar", look, view.waiting_on === seat && "duel-bar-active")}>
      <Place
        spot={weaverSpot(seat)}
        label={t("duel-spoken-weaver", { name, role, hits })}
        class="duel-weaver"
      >
        <Portrait of={side.role} picture={portraitOf?.(seat)} />
        <b>{name}</b>
        <small>{role}</small>
        <Hits hits={hits} />
      </Place>
      <div class="duel-piles">
        <Clock seat={seat} />
        {seat !== view.seat && seen.length > 0 && (
          <button
            type="button"
            class="duel-pile duel-limbo"
            onClick={() => open({ sheet: "seen", seat })}
          >
            <Spoken as={`${t("duel-seen-of", { name })}. ${t("duel-hand-count", { count: hand })}`}>
              <span class="duel-pile">
                <Hand />
                {hand}
              </span>
              <Eye />
            </Spoken>
          </button>
        )}
        {seat !== view.seat && !seen.length && (
          <span class="duel-pile" role="img" aria-label={t("duel-hand-count", { count: hand })}>
            <Hand />
            {hand}
          </span>
        )}
        <span
          class="duel-pile"
          data-spot={deckSpot(seat)}
          role="img"
          aria-label={t("duel-deck-count", { count: deck })}
        >
          <Layers />
          {deck}
        </span>
        <button
          type="button"
          class="duel-pile duel-limbo"
          data-spot={limboSpot(seat)}
          onClick={() => open({ sheet: "limbo", seat })}
        >
          <Spoken as={t("duel-limbo-count", { name, count: limbo.length })}>
            <span class="duel-pile">
              <Ghost />
              {limbo.length}
            </span>
            <small>{t("duel-limbo")}</small>
          </Spoken>
        </button>
      </div>
      {children}
    </div>
  );
}
