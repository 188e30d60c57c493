import type { BoardProps } from "../../game";
import type { CardFace, DuelAction, DuelEvent, DuelOutcome, DuelView } from "../../schemas/duel";

export type DuelProps = BoardProps<DuelView, DuelAction, DuelEvent, DuelOutcome>;
export type Logged = DuelEvent & { n: number };

/** Turns the ids and seats in a view into what people call them. */
export interface Cast {
  face(id: string): CardFace;
  nameOf(seat: number): string;
  /** A picture of whoever sits there, if they have one of their own. */
  portraitOf?(seat: number): string | undefined;
}
