// Generated from Python by `make types`.

export interface Exported {
  Chances?: Chances;
  Hint?: Hint;
  TurningPoint?: TurningPoint;
}
/**
 * How a saved duel stood on each board of its replay.
 */
export interface Chances {
  percent: number[];
  levels: string[];
}
/**
 * The move that the coach would make in a player's seat.
 */
export interface Hint {
  action: PlayAction | EvolveAction | UseAction | AttackAction | ChooseAction | PlainAction;
  reason: Reason;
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
 * Why a move is good. The message `coach-why-KIND` says it, given the other fields.
 */
export interface Reason {
  kind:
    | "wins"
    | "wins-unless-trapped"
    | "stops-last-hit"
    | "hit"
    | "knock-out-base"
    | "knock-out"
    | "leads-to-hit"
    | "leads-to-knock-out"
    | "leads-to-result"
    | "stops-hit"
    | "saves"
    | "result"
    | "prepares"
    | "takes-over"
    | "removes"
    | "undoes-hit"
    | "sleep"
    | "searches"
    | "draws"
    | "damage"
    | "creature"
    | "stronger"
    | "tougher"
    | "weakens"
    | "trap"
    | "gamble"
    | "only-move"
    | "waits"
    | "best-chance";
  card?: string;
  other?: string;
  amount?: number;
  by?: string;
}
/**
 * A move that decided much. A `swing` is one that was no mistake.
 */
export interface TurningPoint {
  kind: "missed-win" | "mistake" | "swing";
  step: number;
  turn: number;
  seat: number;
  points: number;
  mistake: Mistake | null;
}
/**
 * What was played, and what would have been better.
 */
export interface Mistake {
  played: PlayAction | EvolveAction | UseAction | AttackAction | ChooseAction | PlainAction;
  better: ShownMove[];
  reason: Reason;
}
/**
 * A move with the board that it is made on, which gives its cards their names.
 */
export interface ShownMove {
  view: DuelView;
  action: PlayAction | EvolveAction | UseAction | AttackAction | ChooseAction | PlainAction;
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
 * One copy of a card.
 */
export interface CardRef {
  handle: number;
  id: string;
  owner: number;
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
