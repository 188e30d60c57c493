// Decks that can be looked at and copied, but not changed.
import { CopyPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { randomId } from "../../../connection";
import { go } from "../../../route";
import type { CardFace } from "../../../schemas/duel";
import type { SharedDeck as Shared } from "../../../schemas/shelf";
import { callJson, change, useReadyDecks } from "../../../shelf/api";
import { Remarks, Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { NAME_LENGTH } from "../../../shelf/parts/NameField";
import { Fan } from "../../../shelf/parts/Tile";
import { Button, Screen } from "../../../ui";
import { hasMessage, t } from "../../../words";
import { byId, type Faces, useFaces } from "../cards";
import { CardSheet } from "../catalogue/CardSheet";
import { Contents } from "./Contents";
import { type Counts, coverOf, goneLine, nameOf, sizeOf, startDeck } from "./deck";

interface OfferProps {
  text: string;
  cards: Counts;
  faces: Faces;
  copy(): Promise<void>;
}

function Offer({ text, cards, faces, copy }: OfferProps) {
  const [open, setOpen] = useState<CardFace | null>(null);
  return (
    <>
      <section class="panel shop-offer">
        <Fan pictures={coverOf(cards, faces)} />
        <div>
          <h2>{t("shop-card-count", { count: sizeOf(cards) })}</h2>
          <p class="soft">{text}</p>
        </div>
        <Button kind="primary" icon={CopyPlus} onClick={copy}>
          {t("shop-take-copy")}
        </Button>
      </section>
      <div class="panel">
        <Contents cards={cards} faces={faces} onOpen={setOpen} />
      </div>
      {open && <CardSheet face={open} faces={faces} onOpen={setOpen} />}
    </>
  );
}

export function ReadyDeck({ name }: { name: string }) {
  const ready = useReadyDecks();
  const faces = useFaces();
  const cards = ready.value?.[name];
  if (!hasMessage(`duel-deck-${name}`)) return <Missing />;
  const title = t(`duel-deck-${name}`);
  return (
    <Screen title={title} back="#/decks">
      {cards && faces ? (
        <Offer
          text={t(`duel-deck-${name}.plan`)}
          cards={cards}
          faces={faces}
          copy={() => startDeck({ name: title, cards, set: null })}
        />
      ) : (
        <Waiting on={[ready]} />
      )}
    </Screen>
  );
}

export function SharedDeck({ share, owner }: { share: string; owner: string }) {
  const json = { share };
  const shared = useLoaded(() => callJson<Shared>("decks/shared", { json }), share);
  const [id] = useState(randomId);
  const deck = shared.value;
  async function copy() {
    await change(`decks/${id}/copy`, {
      json: { share, owner: [...owner].slice(0, NAME_LENGTH).join("") },
    });
    go(`decks/${id}`, { replace: true });
  }
  return (
    <Screen title={deck ? nameOf(deck) : t("shop-decks")} back="#/decks">
      <Remarks tone="problem" lines={deck?.gone.map(goneLine) ?? []} />
      {deck ? (
        <Offer
          text={t("shop-shared-text")}
          cards={deck.cards}
          faces={byId(deck.faces)}
          copy={copy}
        />
      ) : (
        <Waiting on={[shared]} />
      )}
    </Screen>
  );
}

export function Missing() {
  return (
    <Screen title={t("shop-decks")} back="#/decks" class="shop-narrow">
      <p class="panel">{t("shop-deck-missing")}</p>
    </Screen>
  );
}
