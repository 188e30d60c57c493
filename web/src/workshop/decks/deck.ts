import { useMemo } from "preact/hooks";
import { randomId } from "../../connection";
import { byId, type Faces, useFaces } from "../../duel/cards";
import { go } from "../../route";
import type { CardFace } from "../../shapes/duel";
import type { ShelfDeck } from "../../shapes/workshop";
import { t } from "../../words";
import { inKindOrder } from "../catalogue/filter";
import { change, useSet } from "../shelf/api";

export type Counts = Record<string, number>;
export type Deck = Pick<ShelfDeck, "name" | "cards" | "set">;

/** As many as the server keeps of one card. The rules allow fewer, and it says so. */
export const MOST_COPIES = 99;

export function sizeOf(cards: Counts): number {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

export function nameOf({ name }: { name: string }): string {
  return name || t("shop-deck-untitled");
}

export function withCount(cards: Counts, id: string, count: number): Counts {
  const { [id]: _, ...others } = cards;
  return count > 0 ? { ...cards, [id]: Math.min(count, MOST_COPIES) } : others;
}

export function facesIn(cards: Counts, faces: Faces): CardFace[] {
  return [...faces.values()].filter(({ id }) => cards[id]).sort(inKindOrder);
}

/** The art of its strongest cards. */
export function coverOf(cards: Counts, faces: Faces | null): string[] {
  const might = ({ atk, hp }: CardFace) => (atk ?? 0) + (hp ?? 0);
  const held = faces ? facesIn(cards, faces) : [];
  return held.sort((a, b) => might(b) - might(a)).map(({ picture }) => picture);
}

/** The cards that a deck built with this set may hold. */
export function usePool(set: string | null): Faces | null {
  const builtIn = useFaces();
  const own = useSet(set).value;
  return useMemo(() => (set ? (own ? byId(own.faces) : null) : builtIn), [set, own, builtIn]);
}

export async function startDeck(deck: Deck): Promise<void> {
  const id = randomId();
  await change(`decks/${id}`, { method: "PUT", json: deck });
  go(`decks/${id}`);
}
