import { CircleAlert, ClipboardPaste, Plus, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { randomId } from "../../../connection";
import type { ShelfDeck, ShelfView } from "../../../schemas/shelf";
import { call, ownSet, useChampions, useReadyDecks, useShelf } from "../../../shelf/api";
import { ShelfFooter } from "../../../shelf/Moving";
import { Waiting } from "../../../shelf/parts/Findings";
import { TileLink } from "../../../shelf/parts/Tile";
import { StorageWarning } from "../../../shelf/StorageWarning";
import { Button, LinkButton, Screen, Select } from "../../../ui";
import { t } from "../../../words";
import { useFaces } from "../cards";
import { coverOf, nameOf, sizeOf, startDeck, usePool } from "./deck";
import { Import } from "./Import";

/** A deck's size, and whether it can be played. */
export function deckLines({ cards, problems }: ShelfDeck) {
  const unfinished = (
    <span class="shop-problem">
      <CircleAlert /> {t("shop-deck-not-legal")}
    </span>
  );
  return [t("shop-card-count", { count: sizeOf(cards) }), problems.length > 0 && unfinished];
}

function ImportToShelf({ shelf: { sets }, onClose }: { shelf: ShelfView; onClose(): void }) {
  const [set, setSet] = useState(() => ownSet(sets) ?? randomId());
  const others = sets.map(({ id, name }) => ({ value: id, label: name }));
  const [fresh] = useState(ownSet(sets) ? [] : [{ value: set, label: t("shop-new-set") }]);
  const options = [...fresh.filter(({ value }) => sets.every(({ id }) => id !== value)), ...others];
  const choice = options.length > 1 && (
    <Select label={t("shop-card-set")} options={options} value={set} onChange={setSet} />
  );
  return (
    <Import
      faces={usePool(set)}
      read={(body) => call(`decks/read?set=${set}`, { method: "POST", body })}
      workshop={{ set }}
      confirm={t("shop-import-keep")}
      onDeck={(name, cards) => startDeck({ name, cards, set })}
      onClose={onClose}
    >
      {choice}
    </Import>
  );
}

export function DeckShelf() {
  const shelf = useShelf();
  const ready = useReadyDecks();
  const champions = useChampions();
  const faces = useFaces();
  const [importing, setImporting] = useState(false);
  const toCards = (
    <LinkButton size="small" icon={Search} href="#/cards">
      {t("shop-cards")}
    </LinkButton>
  );
  const blank = () => startDeck({ name: "", cards: {}, set: ownSet(shelf.value?.sets) ?? null });
  const readyDecks = (title: string, areChampions: boolean) => (
    <>
      <h2>{title}</h2>
      <ul class="shop-tiles">
        {Object.entries(ready.value ?? {})
          .filter(([name]) => champions.value?.includes(name) === areChampions)
          .map(([name, cards]) => (
            <TileLink
              key={name}
              href={`#/decks/ready/${name}`}
              pictures={coverOf(cards, faces)}
              title={t(`duel-deck-${name}`)}
              lines={[t(`duel-deck-${name}.plan`)]}
            />
          ))}
      </ul>
    </>
  );
  return (
    <Screen title={t("shop-decks")} back="#/g/duel" actions={toCards}>
      <StorageWarning />
      {shelf.value && ready.value && champions.value && faces ? (
        <>
          <div class="shop-buttons">
            <Button kind="primary" icon={Plus} onClick={blank}>
              {t("shop-new-deck")}
            </Button>
            <Button icon={ClipboardPaste} onClick={() => setImporting(true)}>
              {t("shop-import")}
            </Button>
          </div>
          <h2>{t("shop-your-decks")}</h2>
          {!shelf.value.decks.length && <p class="shop-empty shop-box">{t("shop-no-decks")}</p>}
          <ul class="shop-tiles">
            {shelf.value.decks.map((deck) => (
              <TileLink
                key={deck.id}
                href={`#/decks/${deck.id}`}
                pictures={coverOf(deck.cards, faces)}
                title={nameOf(deck)}
                lines={deckLines(deck)}
              />
            ))}
          </ul>
          {readyDecks(t("shop-ready-decks"), false)}
          {readyDecks(t("duel-champion-decks"), true)}
          <ShelfFooter />
          {importing && <ImportToShelf shelf={shelf.value} onClose={() => setImporting(false)} />}
        </>
      ) : (
        <Waiting on={[shelf, ready, champions]} />
      )}
    </Screen>
  );
}
