// Puts moves and creatures into words, for buttons, hints and screen readers.
import type { Reason } from "../../../schemas/coach";
import type {
  AttackPreview,
  Bonus,
  ChoiceView,
  CreatureView,
  DuelAction,
  DuelView,
} from "../../../schemas/duel";
import type { RefusalJson } from "../../../schemas/engine";
import { list, t } from "../../../words";
import type { Cast } from "../types";
import { cardOf, previewOf } from "./moves";

export function refusalText({ code, params }: RefusalJson): string {
  return t(`refusal-${code}`, params);
}

/** A search that finds nothing is still asked, or the opponent would learn what the deck lacks. */
export function questionOf({ prompt, options, zone }: ChoiceView): string {
  if (options.length) return t(prompt);
  return zone === "deck" ? t("duel-nothing-fits") : t("duel-nothing-fits-hand");
}

/** Such as "Equip Elf with Fairy Wings." Unless `brief`, an attack says what to expect of it. */
export function moveText(
  view: DuelView,
  cast: Cast,
  action: DuelAction,
  { brief = false } = {},
): string {
  const name = (handle: number | null) => {
    const card = cardOf(view, handle);
    return card ? cast.face(card.id).name : "";
  };
  if (!("card" in action)) return t("duel-move-end-turn");
  const card = name(action.card);
  if ("bases" in action) {
    return t(`duel-move-${action.type}`, { card, bases: list(action.bases.map(name)) });
  }
  if (action.type === "choose") {
    return action.card === null ? t("duel-move-take-nothing") : t("duel-move-choose", { card });
  }
  const target = name(action.target);
  switch (action.type) {
    case "attack": {
      const preview = previewOf(view, action);
      if (!preview || action.target === null) return t("duel-move-direct", { card });
      const attack = t("duel-move-attack", { card, target });
      return brief ? attack : `${attack} ${previewText(preview)}`;
    }
    case "equip":
      return t("duel-move-equip", { card, target });
    case "place":
      return t("duel-move-place", { card });
    case "set_trap":
      return t("duel-move-set-trap", { card });
    case "use":
      return target ? t("duel-move-use-on", { card, target }) : t("duel-move-use", { card });
    default:
      return target ? t("duel-move-play-on", { card, target }) : t("duel-move-play", { card });
  }
}

/** Such as "Knocks out Elf before it can Upgrade." */
export function reasonText({ kind, card, other, ...facts }: Reason, { face }: Cast): string {
  const name = (id?: string) => (id ? face(id).name : "");
  return t(`coach-why-${kind}`, { ...facts, card: name(card), other: name(other) });
}

function previewText({ damage, knocks_out, direct_hit }: AttackPreview): string {
  if (direct_hit) return t("duel-expect-pierce", { damage });
  return knocks_out ? t("duel-expect-knock-out", { damage }) : t("duel-expect-damage", { damage });
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Such as "+10 ATK and Pierce". */
export function bonusText({ atk, hp, armor, trait }: Bonus): string {
  const parts = [
    atk && t("duel-bonus-atk", { amount: signed(atk) }),
    hp && t("duel-bonus-hp", { amount: signed(hp) }),
    armor && t("duel-bonus-armor", { amount: signed(armor) }),
    trait && t(`duel-trait-${trait}`),
  ];
  return list(parts.filter((part) => typeof part === "string"));
}

export type Status = "resting" | "asleep" | "borrowed" | CreatureView["traits"][number];

export function statusesOf({ resting, asleep, borrowed, traits }: CreatureView): Status[] {
  return [
    ...(resting ? ["resting" as const] : []),
    ...(asleep ? ["asleep" as const] : []),
    ...(borrowed ? ["borrowed" as const] : []),
    ...traits,
  ];
}

/** What a status means from now on: a rest or a sleep may be in its last turn already. */
export function statusText(creature: CreatureView, status: Status, turn: number): string {
  if (status === "asleep" && creature.sleeps_through === turn) return t("duel-trait-asleep.ends");
  if (status === "resting" && creature.rests_through === turn) return t("duel-trait-resting.ends");
  return t(`duel-trait-${status}.means`);
}

export function creatureText(creature: CreatureView, cast: Cast): string {
  const { id, seat, atk, hp, max_hp, armor, equips } = creature;
  const { name: card, kind_name: kind } = cast.face(id);
  return [
    t("duel-spoken-creature", { card, kind, name: cast.nameOf(seat), atk, hp, max: max_hp }),
    armor > 0 && `${t("duel-armor", { armor })}.`,
    ...statusesOf(creature).map((status) => `${t(`duel-trait-${status}`)}.`),
    equips.length > 0 &&
      t("duel-spoken-equips", { cards: list(equips.map((equip) => cast.face(equip.id).name)) }),
  ]
    .filter(Boolean)
    .join(" ");
}
