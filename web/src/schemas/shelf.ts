// Generated from Python by `make types`.

export interface Exported {
  CardSaved?: CardSaved;
  KeptTournament?: KeptTournament;
  PictureView?: PictureView;
  SetImported?: SetImported;
  SetView?: SetView;
  SharedDeck?: SharedDeck;
  ShelfView?: ShelfView;
}
/**
 * The answer to saving a card, which a clash may have made into a new one.
 */
export interface CardSaved {
  id: string;
  name: string;
  forked: boolean;
  picture_lost: boolean;
}
/**
 * A result, for the page.
 */
export interface KeptTournament {
  format: 1;
  game: string;
  pairing: string;
  finished_at: number;
  name: string;
  rank: number;
  players: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  podium: Placing[];
  id: string;
  version: number;
}
/**
 * One line of the final standings.
 */
export interface Placing {
  name: string;
  points: number;
}
/**
 * A picture, for the page.
 */
export interface PictureView {
  id: string;
  title: string;
  url: string;
}
/**
 * The answer to importing a set's file.
 */
export interface SetImported {
  name: string;
  size: number;
  notes: Finding[];
}
/**
 * A problem or a note.
 */
export interface Finding {
  line: number | null;
  message: string;
  words: Message;
  unknown?: Unknown;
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
 * A line whose card or count its owner must pick.
 */
export interface Unknown {
  name: string;
  count: number;
  nearest: string[];
  count_unclear?: boolean;
}
/**
 * A card set, whole.
 */
export interface SetView {
  id: string;
  version: number;
  name: string;
  cards: CardFields[];
  faces: CardFace[];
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
 * A deck, for whoever has its link.
 */
export interface SharedDeck {
  name: string;
  cards: {
    [k: string]: number;
  };
  faces: CardFace[];
  gone: Finding[];
}
/**
 * All that is on a shelf.
 */
export interface ShelfView {
  decks: ShelfDeck[];
  sets: SetSummary[];
  packs: PackView[];
}
/**
 * A deck, judged by its card set as that is today.
 */
export interface ShelfDeck {
  id: string;
  version: number;
  share: string;
  name: string;
  cards: {
    [k: string]: number;
  };
  set: string | null;
  needs_set: boolean;
  gone: Finding[];
  problems: Finding[];
  advice: Finding[];
  text: string;
}
/**
 * A card set, for lists.
 */
export interface SetSummary {
  id: string;
  name: string;
  size: number;
  origin: string;
  edition: string;
  copied: boolean;
  pictures: string[];
}
/**
 * A pack, for the page.
 */
export interface PackView {
  id: string;
  version: number;
  name: string;
  edition: string;
  pictures: PictureView[];
}
