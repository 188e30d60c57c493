// A deck's strength in a word, so that a family can pick a fair match.
import { Star } from "lucide-preact";
import { requestJson } from "../../../connection";
import type { LoadoutProps } from "../../../game";
import type { DeckStrength } from "../../../schemas/lab";
import { callJson } from "../../../shelf/api";
import { useLoaded } from "../../../shelf/parts/loaded";
import { t } from "../../../words";
import type { Deck } from "./deck";
import "./strength.css";

type Word = DeckStrength["strength"];

const WORDS: Word[] = ["gentle", "steady", "strong", "fierce"];

export function Strength({ word }: { word: Word | undefined }) {
  if (!word) return null;
  return (
    <span class="shop-strength" data-word={word} title={t(`strength-${word}.about`)}>
      <span aria-hidden="true">
        {WORDS.map((each, place) => (
          <Star key={each} data-lit={place <= WORDS.indexOf(word)} />
        ))}
      </span>
      <span class="sr-only">{t("strength-label")} </span>
      {t(`strength-${word}`)}
    </span>
  );
}

export function useReadyStrengths(): Record<string, Word> {
  const words = useLoaded<Record<string, Word>>(() => requestJson("_page/decks/strengths"), "all");
  return words.value ?? {};
}

/** Of a legal deck on the shelf. Bots play it, so an edit is first given `delayMs` to settle. */
export function useStrength({ cards, set }: Deck, legal = true, delayMs = 0) {
  const load = (signal: AbortSignal) =>
    callJson<DeckStrength>("decks/strength", { json: { cards, set }, signal });
  return useLoaded(legal ? load : null, JSON.stringify([cards, set]), null, delayMs);
}

export function OwnStrength({ deck }: { deck: Deck }) {
  return <Strength word={useStrength(deck).value?.strength} />;
}

/** Of the deck that someone has brought. The server tells the word, and never the list. */
export function SeatStrength({ snapshot, table, person }: Omit<LoadoutProps, "bring">) {
  const path = `_page/tables/${snapshot.code}/decks/${person.id}/strength`;
  const load = async (signal: AbortSignal): Promise<DeckStrength> =>
    (await table.request(path, { signal })).json();
  // Two lists may have one label, so any change to the lobby asks again.
  const { value } = useLoaded(load, JSON.stringify([path, person.kit]), snapshot.version);
  return <Strength word={value?.strength} />;
}
