// What every part of the board is given.
import type { BoardProps, Seen } from "../../game";
import type {
  Animal,
  BedtimeAction,
  BedtimeEvent,
  BedtimeOutcome,
  BedtimeView,
  Thing,
} from "../../schemas/bedtime";
import { t } from "../../words";

export type NightProps = BoardProps<BedtimeView, BedtimeAction, BedtimeEvent, BedtimeOutcome>;
export type NightSnapshot = Seen<BedtimeView, BedtimeAction, BedtimeEvent, BedtimeOutcome>;

/** A listed action or control, and the seat on this device that it is listed for. */
export interface Offer {
  action: BedtimeAction;
  seat: number | null;
}

export interface Night {
  view: BedtimeView;
  offers: Offer[];
  /** Taps are ignored just now. */
  resting: boolean;
  play(offer: Offer | undefined): void;
  isBot(seat: number): boolean;
  isAway(seat: number): boolean;
  /** This device does the talking for that seat, so that one room hears one voice. */
  speaksFor(seat: number): boolean;
}

export const ANIMALS: Animal[] = [
  "bear",
  "bunny",
  "fox",
  "mouse",
  "panda",
  "elephant",
  "frog",
  "koala",
];

/** In the order of their layers, from the back. */
export const THINGS: Thing[] = ["bottoms", "top", "slippers", "toy", "toothbrush"];

export function offersOf(snapshots: NightSnapshot[]): Offer[] {
  return snapshots.flatMap(({ actions, controls, seat }) =>
    [...actions, ...controls].map((action) => ({ action, seat })),
  );
}

/** The first offer whose action has all these fields. */
export function offered(offers: Offer[], wanted: Partial<BedtimeAction>): Offer | undefined {
  const fields = Object.entries(wanted);
  return offers.find(({ action }) =>
    fields.every(([field, value]) => action[field as keyof BedtimeAction] === value),
  );
}

export function animalAt(view: BedtimeView, seat: number | null): Animal {
  return view.sleepers[seat ?? 0]?.animal ?? "bear";
}

export function animalName(animal: Animal): string {
  return t(`bedtime-animal-${animal}`);
}

/** The parameters of a message about the animal in this seat. */
export function about(view: BedtimeView, seat: number | null) {
  const animal = animalAt(view, seat);
  return { animal: animalName(animal), gender: t("bedtime-gender", { animal }) };
}
