// Generated from Python by `make types`.

export interface Exported {
  CampaignView?: CampaignView;
  SeatAnswer?: SeatAnswer;
}
/**
 * `GET /_page/shelf/night`.
 */
export interface CampaignView {
  step: number;
  nights_won: number;
  decks: DeckView[];
  difficulties: DifficultyView[];
  run: RunView | null;
  deck_kept: boolean;
  faces: CardFace[];
}
/**
 * A starting deck.
 */
export interface DeckView {
  id: string;
  cards: {
    [k: string]: number;
  };
  wins_needed: number;
}
/**
 * One of the difficulties, from the easiest.
 */
export interface DifficultyView {
  open: boolean;
  charms: {
    [k: string]: number;
  };
}
/**
 * A run, under way or finished.
 */
export interface RunView {
  id: string;
  role: "dreamweaver" | "nightmareweaver";
  difficulty: number;
  status: "playing" | "won" | "lost";
  dreams_won: number;
  dreams: number;
  forgiven: boolean;
  cards: {
    [k: string]: number;
  };
  keepsakes: string[];
  houses: HouseView[];
  table: string | null;
  latest: LatestDuel | null;
  offer: OfferView | null;
  opened_deck: string | null;
  opened_difficulty: number | null;
}
/**
 * One house on the map.
 */
export interface HouseView {
  street: number;
  place: number;
  x: number;
  y: number;
  rival: string;
  name: string;
  state: "won" | "open" | "ahead" | "passed";
  prize: ("bundle" | "keepsake" | "removal") | null;
  keepsake: string | null;
  twist: string | null;
  charms: string[];
  cards: string[];
  bot: string;
}
/**
 * How the run's latest duel ended.
 */
export interface LatestDuel {
  street: number;
  place: number;
  result: "won" | "lost" | "drawn";
}
/**
 * A reward that waits to be picked, or left.
 */
export interface OfferView {
  prize: "bundle" | "keepsake" | "removal";
  choices: ChoiceView[];
  again: boolean;
}
/**
 * A bundle, a keepsake or a card to remove, with the cards to show for it.
 */
export interface ChoiceView {
  id: string;
  cards: string[];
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
 * The player's seat at a run's table.
 */
export interface SeatAnswer {
  code: string;
  token: string;
}
