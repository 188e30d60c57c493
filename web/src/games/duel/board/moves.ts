// Pairs each listed action with the place on the board that makes it. No rule is judged here.
import type { CardRef, CreatureView, DuelAction, DuelView } from "../../../schemas/duel";

/** A place that can be tapped, as in the `data-spot` attribute. */
export type Spot = string;

export const FIELD: Spot = "field";
export const END_TURN: Spot = "end-turn";
/** The button beside a picked card. */
export const PLAY_BUTTON: Spot = "play-button";
export const cardSpot = (handle: number): Spot => `card:${handle}`;
export const weaverSpot = (seat: number): Spot => `weaver:${seat}`;
export const slotSpot = (seat: number, slot: number): Spot => `slot:${seat}:${slot}`;
export const trapSpot = (seat: number, slot: number): Spot => `trap:${seat}:${slot}`;
export const limboSpot = (seat: number): Spot => `limbo:${seat}`;
export const standingSpot = (seat: number): Spot => `standing:${seat}`;
export const deckSpot = (seat: number): Spot => `deck:${seat}`;

export const SLOTS = [0, 1, 2];

export interface Selection {
  handle: number;
  /** A creature's ability is being aimed, and not its attack. */
  using?: boolean;
}

export interface Offer {
  action: DuelAction;
  spots: Spot[];
  /** It matters which spot is picked. Any other offer also gets a button. */
  aimed: boolean;
}

export function creatureOf(view: DuelView, handle: number | null): CreatureView | undefined {
  return view.sides.flatMap((side) => side.creatures).find((card) => card.handle === handle);
}

/** Any card whose face the viewer can see. */
export function cardOf(view: DuelView, handle: number | null): CardRef | undefined {
  const inPlay = view.sides.flatMap(({ creatures, tricks, traps }, owner) => [
    ...creatures,
    ...creatures.flatMap((creature) => creature.equips),
    ...tricks,
    ...traps.flatMap(({ handle, id }) => (id ? [{ handle, id, owner }] : [])),
  ]);
  const cards = [...view.hand, ...inPlay, view.field, ...(view.choice?.options ?? [])];
  return cards.find((card) => card?.handle === handle) ?? undefined;
}

/**
 * The actions that start from this card. An Upgrade starts from its result, or from any copy of
 * its Trick, though the action names only one.
 */
export function actionsFrom(view: DuelView, actions: DuelAction[], handle: number): DuelAction[] {
  const idOf = (held: number) => view.hand.find((card) => card.handle === held)?.id ?? held;
  return actions.filter(
    (action) =>
      action.type !== "choose" &&
      (("card" in action && action.card === handle) ||
        ("trick" in action && idOf(action.trick) === idOf(handle))),
  );
}

export function spotsOf(view: DuelView, action: DuelAction): Spot[] {
  const seat = view.seat ?? 0;
  const side = view.sides[seat];
  if ("bases" in action) return action.bases.map(cardSpot);
  if ("target" in action && action.target !== null) return [cardSpot(action.target)];
  switch (action.type) {
    case "attack":
      return [weaverSpot(1 - seat)];
    case "place": {
      const free = SLOTS.find((slot) => !side?.creatures.some((card) => card.slot === slot));
      return [slotSpot(seat, free ?? 0)];
    }
    case "set_trap":
      return [trapSpot(seat, side?.traps.length ?? 0)];
    case "field":
      return [FIELD];
    case "choose":
      return action.card === null ? [] : [cardSpot(action.card)];
    default:
      return [];
  }
}

export function offersFor(
  view: DuelView,
  actions: DuelAction[],
  selection: Selection | null,
): Offer[] {
  const open = view.choice
    ? actions.filter((action) => action.type === "choose")
    : actionsFrom(view, actions, selection?.handle ?? -1).filter(
        (action) => (action.type === "use") === Boolean(selection?.using),
      );
  // Among several Fusions, a base that all of them share would not tell which is meant.
  const telling = (action: DuelAction) => {
    const spots = spotsOf(view, action);
    const own = spots.filter((spot) => !open.every((other) => spotsOf(view, other).includes(spot)));
    return own.length ? own : spots;
  };
  return open.map((action) => ({
    action,
    spots: telling(action),
    aimed:
      action.type === "choose" ||
      ("bases" in action && open.length > 1) ||
      ("target" in action && action.target !== null),
  }));
}

export function actionsAt(offers: Offer[], spot: Spot): DuelAction[] {
  return offers.filter(({ spots }) => spots.includes(spot)).map(({ action }) => action);
}

/** The next thing to tap on the way to making this action. */
export function nextSpot(view: DuelView, action: DuelAction, selection: Selection | null): Spot {
  if (!("card" in action)) return END_TURN;
  if (action.card !== null && action.card !== selection?.handle) return cardSpot(action.card);
  return (action.type !== "set_trap" && spotsOf(view, action)[0]) || PLAY_BUTTON;
}

export function previewOf(view: DuelView, action: DuelAction | undefined) {
  if (action?.type !== "attack") return undefined;
  const { card, target } = action;
  return view.attacks.find((attack) => attack.attacker === card && attack.target === target);
}

/** Whether this action would end the turn and leave a direct hit untaken. */
export function passesUpHit(view: DuelView, action: DuelAction): boolean {
  const endsTurn = action.type === "end_turn" || action.type === "attack";
  return view.direct_hit_open && endsTurn && !previewOf(view, action)?.direct_hit;
}
