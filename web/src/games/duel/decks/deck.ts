import { useMemo } from "preact/hooks";
import { randomId } from "../../../connection";
import { go } from "../../../route";
import type { Finding } from "../../../schemas/decks";
import type { CardFace } from "../../../schemas/duel";
import type { ShelfDeck, ShelfView } from "../../../schemas/shelf";
import { callJson, change, useSet } from "../../../shelf/api";
import { language, t } from "../../../words";
import { byId, type Faces, useFaces } from "../cards";
import { inKindOrder } from "../catalogue/filter";

export type Counts = Record<string, number>;
export type Deck = Pick<ShelfDeck, "name" | "cards" | "set">;

/** As many as the server keeps of one card. The rules allow fewer, and it says so. */
export const MOST_COPIES = 99;

export function sizeOf(cards: Counts): number {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

export function countsOf(ids: string[]): Counts {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return Object.fromEntries(counts);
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

/** The names of the decks that would lose this card of a set, or any of its cards. */
export async function decksHolding(set: string, card?: string): Promise<string[]> {
  const { decks } = await callJson<ShelfView>("shelf");
  const holds = (deck: ShelfDeck) => (card ? card in deck.cards : deck.needs_set);
  return decks.filter((deck) => deck.set === set && holds(deck)).map(nameOf);
}

/** Names them in a warning before deleting. */
export function heldIn(decks: string[]): string {
  const names = new Intl.ListFormat(language()).format(decks);
  return decks.length ? t("shop-held-in", { count: decks.length, decks: names }) : "";
}

/** Says that a deck's card is in its set no more. */
export function goneLine({ unknown }: Finding): string {
  return t("shop-card-left-out", { card: unknown?.name ?? "", count: unknown?.count ?? 0 });
}

let unanswered: { json: string; id: string } | undefined;

/** Tried again after a lost answer, it opens the deck that the first try made. */
export async function startDeck(deck: Deck): Promise<void> {
  const json = JSON.stringify(deck);
  if (unanswered?.json !== json) unanswered = { json, id: randomId() };
  const { id } = unanswered;
  await change(`decks/${id}`, { method: "PUT", json: deck }, id);
  unanswered = undefined;
  go(`decks/${id}`);
}
