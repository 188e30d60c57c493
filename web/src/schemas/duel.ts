// Generated from Python by `make types`.

export type DuelAction = PlayAction | EvolveAction | UseAction | AttackAction | ChooseAction | PlainAction;
export type DuelEvent =
  | StartEvent
  | RedrawEvent
  | TurnEvent
  | DrawEvent
  | PlayEvent
  | SetTrapEvent
  | EvolveEvent
  | AbilityEvent
  | CardEvent
  | AttackEvent
  | HealthEvent
  | BoostEvent
  | HitEvent
  | UndoHitEvent
  | LuckEvent
  | ControlEvent
  | LookEvent
  | LimboEvent
  | ToHandEvent
  | SeatEvent
  | OverEvent;

export interface Exported {
  CardFace?: CardFace;
  DuelAction?: DuelAction;
  DuelEvent?: DuelEvent;
  DuelOutcome?: DuelOutcome;
  DuelView?: DuelView;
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
 * Plays a card from the hand.
 */
export interface PlayAction {
  type: "place" | "equip" | "field" | "trick" | "set_trap";
  mark: string;
  card: number;
  target: number | null;
}
/**
 * Plays a result on its bases, with the Trick that it needs.
 */
export interface EvolveAction {
  type: "upgrade" | "morph" | "fuse";
  mark: string;
  card: number;
  trick: number;
  bases: number[];
}
/**
 * Uses a creature's ability by choice.
 */
export interface UseAction {
  type: "use";
  mark: string;
  card: number;
  target: number | null;
}
/**
 * Attacks, which ends the turn.
 */
export interface AttackAction {
  type: "attack";
  mark: string;
  card: number;
  target: number | null;
}
/**
 * Answers a choice.
 */
export interface ChooseAction {
  type: "choose";
  mark: string;
  card: number | null;
}
/**
 * `end_turn` is an action, and the rest are controls. `skip` is the host's.
 */
export interface PlainAction {
  type: "end_turn" | "concede" | "take_back" | "allow_take_back" | "refuse_take_back" | "skip";
  mark: string;
}
/**
 * The duel starts. This event and those of the deal come with the first move.
 */
export interface StartEvent {
  type: "start";
  first: number;
  dreamweaver: number;
  decks: number[];
}
/**
 * An opening hand with no Monster is shown and shuffled back.
 */
export interface RedrawEvent {
  type: "redraw";
  seat: number;
  ids: string[];
}
/**
 * A turn starts.
 */
export interface TurnEvent {
  type: "turn";
  seat: number;
  turn: number;
}
/**
 * A seat draws cards.
 */
export interface DrawEvent {
  type: "draw";
  seat: number;
  count: number;
  cards?: CardRef[];
}
/**
 * One copy of a card.
 */
export interface CardRef {
  handle: number;
  id: string;
  owner: number;
}
/**
 * A card is played face up.
 */
export interface PlayEvent {
  type: "play";
  seat: number;
  card: CardRef;
  origin: "hand" | "limbo" | "token";
  zone: "creature" | "equip" | "field" | "trick";
  target: CardRef | null;
  was?: number;
}
/**
 * A Trap is set. Only its owner is told `id` and `was`.
 */
export interface SetTrapEvent {
  type: "set_trap";
  seat: number;
  handle: number;
  id?: string;
  was?: number;
}
/**
 * A result is laid on its bases.
 */
export interface EvolveEvent {
  type: "evolve";
  seat: number;
  by: "upgrade" | "morph" | "fuse";
  card: CardRef;
  trick: CardRef;
  bases: CardRef[];
  was?: number;
}
/**
 * A creature's, Equip's, Field's or lasting Trick's ability starts.
 */
export interface AbilityEvent {
  type: "ability";
  seat: number;
  card: CardRef;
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
}
/**
 * Something happens to one card.
 *
 * A Trap springs; a creature falls asleep, starts to rest, or has its attack stopped; a token
 * vanishes; a standing card comes into force.
 */
export interface CardEvent {
  type: "spring" | "sleep" | "rest" | "blocked" | "vanish" | "standing";
  card: CardRef;
}
/**
 * An attack is declared. No target means the Weaver.
 */
export interface AttackEvent {
  type: "attack";
  seat: number;
  card: CardRef;
  target: CardRef | null;
}
/**
 * A creature loses or regains HP.
 */
export interface HealthEvent {
  type: "damage" | "heal";
  card: CardRef;
  amount: number;
  hp: number;
}
/**
 * A creature gets a one-off bonus.
 */
export interface BoostEvent {
  type: "boost";
  card: CardRef;
  bonus: Bonus;
}
/**
 * What one card adds to a creature.
 */
export interface Bonus {
  source: string;
  atk: number;
  hp: number;
  armor: number;
  trait: ("hunter" | "pierce" | "guard" | "stealth" | "ward" | "bound") | null;
  lasts: "standing" | "turn" | "stays";
}
/**
 * A Weaver takes a direct hit.
 */
export interface HitEvent {
  type: "hit";
  seat: number;
  hits: number;
  cause: "attack" | "pierce" | "effect" | "empty_deck";
}
/**
 * A direct hit is taken off a Weaver.
 */
export interface UndoHitEvent {
  type: "undo_hit";
  seat: number;
  hits: number;
}
/**
 * A coin is flipped or a die is rolled.
 */
export interface LuckEvent {
  type: "flip" | "roll";
  seat: number;
  face: number;
}
/**
 * A creature moves to this seat's row.
 */
export interface ControlEvent {
  type: "control";
  seat: number;
  card: CardRef;
  borrowed: boolean;
}
/**
 * A seat looks at the other's hand.
 */
export interface LookEvent {
  type: "look";
  seat: number;
  ids?: string[];
}
/**
 * A card goes to Limbo.
 */
export interface LimboEvent {
  type: "limbo";
  card: CardRef;
  origin: "deck" | "hand" | "creature" | "equip" | "field" | "trick" | "trap" | "limbo";
  cause: "knocked_out" | "removed" | "followed" | "spent" | "expired" | "stopped";
}
/**
 * A card goes to a hand in the open.
 */
export interface ToHandEvent {
  type: "to_hand";
  card: CardRef;
  origin: "deck" | "limbo" | "creature";
  now?: number;
}
/**
 * Something happens to a seat that involves no card.
 */
export interface SeatEvent {
  type: "found_nothing" | "step_cap" | "take_back_asked" | "take_back_refused" | "took_back" | "skipped" | "conceded";
  seat: number;
}
/**
 * The duel ends.
 */
export interface OverEvent {
  winner: number | null;
  ending: "hits" | "empty_deck" | "conceded" | "turn_limit" | "unsolved" | "time";
  turns: number;
  type: "over";
}
/**
 * How a duel ended. A draw has no winner.
 */
export interface DuelOutcome {
  winner: number | null;
  ending: "hits" | "empty_deck" | "conceded" | "turn_limit" | "unsolved" | "time";
  turns: number;
}
/**
 * The duel as one seat or a watcher sees it.
 */
export interface DuelView {
  seat: number | null;
  turn: number;
  active: number;
  waiting_on: number | null;
  first: number;
  dreamweaver: number;
  sides: SideView[];
  field: CardRef | null;
  hand: HandCard[];
  resolving: CardRef[];
  choice: ChoiceView | null;
  attacks: AttackPreview[];
  clock: ClockView | null;
  direct_hit_open: boolean;
  take_back_asked: boolean;
  tricks_per_turn: number | null;
}
/**
 * What all may see of one player.
 */
export interface SideView {
  role: "dreamweaver" | "nightmareweaver";
  hits: number;
  deck: number;
  hand: number;
  creatures: CreatureView[];
  traps: TrapView[];
  tricks: LastingView[];
  limbo: CardRef[];
  redraws: string[][];
  standing: CardRef[];
  seen: string[];
  used_up: string[];
}
/**
 * A creature in the row, with its bonuses counted in.
 */
export interface CreatureView {
  handle: number;
  id: string;
  owner: number;
  seat: number;
  slot: number;
  atk: number;
  hp: number;
  max_hp: number;
  armor: number;
  traits: ("hunter" | "pierce" | "guard" | "stealth" | "ward" | "bound")[];
  bonuses: Bonus[];
  equips: CardRef[];
  under: string[];
  off_side: boolean;
  resting: boolean;
  asleep: boolean;
  rests_through: number;
  sleeps_through: number;
  arrived_this_turn: boolean;
  borrowed: boolean;
  cannot_attack: RefusalJson | null;
  cannot_use: RefusalJson | null;
}
/**
 * A refusal as the API sends it. Its sentence is the message `refusal-<code>`.
 */
export interface RefusalJson {
  code: string;
  params: {
    [k: string]: string | number | Message;
  };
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
 * A Trap that is set.
 */
export interface TrapView {
  handle: number;
  id: string | null;
}
/**
 * A lasting Trick in play.
 */
export interface LastingView {
  handle: number;
  id: string;
  owner: number;
  turns_left: number;
}
/**
 * A card in the viewer's hand.
 */
export interface HandCard {
  handle: number;
  id: string;
  owner: number;
  refusal: RefusalJson | null;
  needs: Need[];
}
/**
 * One ingredient of an Upgrade, Morph or Fusion.
 */
export interface Need {
  id: string;
  status: "ready" | "just_arrived" | "in_hand" | "missing";
}
/**
 * A question that the duel waits on.
 */
export interface ChoiceView {
  seat: number;
  source: string;
  zone: "creature" | "equip" | "deck" | "limbo" | "hand" | "opponent_hand";
  prompt: string;
  options: CardRef[];
}
/**
 * What a listed attack does if no Trap or ability steps in.
 */
export interface AttackPreview {
  attacker: number;
  target: number | null;
  damage: number;
  knocks_out: boolean;
  direct_hit: boolean;
  rests: boolean;
}
/**
 * Each seat's time in ms, as of the last input. The running one ends at the deadline.
 */
export interface ClockView {
  left: number[];
  running: number | null;
}
