// Generated from Python by `make types`.

export interface Exported {
  CardFields?: CardFields;
  Preview?: Preview;
  Vocabulary?: Vocabulary;
}
/**
 * A `CardRecord` as JSON. A card that is not saved yet has no id.
 */
export interface CardFields {
  id?: string;
  name?: string;
  kind: "monster" | "dreamweaver" | "human" | "shadow" | "equip" | "field" | "trick" | "trap";
  side?: "neutral" | "dream" | "nightmare";
  tags?: string[];
  atk?: number;
  hp?: number;
  evolves_by?: "upgrade" | "morph" | "fuse";
  bases?: string[];
  enables?: "upgrade" | "morph" | "fuse";
  lasting?: boolean;
  equips_enemy?: boolean;
  token?: boolean;
  abilities?: AbilityFields[];
  as_equip?: AbilityFields[];
  picture?: string;
  flavour?: string;
}
/**
 * An `Ability` as JSON.
 */
export interface AbilityFields {
  when:
    | "play"
    | "always"
    | "use"
    | "turn_start"
    | "attacks"
    | "attacked"
    | "damaged"
    | "defeated"
    | "opponent_trick"
    | "arrives"
    | "weaver_hit";
  once?: boolean;
  condition?: ConditionFields;
  effects: EffectFields[];
}
/**
 * A `Condition` as JSON.
 */
export interface ConditionFields {
  test: string;
  tags?: string[];
}
/**
 * An `Effect` as JSON.
 */
export interface EffectFields {
  op: string;
  target?: string;
  tags?: string[];
  max_hp?: number;
  amount?: number;
  atk?: number;
  hp?: number;
  armor?: number;
  trait?: string;
  stays?: boolean;
  player?: string;
  kind?: "monster" | "dreamweaver" | "human" | "shadow" | "equip" | "field" | "trick" | "trap";
  cards?: string[];
  per?: string;
  per_tags?: string[];
  up_to?: number;
  on?: string;
}
/**
 * A card as it would be printed, and its first mistake.
 */
export interface Preview {
  face: CardFace | null;
  fault: Fault | null;
}
/**
 * A card as printed, in one language.
 */
export interface CardFace {
  id: string;
  name: string;
  kind: "monster" | "dreamweaver" | "human" | "shadow" | "equip" | "field" | "trick" | "trap";
  kind_name: string;
  side: "neutral" | "dream" | "nightmare";
  tags: string[];
  tag_names: string[];
  atk: number | null;
  hp: number | null;
  text: string[];
  evolves_by: ("upgrade" | "morph" | "fuse") | null;
  bases: string[];
  enables: ("upgrade" | "morph" | "fuse") | null;
  lasting: boolean;
  equippable: boolean;
  token: boolean;
  flavour: string;
  picture: string;
  custom: boolean;
}
/**
 * A mistake in one field of a card.
 */
export interface Fault {
  field: string;
  problem: Message;
}
/**
 * A sentence that each reader puts into their own language.
 */
export interface Message {
  id: string;
  params: {
    [k: string]: string | number | Message;
  };
}
/**
 * Everything that the card editor may offer.
 */
export interface Vocabulary {
  moments: {
    [k: string]: Moment[];
  };
  cards: CardForm[];
  effects: {
    [k: string]: Control[];
  };
  first_effect: string;
  costs: string[];
  lucky: string[];
  first_bases: string[];
  chosen_targets: string[];
  test_tags: {
    [k: string]: string[];
  };
  tag_names: {
    [k: string]: string;
  };
  limits: CardLimits;
}
/**
 * What an ability may say, given its card's kind and its trigger.
 */
export interface Moment {
  when:
    | "play"
    | "always"
    | "use"
    | "turn_start"
    | "attacks"
    | "attacked"
    | "damaged"
    | "defeated"
    | "opponent_trick"
    | "arrives"
    | "weaver_hit";
  repeats: boolean;
  once: boolean;
  ops: string[];
  targets: string[];
  targets_after_pick: string[];
  tests: string[];
}
/**
 * The parts of a card whose fields are as `match` says. Null matches any empty value.
 */
export interface CardForm {
  match: {
    [k: string]: string | boolean | null;
  };
  fields: {
    [k: string]: number | boolean | null;
  };
  bases: number;
  slots: {
    [k: string]: SlotForm;
  };
}
/**
 * What one of a card's lists of abilities may hold.
 */
export interface SlotForm {
  kind: ("monster" | "dreamweaver" | "human" | "shadow" | "equip" | "field" | "trick" | "trap") | "standing";
  triggers: (
    | "play"
    | "always"
    | "use"
    | "turn_start"
    | "attacks"
    | "attacked"
    | "damaged"
    | "defeated"
    | "opponent_trick"
    | "arrives"
    | "weaver_hit"
  )[];
  most: number;
  adds: string[];
}
/**
 * One field of an effect in the editor's form. See `vocabulary.Field`.
 */
export interface Control {
  field: string;
  label: string;
  type: "choice" | "number" | "several" | "limit" | "switch";
  required: boolean;
  first: string | number | null;
  options: Option[];
  only: string[];
  unset: string;
  tokens: boolean;
  min: number;
  max: number;
  conditions: {
    [k: string]: string[];
  };
  unless: string | null;
}
/**
 * One value of a choice.
 */
export interface Option {
  value: string;
  label: string | Message;
  conditions: {
    [k: string]: string[];
  };
}
/**
 * The most that a card may have of each thing.
 */
export interface CardLimits {
  name: number;
  flavour: number;
  stat: number;
  effects: number;
  tags: number;
  tag_length: number;
}
