import type { CardFields } from "../../../schemas/cardsets";
import { Unsaved } from "../../../shelf/unsaved";

export interface CardDraft {
  set: string;
  /** What the editor was opened with. */
  first: CardFields;
  card: CardFields;
  /** The id under which this very card was sent, if it was. */
  edit?: string;
}

/** Cards that were neither saved nor thrown away. */
export const cardDrafts = new Unsaved<CardDraft>("card-drafts");

/** Opening the same card again, or another new one, finds its draft. */
export function slotOf(set: string, { id, name = "" }: CardFields): string {
  return `${set} ${id ?? `new ${name}`}`;
}
