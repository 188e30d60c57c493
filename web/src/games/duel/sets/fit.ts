// A change of kind or trigger leaves fields that no longer mean anything. These functions bring
// a card back inside the vocabulary that the server gave; the server still checks it.
import type {
  AbilityFields,
  CardFields,
  EffectFields,
  Moment,
  Vocabulary,
} from "../../../schemas/cardsets";

export type Slot = "abilities" | "as_equip";

const FIRST_STAT = 3;
const FIRST_BASES = ["elf", "dragon", "siren"];
const KINDLY_OPS = ["heal", "boost", "grant"];
const KINDLY_TARGETS = ["self", "ally", "defender", "allies"];
const HARMFUL_TARGETS = ["attacker", "enemy", "enemies"];

function among<T>(allowed: T[], ...wishes: (T | undefined)[]): T | undefined {
  return wishes.find((wish) => wish !== undefined && allowed.includes(wish)) ?? allowed[0];
}

/** The moments at which this card's abilities can happen. */
export function momentsOf(card: CardFields, slot: Slot, words: Vocabulary): Moment[] {
  if (slot === "as_equip") {
    return card.kind === "shadow" && !card.evolves_by ? (words.moments.equip ?? []) : [];
  }
  const moments = card.enables ? [] : (words.moments[card.kind] ?? []);
  const instant = card.kind === "trick" && !card.lasting;
  return instant ? moments.filter(({ when }) => when === "play") : moments;
}

/** Those that no other ability has taken. Only standing abilities may repeat. */
export function freeMoments(moments: Moment[], others: AbilityFields[]): Moment[] {
  return moments.filter(({ when }) => when === "always" || others.every((a) => a.when !== when));
}

export function mostAbilities({ kind }: CardFields, words: Vocabulary): number {
  return kind === "trap" ? 1 : words.limits.abilities;
}

export function targetsOf(moment: Moment, earlier: EffectFields[], words: Vocabulary): string[] {
  const picked = earlier.some(({ target = "" }) => words.chosen_targets.includes(target));
  return picked ? ["that", ...moment.targets] : moment.targets;
}

/** The fields that mean something in this effect. */
export function fieldsOf(effect: EffectFields, moment: Moment, words: Vocabulary): string[] {
  const { op, target, cards } = effect;
  const narrows = [...words.chosen_targets, ...words.group_targets].includes(target ?? "");
  const idle = [
    ...(moment.when === "always" ? ["stays", "max_hp"] : []),
    ...(target && !narrows ? ["tags", "max_hp"] : []),
    ...(cards?.length ? ["kind", "tags"] : []),
  ];
  return (words.op_fields[op] ?? []).filter((field) => !idle.includes(field));
}

function fitEffect(
  effect: EffectFields,
  moment: Moment,
  earlier: EffectFields[],
  words: Vocabulary,
): EffectFields {
  const op = among(moment.ops, effect.op) ?? "";
  const takes = (field: string) => words.op_fields[op]?.includes(field);
  const usual = KINDLY_OPS.includes(op) ? KINDLY_TARGETS : HARMFUL_TARGETS;
  const filled: EffectFields = {
    amount: 1,
    trait: words.traits[0],
    player: op === "draw" ? "you" : "opponent",
    ...("atk" in effect || effect.hp || effect.armor ? {} : { atk: 1 }),
    ...effect,
    op,
    cards: takes("cards") ? effect.cards : undefined,
    target: takes("target")
      ? among(targetsOf(moment, earlier, words), effect.target, ...usual)
      : undefined,
  };
  const kept = ["op", ...fieldsOf(filled, moment, words)];
  return {
    ...Object.fromEntries(Object.entries(filled).filter(([key]) => kept.includes(key))),
    op,
  };
}

function fitAbility(ability: AbilityFields, moment: Moment, words: Vocabulary): AbilityFields {
  const effects: EffectFields[] = [];
  for (const effect of ability.effects) effects.push(fitEffect(effect, moment, effects, words));
  const test = ability.condition?.test ?? "";
  if (!moment.tests.includes(test)) return { when: moment.when, effects };
  const tags = ability.condition?.tags ?? words.elements.slice(0, 1);
  const condition = words.tests_with_tags.includes(test) ? { test, tags } : { test };
  return { when: moment.when, condition, effects };
}

function fitAbilities(card: CardFields, slot: Slot, words: Vocabulary): AbilityFields[] {
  const fitted: AbilityFields[] = [];
  for (const ability of card[slot] ?? []) {
    const free = freeMoments(momentsOf(card, slot, words), fitted);
    const moment = free.find(({ when }) => when === ability.when) ?? free[0];
    if (moment) fitted.push(fitAbility(ability, moment, words));
  }
  return fitted.slice(0, mostAbilities(card, words));
}

function creatureFields(draft: CardFields): Partial<CardFields> {
  const { id, side, atk = FIRST_STAT, hp = FIRST_STAT, evolves_by, bases = [] } = draft;
  const needed = evolves_by === "fuse" ? 2 : evolves_by ? 1 : 0;
  const spare = FIRST_BASES.filter((base) => base !== id && !bases.includes(base));
  return { side, atk, hp, evolves_by, bases: [...bases, ...spare].slice(0, needed) };
}

export function fitCard(draft: CardFields, words: Vocabulary): CardFields {
  const { id, name, kind, tags, picture, enables, lasting } = draft;
  const card: CardFields = {
    ...{ id, name, kind, tags, picture },
    ...(words.creature_kinds.includes(kind) && creatureFields(draft)),
    ...(kind === "trick" && { enables, lasting: lasting && !enables }),
  };
  const abilities = fitAbilities({ ...card, abilities: draft.abilities }, "abilities", words);
  const as_equip = fitAbilities({ ...card, as_equip: draft.as_equip }, "as_equip", words);
  const worn = kind === "equip" || as_equip.length > 0;
  return { ...card, abilities, as_equip, equips_enemy: worn && draft.equips_enemy };
}
