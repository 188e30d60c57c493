import type { ChoiceView, CreatureView, DuelAction } from "../../../schemas/duel";
import { Button, Sheet } from "../../../ui";
import { list, t } from "../../../words";
import { Card, Flavour } from "../cards";
import { usePlay } from "./context";
import { Needs } from "./hand/Picked";
import { STATUS_ICONS } from "./mat/Mat";
import { Pointing } from "./mat/Place";
import { cardOf, cardSpot, creatureOf } from "./moves";
import { bonusText, moveText, questionOf, refusalText, statusesOf, statusText } from "./wording";
import "./sheets.css";

export function Zoom({ handle }: { handle: number }) {
  const { view, face, nameOf, open } = usePlay();
  const card = cardOf(view, handle);
  if (!card) return null;
  const creature = creatureOf(view, handle);
  const held = view.hand.find((each) => each.handle === handle);
  const lasting = view.sides[card.owner]?.tricks.find((each) => each.handle === handle);
  const side = view.sides[creature?.seat ?? card.owner];
  const refusal = held?.refusal ?? creature?.cannot_attack ?? creature?.cannot_use;
  return (
    <Sheet title={face(card.id).name} onClose={() => open(null)} class="duel-zoom">
      <Card face={face(card.id)} stats={creature} />
      <p class="duel-zoom-text">{face(card.id).text.join(" ")}</p>
      <Flavour face={face(card.id)} />
      {refusal && <p class="soft">{refusalText(refusal)}</p>}
      {held && <Needs card={held} />}
      {lasting && <p>{t("duel-turns-left", { turns: lasting.turns_left })}</p>}
      {side?.used_up.includes(card.id) && <p>{t("duel-used-up")}</p>}
      {held && side?.seen.includes(card.id) && <p>{t("duel-seen-by-opponent")}</p>}
      {creature && creature.seat !== card.owner && (
        <p>{t("duel-owned-by", { name: nameOf(card.owner) })}</p>
      )}
      {creature && <Sums creature={creature} />}
    </Sheet>
  );
}

/** How a creature's printed numbers became its present ones. */
function Sums({ creature }: { creature: CreatureView }) {
  const { view, face } = usePlay();
  const { id, atk, hp, max_hp, armor, bonuses, equips, under, off_side } = creature;
  const printed = face(id);
  return (
    <>
      <dl class="duel-sums">
        <dt>{t("duel-sum-printed")}</dt>
        <dd>{t("duel-sum-numbers", { atk: printed.atk ?? 0, hp: printed.hp ?? 0 })}</dd>
        {bonuses.map((bonus) => (
          <>
            <dt>
              <img src={face(bonus.source).picture} alt="" />
              {t(`duel-sum-lasts-${bonus.lasts}`, { card: face(bonus.source).name })}
            </dt>
            <dd>{bonusText(bonus)}</dd>
          </>
        ))}
        {hp < max_hp && (
          <>
            <dt>{t("duel-sum-damage")}</dt>
            <dd>{t("duel-bonus-hp", { amount: `−${max_hp - hp}` })}</dd>
          </>
        )}
        <dt>{t("duel-sum-now")}</dt>
        <dd>{t("duel-sum-numbers", { atk, hp })}</dd>
      </dl>
      {armor > 0 && <p>{t("duel-armor.means", { armor })}</p>}
      {statusesOf(creature).map((status) => {
        const Icon = STATUS_ICONS[status];
        return (
          <p key={status}>
            <Icon /> <b>{t(`duel-trait-${status}`)}.</b> {statusText(creature, status, view.turn)}
          </p>
        );
      })}
      {off_side && <p>{t("duel-off-side")}</p>}
      {under.length > 0 && (
        <p>{t("duel-under", { cards: list(under.map((base) => face(base).name)) })}</p>
      )}
      <Spread ids={equips.map((equip) => equip.id)} />
    </>
  );
}

function Spread({ ids, usedUp = [] }: { ids: string[]; usedUp?: string[] }) {
  const { face } = usePlay();
  if (!ids.length) return null;
  return (
    <ul class="duel-spread">
      {ids.map((id, index) => (
        <li key={index}>
          <Card face={face(id)} />
          {usedUp.includes(id) && <p class="soft">{t("duel-used-up")}</p>}
        </li>
      ))}
    </ul>
  );
}

