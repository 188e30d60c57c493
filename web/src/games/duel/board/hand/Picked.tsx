import { Check, CircleDashed, Sparkles, X, ZoomIn } from "lucide-preact";
import type { DuelAction, HandCard } from "../../../../schemas/duel";
import { Button, IconButton } from "../../../../ui";
import { t } from "../../../../words";
import { Card, typeLine } from "../../cards";
import { type Play, usePlay } from "../context";
import { Pointing } from "../mat/Place";
import { actionsFrom, cardOf, creatureOf, PLAY_BUTTON, previewOf, type Selection } from "../moves";
import { refusalText } from "../wording";
import "./picked.css";

/** The picked card's text, and what can be done with it or why nothing can. */
export function Picked({ selection, hint }: { selection: Selection; hint?: string }) {
  const play = usePlay();
  const { view, offers, actions } = play;
  const { handle, using } = selection;
  const card = cardOf(view, handle);
  if (!card) return null;
  const face = play.face(card.id);
  const held = view.hand.find((each) => each.handle === handle);
  const uses = using ? [] : actionsFrom(view, actions, handle).filter(({ type }) => type === "use");
  const plain = offers.find(({ aimed }) => !aimed)?.action;
  const [use] = uses;
  return (
    <section class="duel-picked" aria-label={face.name}>
      <Card face={face} stats={creatureOf(view, handle)} class="duel-picked-card" />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="duel-picked-text" tabIndex={0}>
        <p class="duel-picked-printed">
          <b>{face.name}</b> <small>{typeLine(face)}</small>
        </p>
        <p class="duel-picked-next">{hint ?? nextStep(play, selection)}</p>
        {held?.refusal && <Needs card={held} />}
        <p class="duel-picked-printed">{face.text.join(" ")}</p>
      </div>
      <div class="duel-picked-buttons">
        {plain && (
          <Button kind="primary" size="small" class="duel-do" onClick={() => play.act(plain)}>
            {t(`duel-do-${plain.type}`)}
            {play.pointed === PLAY_BUTTON && <Pointing />}
          </Button>
        )}
        {use && (
          <Button
            size="small"
            class="duel-use"
            icon={Sparkles}
            onClick={() => (isAimed(use) ? play.select({ handle, using: true }) : play.act(use))}
          >
            {t("duel-do-use")}
          </Button>
        )}
        <span>
          <IconButton
            icon={ZoomIn}
            label={t("duel-zoom")}
            onClick={() => play.open({ sheet: "zoom", handle })}
          />
          <IconButton icon={X} label={t("duel-put-back")} onClick={() => play.select(null)} />
        </span>
      </div>
    </section>
  );
}

function isAimed(action: DuelAction): boolean {
  return "target" in action && action.target !== null;
}

export function nextStep({ view, offers }: Play, { handle }: Selection): string {
  const creature = creatureOf(view, handle);
  const first = (offers.find(({ aimed }) => aimed) ?? offers[0])?.action;
  if (!first || view.choice) {
    const held = view.hand.find((card) => card.handle === handle);
    const refusals = held ? [held.refusal] : [creature?.cannot_attack, creature?.cannot_use];
    return [...new Set(refusals.flatMap((why) => (why ? [refusalText(why)] : [])))].join(" ");
  }
  if (first.type === "attack") {
    const aim = first.target === null ? t("duel-next-direct") : t("duel-next-attack");
    return previewOf(view, first)?.rests ? `${aim} ${t("duel-next-rests")}` : aim;
  }
  if (first.type === "equip") return t("duel-next-equip");
  if ("bases" in first) return t("duel-next-base");
  return isAimed(first) ? t("duel-next-target") : "";
}

/** What a result in hand has, and what it still needs. */
export function Needs({ card }: { card: HandCard }) {
  const { face } = usePlay();
  if (!card.needs.length) return null;
  return (
    <ul class="duel-needs">
      {card.needs.map(({ id, status }, index) => (
        <li key={index} data-status={status}>
          {status === "ready" ? <Check /> : <CircleDashed />}
          {t(`duel-need-${status}`, { card: face(id).name })}
        </li>
      ))}
    </ul>
  );
}
