import { useEffect, useRef } from "preact/hooks";
import type { PageProps } from "../../game";
import type { ShelfDeck } from "../../schemas/shelf";
import { useShelf } from "../../shelf/api";
import { TakeShelf } from "../../shelf/Moving";
import { Waiting } from "../../shelf/parts/Findings";
import { Screen } from "../../ui";
import { t } from "../../words";
import { Builder } from "./decks/Builder";
import { Missing, ReadyDeck, SharedDeck } from "./decks/Copies";
import { DeckShelf } from "./decks/DeckShelf";
import { resumeSaving, unsavedDeck } from "./decks/saving";

function OwnDeck({ id, start }: { id: string; start: PageProps["start"] }) {
  const shelf = useShelf();
  // From here on the builder has the latest version, whatever becomes of the stored one.
  const first = useRef<ShelfDeck>(undefined);
  first.current ??= unsavedDeck(id) ?? shelf.value?.decks.find((deck) => deck.id === id);
  if (first.current)
    return <Builder deck={first.current} sets={shelf.value?.sets ?? []} start={start} />;
  if (shelf.value) return <Missing />;
  return (
    <Screen title={t("shop-decks")} back="#/decks">
      <Waiting on={[shelf]} />
    </Screen>
  );
}

export default function DecksPage({ path: [first, second = "", owner = ""], start }: PageProps) {
  resumeSaving();
  useEffect(() => void scrollTo(0, 0), [first, second]);
  if (!first) return <DeckShelf />;
  if (first === "ready") return <ReadyDeck key={second} name={second} />;
  if (first === "shared") return <SharedDeck key={second} share={second} owner={owner} />;
  if (first === "shelf") return <TakeShelf key={second} secret={second} />;
  return <OwnDeck key={first} id={first} start={start} />;
}
