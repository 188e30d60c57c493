// The sheet in which a player picks the deck to bring to a table.
import { ClipboardPaste, Hammer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { randomId } from "../../../connection";
import type { LoadoutProps } from "../../../game";
import type { SetSummary, ShelfDeck } from "../../../schemas/shelf";
import { ownSet, putOnTable, useChampions, useReadyDecks, useShelf } from "../../../shelf/api";
import { Failure, Waiting } from "../../../shelf/parts/Findings";
import { Tile } from "../../../shelf/parts/Tile";
import { Button, LinkButton, Sheet } from "../../../ui";
import { t } from "../../../words";
import { type Faces, useTableFaces } from "../cards";
import { deckLines } from "./DeckShelf";
import { type Counts, coverOf, nameOf, sizeOf } from "./deck";
import { Import } from "./Import";
import { OwnStrength, Strength, useReadyStrengths } from "./Strength";

interface ChooseProps extends Pick<LoadoutProps, "snapshot" | "table"> {
  /** The name in the seat's present label. */
  present: string;
  bring(kit: string): Promise<void>;
  onClose(): void;
}

interface Offer {
  id: string;
  name: string;
  kit: string;
  cards: Counts;
  lines: ComponentChildren[];
  /** The card set that must go on the table first. */
  set?: SetSummary;
}

/** A list that names each card by a name that the table knows. */
function listOf(name: string, cards: Counts, faces: Faces | null): string {
  const lines = Object.entries(cards).map(([id, count]) => `${count} ${faces?.get(id)?.name}`);
  return [...(name ? [`// Deck: ${name}`] : []), ...lines].join("\n");
}

export function Choose({ snapshot, table, present, bring, onClose }: ChooseProps) {
  const { code, host, extras } = snapshot;
  const faces = useTableFaces(snapshot, table);
  const shelf = useShelf();
  const ready = useReadyDecks();
  const champions = useChampions();
  const strengths = useReadyStrengths();
  const [pickedId, pick] = useState<string>();
  const [importing, setImporting] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const [newSet] = useState(randomId);
  const sets = shelf.value?.sets ?? [];
  const lay = (set: string) => putOnTable(table.request, code, set);

  function ownOffer(deck: ShelfDeck): Offer {
    const needed = sets.find(({ id }) => deck.needs_set && id === deck.set);
    const missing = needed?.edition === extras?.edition ? undefined : needed;
    const about =
      missing && t(host ? "shop-pick-lays-set" : "shop-pick-needs-set", { set: missing.name });
    const set = host ? missing : undefined;
    // Bots must play it, so only the deck that is looked at is rated.
    const rated = deck.id === pickedId && !deck.problems.length && <OwnStrength deck={deck} />;
    const lines = [...deckLines(deck), rated, about];
    return { ...deck, name: nameOf(deck), kit: deck.text, lines, set };
  }
  const own = shelf.value?.decks.map(ownOffer) ?? [];
  const stock = Object.entries(ready.value ?? {}).map(([id, cards]): Offer => {
    const size = (
      <>
        {t("shop-card-count", { count: sizeOf(cards) })} <Strength word={strengths[id]} />
      </>
    );
    const lines = [size, t(`duel-deck-${id}.plan`)];
    return { id, name: t(`duel-deck-${id}`), kit: id, cards, lines };
  });
  const strong = stock.filter(({ id }) => champions.value?.includes(id));
  const starters = stock.filter((offer) => !strong.includes(offer));
  const offers = [...own, ...stock];
  const picked =
    offers.find(({ id }) => id === pickedId) ??
    offers.find(({ id, name }) => id === present || name === present);

  async function confirm({ set, kit }: Offer) {
    if (set) await lay(set.id);
    await bring(kit);
  }

  if (importing) {
    const set = extras
      ? sets.find(({ origin, edition }) =>
          extras.origin ? origin === extras.origin : edition === extras.edition,
        )?.id
      : (ownSet(sets) ?? newSet);
    return (
      <Import
        faces={faces}
        read={(body) => table.request(`_page/tables/${code}/decks/read`, { method: "POST", body })}
        workshop={host && set ? { set, made: () => lay(set) } : null}
        confirm={t("shop-pick-use")}
        onDeck={(name, cards) => bring(listOf(name, cards, faces))}
        onClose={() => setImporting(false)}
      />
    );
  }
  const group = (title: string, members: Offer[]) =>
    members.length > 0 && (
      <fieldset class="shop-offers">
        <legend class="field-label">{title}</legend>
        {members.map((offer) => (
          <label key={offer.id} class="shop-tile">
            <input
              class="cover"
              type="radio"
              name="shop-deck"
              checked={offer === picked}
              onChange={() => {
                pick(offer.id);
                setRefusal(undefined);
              }}
            />
            <Tile pictures={coverOf(offer.cards, faces)} title={offer.name} lines={offer.lines} />
          </label>
        ))}
      </fieldset>
    );
  const footer = (
    <>
      {refusal && <Failure error={refusal} />}
      <Button
        kind="primary"
        disabled={!picked}
        onClick={() => picked && confirm(picked).catch(setRefusal)}
      >
        {t("shop-pick-use")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shop-pick")} onClose={onClose} footer={footer}>
      <Button icon={ClipboardPaste} onClick={() => setImporting(true)}>
        {t("shop-pick-paste")}
      </Button>
      {shelf.value && ready.value && champions.value && faces ? (
        <>
          {group(t("shop-your-decks"), own)}
          {group(t("shop-ready-decks"), starters)}
          {group(t("duel-champion-decks"), strong)}
        </>
      ) : (
        <Waiting on={[shelf, ready, champions]} />
      )}
      <LinkButton kind="quiet" icon={Hammer} href="#/decks">
        {t("shop-pick-build")}
      </LinkButton>
    </Sheet>
  );
}
