import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DuelAction, DuelView } from "../../../schemas/duel";
import type { Cast } from "../types";
import type { Offer, Selection, Spot } from "./moves";

/** What is open over the board. */
export type Opened =
  | { sheet: "zoom"; handle: number }
  | { sheet: "limbo" | "seen" | "standing"; seat: number }
  | { sheet: "log" }
  | { sheet: "which"; actions: DuelAction[] };

/** What every part of the board draws from, and how it reports a tap. */
export interface Play extends Cast {
  view: DuelView;
  actions: DuelAction[];
  selection: Selection | null;
  offers: Offer[];
  /** The spot that a hint or the guide points at. */
  pointed: Spot | null;
  select(selection: Selection | null): void;
  tap(spot: Spot, handle?: number): void;
  act(action: DuelAction): Promise<void>;
  open(sheet: Opened | null): void;
  startDrag(event: PointerEvent, handle: number): void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("A part of the duel's board is drawn outside it");
  return play;
}