export function Limbo({ seat }: { seat: number }) {
  const { view, nameOf, open } = usePlay();
  const ids = view.sides[seat]?.limbo.map(({ id }) => id).toReversed() ?? [];
  return (
    <Sheet title={t("duel-limbo-of", { name: nameOf(seat) })} onClose={() => open(null)} wide>
      <p class="soft">{ids.length ? t("duel-limbo-order") : t("duel-limbo-empty")}</p>
      <Spread ids={ids} />
    </Sheet>
  );
}

/** What the viewer saw in this seat's hand, and can be sure is still there. */
export function Seen({ seat }: { seat: number }) {
  const { view, nameOf, open } = usePlay();
  const { seen = [], hand = 0 } = view.sides[seat] ?? {};
  return (
    <Sheet title={t("duel-seen-of", { name: nameOf(seat) })} onClose={() => open(null)} wide>
      <p class="soft">{t("duel-seen-means", { seen: seen.length, count: hand })}</p>
      <Spread ids={seen} />
    </Sheet>
  );
}

export function Standing({ seat }: { seat: number }) {
  const { view, nameOf, open } = usePlay();
  const { standing = [], used_up } = view.sides[seat] ?? {};
  return (
    <Sheet title={t("duel-standing-of", { name: nameOf(seat) })} onClose={() => open(null)} wide>
      <p class="soft">{t("duel-standing-means")}</p>
      <Spread ids={standing.map(({ id }) => id)} usedUp={used_up} />
    </Sheet>
  );
}

/** Several moves start and end at the same two cards. */
export function Which({ actions }: { actions: DuelAction[] }) {
  const play = usePlay();
  return (
    <Sheet title={t("duel-which")} onClose={() => play.open(null)} class="duel-which">
      {actions.map((action, index) => (
        <Button key={index} wide onClick={() => play.act(action)}>
          {moveText(play.view, play, action)}
        </Button>
      ))}
    </Sheet>
  );
}

interface ChooseProps {
  choice: ChoiceView;
  advice?: string;
  /** Puts the question aside, to look at the board. */
  hide(): void;
}

/** A choice among cards that have no place of their own on the board. */
export function Choose({ choice, advice, hide }: ChooseProps) {
  const { view, offers, face, nameOf, act, pointed } = usePlay();
  const picks = offers.map(({ action }) => ({
    action,
    card: choice.options.find((card) => "card" in action && card.handle === action.card),
  }));
  const nothing = picks.find(({ card }) => !card)?.action;
  const footer = (
    <>
      <Button onClick={hide}>{t("duel-see-board")}</Button>
      {nothing && (
        <Button kind={choice.options.length ? "plain" : "primary"} onClick={() => act(nothing)}>
          {t("duel-take-nothing")}
        </Button>
      )}
    </>
  );
  const seen = choice.zone === "opponent_hand" ? view.sides[1 - choice.seat]?.seen : undefined;
  const rest = seen?.filter((id) => choice.options.every((option) => option.id !== id)) ?? [];
  const wearerOf = (handle: number) =>
    view.sides
      .flatMap((side) => side.creatures)
      .find(({ equips }) => equips.some((equip) => equip.handle === handle));
  return (
    <Sheet title={face(choice.source).name} onClose={hide} footer={footer} wide>
      <p>{questionOf(choice)}</p>
      {advice && <p class="duel-advice">{advice}</p>}
      <ul class="duel-spread">
        {picks.map(({ action, card }) => {
          if (!card) return null;
          const wearer = wearerOf(card.handle);
          const where =
            wearer && t("duel-worn-by", { card: face(wearer.id).name, name: nameOf(wearer.seat) });
          return (
            <li key={card.handle}>
              <button type="button" class="duel-option" onClick={() => act(action)}>
                <Card face={face(card.id)} />
                {where}
                {pointed === cardSpot(card.handle) && <Pointing />}
              </button>
            </li>
          );
        })}
      </ul>
      {rest.length > 0 && <p class="soft">{t("duel-seen-also")}</p>}
      <Spread ids={rest} />
    </Sheet>
  );
}
