import { FileUp, Layers, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { randomId } from "../../connection";
import { go } from "../../route";
import type { ShelfView } from "../../schemas/shelf";
import { ownSet } from "../../shelf/api";
import { TileLink } from "../../shelf/parts/Tile";
import type { WorkshopModule } from "../../shelf/workshop/module";
import { Section } from "../../shelf/workshop/Section";
import { Button, LinkButton } from "../../ui";
import { t } from "../../words";
import { PrintPicker } from "./decks/PrintPicker";
import { resumeSaving } from "./decks/saving";
import { cardDrafts, slotOf } from "./sets/drafts";
import { SetImport } from "./sets/SetImport";
import { SetScreen } from "./sets/SetScreen";

function Sets({ shelf: { sets } }: { shelf: ShelfView }) {
  const [importing, setImporting] = useState<string>();
  const drafts = cardDrafts.all();
  function imported(done: boolean) {
    if (done) go(`workshop/sets/${importing}`);
    setImporting(undefined);
  }
  return (
    <Section
      title={t("shop-own-cards")}
      text={t("shop-sets-text")}
      art={["duel/kind-monster", "duel/kraken", "duel/teddy-bear"]}
    >
      <ul class="shop-tiles">
        {sets.map(({ id, name, size, pictures }) => (
          <TileLink
            key={id}
            href={`#/workshop/sets/${id}`}
            pictures={pictures}
            title={name}
            lines={[t("shop-card-count", { count: size })]}
          />
        ))}
        {drafts.map(({ set, first, card }) => (
          <TileLink
            key={slotOf(set, first)}
            href={`#/workshop/sets/${set}/${encodeURIComponent(slotOf(set, first))}`}
            pictures={[card.picture || `art/duel/kind-${card.kind}.svg`]}
            title={card.name || t("shop-draft-unnamed")}
            lines={[t("shop-draft")]}
          />
        ))}
      </ul>
      <div class="shop-buttons">
        <Button
          kind="primary"
          icon={Plus}
          onClick={() => go(`workshop/sets/${ownSet(sets) ?? drafts[0]?.set ?? randomId()}/new`)}
        >
          {t("shop-make-card")}
        </Button>
        <Button icon={FileUp} onClick={() => setImporting(randomId())}>
          {t("shop-set-import")}
        </Button>
        {sets.length > 0 && (
          <Button onClick={() => go(`workshop/sets/${randomId()}`)}>{t("shop-new-set")}</Button>
        )}
      </div>
      {importing && <SetImport set={importing} onClose={imported} />}
    </Section>
  );
}

function Decks() {
  return (
    <Section
      title={t("shop-decks")}
      text={t("shop-decks-text")}
      art={["duel/red-dragon", "duel/elf-queen", "duel/siren"]}
    >
      <div class="shop-buttons">
        <LinkButton icon={Layers} href="#/decks">
          {t("shop-pick-build")}
        </LinkButton>
      </div>
    </Section>
  );
}

export default {
  ContentSection: Sets,
  LoadoutSection: Decks,
  screens: { sets: SetScreen },
  PrintPicker,
  onOpen: resumeSaving,
} satisfies WorkshopModule;
