// Fills in the form that the server describes. It knows no kind, trigger or effect by name.
import type {
  AbilityFields,
  CardFields,
  CardForm,
  Control,
  EffectFields,
  Moment,
  Vocabulary,
} from "../../../schemas/cardsets";

export const SLOTS = ["abilities", "as_equip"] as const;
export type Slot = (typeof SLOTS)[number];

/** The value of a field that the server names. */
export function valueIn(fields: object, name: string): unknown {
  return (fields as Record<string, unknown>)[name];
}

function among<T>(allowed: T[], ...wishes: (T | undefined)[]): T | undefined {
  return wishes.find((wish) => wish !== undefined && allowed.includes(wish)) ?? allowed[0];
}

function isGiven(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** The form for a card of this sort. */
export function formOf(card: CardFields, words: Vocabulary): CardForm | undefined {
  return words.cards.find(({ match }) =>
    Object.entries(match).every(([name, value]) => (valueIn(card, name) || null) === value),
  );
}

/** The moments at which the abilities in this slot can happen. */
export function momentsOf(card: CardFields, slot: Slot, words: Vocabulary): Moment[] {
  const form = formOf(card, words)?.slots[slot];
  if (!form) return [];
  return (words.moments[form.kind] ?? []).filter(({ when }) => form.triggers.includes(when));
}

/** The moments that no other ability has used up. */
export function freeMoments(moments: Moment[], others: AbilityFields[]): Moment[] {
  return moments.filter(({ when, repeats }) => repeats || others.every((a) => a.when !== when));
}

/** The targets on offer to an effect that follows these. */
export function targetsOf(moment: Moment, earlier: EffectFields[], words: Vocabulary): string[] {
  const picked = earlier.some(({ target = "" }) => words.chosen_targets.includes(target));
  return picked ? moment.targets_after_pick : moment.targets;
}

/** The controls that this effect shows. */
export function controlsOf(effect: EffectFields, { when }: Moment, words: Vocabulary): Control[] {
  const controls = words.effects[effect.op] ?? [];
  const hides = (name: string | null) =>
    controls.some(({ field }) => field === name && isGiven(valueIn(effect, field)));
  const meets = ([name, values]: [string, string[]]) =>
    values.includes(String(valueIn({ ...effect, when }, name)));
  return controls.filter(
    (one) => !hides(one.unless) && Object.entries(one.conditions).every(meets),
  );
}

function filledEffect(
  draft: EffectFields,
  moment: Moment,
  earlier: EffectFields[],
  words: Vocabulary,
): EffectFields {
  const op = among(moment.ops, draft.op) ?? "";
  const controls = words.effects[op] ?? [];
  const liked = controls.find(({ field }) => field === "target")?.options.map(({ value }) => value);
  const target = among(targetsOf(moment, earlier, words), draft.target, ...(liked ?? []));
  const effect = { ...draft, op, target };
  const blank = !controls.some(({ type, field }) => type === "number" && valueIn(draft, field));
  const values = controlsOf(effect, moment, words).map(({ field, first, required }) => [
    field,
    valueIn(effect, field) ?? (required || blank ? (first ?? undefined) : undefined),
  ]);
  return { op, ...Object.fromEntries(values) };
}

function filledAbility(ability: AbilityFields, moment: Moment, words: Vocabulary): AbilityFields {
  const effects: EffectFields[] = [];
  for (const effect of ability.effects) effects.push(filledEffect(effect, moment, effects, words));
  const test = ability.condition?.test ?? "";
  if (!moment.tests.includes(test)) return { when: moment.when, effects };
  const first = words.test_tags[test];
  const condition = first ? { test, tags: ability.condition?.tags ?? first } : { test };
  return { when: moment.when, condition, effects };
}

function filledAbilities(draft: CardFields, slot: Slot, words: Vocabulary): AbilityFields[] {
  const filled: AbilityFields[] = [];
  for (const ability of draft[slot] ?? []) {
    const free = freeMoments(momentsOf(draft, slot, words), filled);
    const moment = free.find(({ when }) => when === ability.when) ?? free[0];
    if (moment) filled.push(filledAbility(ability, moment, words));
  }
  return filled.slice(0, formOf(draft, words)?.slots[slot]?.most);
}

/** The draft without what its form lacks, and with a first value for what it has not said. */
export function filledCard(draft: CardFields, words: Vocabulary): CardFields {
  const { id, name, kind, tags, picture, bases = [] } = draft;
  const form = formOf(draft, words);
  const card: CardFields = { id, name, kind, tags, picture };
  const fields = { ...form?.fields };
  for (const slot of SLOTS) {
    card[slot] = filledAbilities(draft, slot, words);
    if (card[slot].length) for (const added of form?.slots[slot]?.adds ?? []) fields[added] = false;
  }
  for (const [field, first] of Object.entries(fields)) {
    Object.assign(card, { [field]: valueIn(draft, field) ?? first ?? undefined });
  }
  const spare = words.first_bases.filter((base) => base !== id && !bases.includes(base));
  return { ...card, bases: [...bases, ...spare].slice(0, form?.bases ?? 0) };
}
