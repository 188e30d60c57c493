// The log: one sentence for each event worth telling.
import type { CardRef, DuelEvent, DuelOutcome } from "../../../../schemas/duel";
import { list, t } from "../../../../words";
import type { Cast } from "../../types";
import { bonusText } from "../wording";

export function lineOf(event: DuelEvent, cast: Cast): string | null {
  const title = ({ id }: { id: string }) => cast.face(id).name;
  const owned = (card: CardRef, seat = card.owner) =>
    t("duel-log-owned", { card: title(card), name: cast.nameOf(seat) });
  const name = cast.nameOf(seatOf(event) ?? 0);
  switch (event.type) {
    case "start":
      return t("duel-log-start", {
        dreamweaver: cast.nameOf(event.dreamweaver),
        first: cast.nameOf(event.first),
      });
    case "redraw":
      return t("duel-log-redraw", { name, cards: list(event.ids.map((id) => title({ id }))) });
    case "turn":
      return t("duel-log-turn", { name, turn: event.turn });
    case "draw":
      return event.cards?.length
        ? t("duel-log-draw-known", { name, cards: list(event.cards.map(title)) })
        : t("duel-log-draw", { name, count: event.count });
    case "play": {
      const card = title(event.card);
      if (event.origin === "limbo") return t("duel-log-revive", { name, card });
      if (event.origin === "token") return t("duel-log-token", { name, card });
      if (event.target) {
        const target =
          event.target.owner === event.seat ? title(event.target) : owned(event.target);
        return event.zone === "equip"
          ? t("duel-log-equip", { name, card, target })
          : t("duel-log-play-on", { name, card, target });
      }
      return event.zone === "creature"
        ? t("duel-log-place", { name, card })
        : t("duel-log-play", { name, card });
    }
    case "set_trap":
      return event.id
        ? t("duel-log-trap-known", { name, card: title({ id: event.id }) })
        : t("duel-log-trap", { name });
    case "evolve":
      return t(`duel-log-by-${event.by}`, {
        name,
        card: title(event.card),
        bases: list(event.bases.map(title)),
      });
    case "ability":
      return t("duel-log-ability", { card: owned(event.card) });
    case "spring":
      return t("duel-log-spring", { name, card: title(event.card) });
    case "sleep":
    case "rest":
    case "blocked":
    case "vanish":
    case "standing":
      return t(`duel-log-is-${event.type}`, { card: owned(event.card) });
    case "attack": {
      const card = owned(event.card, event.seat);
      return event.target
        ? t("duel-log-attack", { card, target: title(event.target) })
        : t("duel-log-direct", { card, name: cast.nameOf(1 - event.seat) });
    }
    case "damage":
      return t("duel-log-damage", { card: title(event.card), amount: event.amount, hp: event.hp });
    case "heal":
      return t("duel-log-heal", { card: title(event.card), amount: event.amount, hp: event.hp });
    case "boost":
      return t("duel-log-boost", { card: title(event.card), bonus: bonusText(event.bonus) });
    case "hit":
      return t(`duel-log-hit-${event.cause}`, { name, hits: event.hits });
    case "undo_hit":
      return t("duel-log-undo-hit", { name, hits: event.hits });
    case "flip":
      return event.face === 1 ? t("duel-log-heads", { name }) : t("duel-log-tails", { name });
    case "roll":
      return t("duel-log-roll", { name, face: event.face });
    case "control":
      return event.borrowed
        ? t("duel-log-borrow", { name, card: title(event.card) })
        : t("duel-log-control", { name, card: title(event.card) });
    case "look": {
      const other = cast.nameOf(1 - event.seat);
      if (!event.ids) return t("duel-log-look", { name, other });
      const cards = list(event.ids.map((id) => title({ id })));
      return t("duel-log-look-known", { name, other, cards });
    }
    case "limbo":
      if (event.cause === "spent" || event.cause === "followed") return null;
      return t(`duel-log-limbo-${event.cause}`, { card: owned(event.card) });
    case "to_hand":
      return t(`duel-log-from-${event.origin}`, { name, card: title(event.card) });
    case "over":
      return `${verdict(event, cast)} ${causeOf(event, cast)}`;
    default:
      return t(`duel-log-seat-${event.type}`, { name });
  }
}

export function verdict({ winner }: DuelOutcome, cast: Cast): string {
  return winner === null ? t("duel-end-draw") : t("duel-end-winner", { name: cast.nameOf(winner) });
}

export function causeOf({ winner, ending, turns }: DuelOutcome, cast: Cast): string {
  if (winner === null && ending !== "turn_limit") return t("duel-end-both");
  return t(`duel-end-by-${ending}`, { name: cast.nameOf(1 - (winner ?? 0)), turns });
}

export function seatOf(event: DuelEvent): number | undefined {
  return "seat" in event ? event.seat : "card" in event ? event.card.owner : undefined;
}

/** Whether a player's own move begins with this event. The others follow from one. */
export function beginsMove(event: DuelEvent): boolean {
  if (event.type === "play") return event.origin === "hand";
  if (event.type === "ability") return event.when === "use";
  return ["set_trap", "evolve", "attack", "took_back", "take_back_refused"].includes(event.type);
}

/** The event that began the latest move which has not been taken back already. */
export function moveToTakeBack(events: DuelEvent[]): DuelEvent | undefined {
  const standing: DuelEvent[] = [];
  for (const event of events) {
    // An evolution's Trick is shown ahead of it when the opponent's cards may answer.
    const last = standing.at(-1);
    const shown = last?.type === "play" ? last.card.handle : undefined;
    if (event.type === "evolve" && event.trick.handle === shown) standing.pop();
    if (event.type === "took_back") standing.pop();
    else if (event.type !== "take_back_refused" && beginsMove(event)) standing.push(event);
  }
  return standing.at(-1);
}

/** The deal's events come with the first move, when the cards have long been on the screen. */
export function afterTheDeal<Event extends DuelEvent>(events: Event[]): Event[] {
  if (events[0]?.type !== "start") return events;
  const after = events.findIndex(({ type }) => type === "turn") + 1;
  // A duel that is dealt from a position starts with no draw.
  return events.slice(events[after]?.type === "draw" ? after + 1 : after);
}

/** The last move and what came of it. An attack stays in sight into the next turn. */
export function latestMove<Event extends DuelEvent>(events: Event[]): Event[] {
  let start = 0;
  let attacking = false;
  events.forEach((event, index) => {
    if (beginsMove(event) || (event.type === "turn" && !attacking)) start = index;
    if (beginsMove(event) || event.type === "turn") attacking = event.type === "attack";
  });
  return events.slice(start);
}

/** A move in few enough words for one glance. */
export function inBrief(move: DuelEvent[], cast: Cast): string {
  const minor = (event: DuelEvent) =>
    ["turn", "draw", "ability", "rest"].includes(event.type) ||
    (event.type === "damage" && !event.hp);
  const told = move.filter((event, index) => index === 0 || !minor(event));
  return told.flatMap((event) => lineOf(event, cast) ?? []).join(" ");
}
