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

/** Where an effect stands: at which moment, and after which others. */
export interface Spot {
  moment: Moment;
  earlier: EffectFields[];
  words: Vocabulary;
}

/** The effects on offer here. */
export function opsOf({ moment, earlier, words }: Spot): string[] {
  return moment.ops.filter((op) => !earlier.length || !words.costs.includes(op));
}

/** The targets on offer to this effect. */
export function targetsOf(op: string, { moment, earlier, words }: Spot): string[] {
  const picked = earlier.some(
    (each) => words.chosen_targets.includes(each.target ?? "") && !words.costs.includes(each.op),
  );
  const only = words.effects[op]?.find(({ field }) => field === "target")?.only ?? [];
  const targets = picked ? moment.targets_after_pick : moment.targets;
  return targets.filter((target) => !only.length || only.includes(target));
}

/** The controls that this effect shows, each with the options that fit. */
export function controlsOf(effect: EffectFields, { moment, earlier, words }: Spot): Control[] {
  const context = {
    ...effect,
    when: moment.when,
    after: earlier.findLast(({ op }) => words.lucky.includes(op))?.op,
    self: moment.targets.find((target) => target === "self"),
  };
  const fits = ({ conditions }: Pick<Control, "conditions">) =>
    Object.entries(conditions).every(([name, all]) => all.includes(String(valueIn(context, name))));
  const controls = words.effects[effect.op] ?? [];
  const hides = (name: string | null) =>
    controls.some(({ field }) => field === name && isGiven(valueIn(effect, field)));
  return controls
    .filter((one) => !hides(one.unless) && fits(one))
    .map((one) => ({ ...one, options: one.options.filter(fits) }));
}

function filledEffect(draft: EffectFields, spot: Spot): EffectFields {
  const op = among(opsOf(spot), draft.op) ?? "";
  const controls = spot.words.effects[op] ?? [];
  const liked = controls.find(({ field }) => field === "target")?.options.map(({ value }) => value);
  const target = among(targetsOf(op, spot), draft.target, ...(liked ?? []));
  const effect = { ...draft, op, target };
  // A choice that no longer fits is dropped first, since other fields may hang on it.
  for (const { field, type, options } of controlsOf(effect, spot)) {
    const offered = options.some(({ value }) => value === valueIn(effect, field));
    if (type === "choice" && field !== "target" && !offered) {
      Object.assign(effect, { [field]: undefined });
    }
  }
  const blank = !controls.some(({ type, field }) => type === "number" && valueIn(draft, field));
  const values = controlsOf(effect, spot).map(({ field, first, required }) => [
    field,
    valueIn(effect, field) ?? (required || blank ? (first ?? undefined) : undefined),
  ]);
  return { op, ...Object.fromEntries(values) };
}

function filledAbility(ability: AbilityFields, moment: Moment, words: Vocabulary): AbilityFields {
  const effects: EffectFields[] = [];
  const spot = { moment, earlier: effects, words };
  for (const effect of ability.effects) effects.push(filledEffect(effect, spot));
  if (effects.every(({ op }) => words.costs.includes(op))) {
    effects.push(filledEffect({ op: words.first_effect }, spot));
  }
  const opening = { when: moment.when, once: (moment.once && ability.once) || undefined };
  const test = ability.condition?.test ?? "";
  if (!moment.tests.includes(test)) return { ...opening, effects };
  const first = words.test_tags[test];
  const condition = first ? { test, tags: ability.condition?.tags ?? first } : { test };
  return { ...opening, condition, effects };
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
  const { id, name, kind, tags, picture, flavour, bases = [] } = draft;
  const form = formOf(draft, words);
  const card: CardFields = { id, name, kind, tags, picture, flavour };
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
