import { FileUp, ImagePlus, Layers, Plus, Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { randomId } from "../connection";
import { cardDrafts, slotOf } from "../games/duel/sets/drafts";
import { SetImport } from "../games/duel/sets/SetImport";
import { go } from "../route";
import type { ShelfView } from "../schemas/shelf";
import { Button, FileButton, LinkButton, Screen } from "../ui";
import { t } from "../words";
import { ownSet, useShelf } from "./api";
import { ShelfFooter } from "./Moving";
import { upload } from "./packs/upload";
import { Waiting } from "./parts/Findings";
import { PICTURE_TYPES } from "./parts/files";
import { Fan, TileLink } from "./parts/Tile";
import { StorageWarning } from "./StorageWarning";

interface BenchProps {
  title: string;
  text: string;
  art: string[];
  children: ComponentChildren;
}

function Bench({ title, text, art, children }: BenchProps) {
  return (
    <section class="panel stack">
      <header class="shop-bench-head">
        <Fan pictures={art.map((stem) => `art/${stem}.svg`)} />
        <div>
          <h2>{title}</h2>
          <p class="soft">{text}</p>
        </div>
      </header>
      {children}
    </section>
  );
}

function Sets({ sets }: Pick<ShelfView, "sets">) {
  const [importing, setImporting] = useState<string>();
  const drafts = cardDrafts.all();
  function imported(done: boolean) {
    if (done) go(`workshop/sets/${importing}`);
    setImporting(undefined);
  }
  return (
    <Bench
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
    </Bench>
  );
}

function Packs({ packs }: Pick<ShelfView, "packs">) {
  function begin(files: File[]) {
    const id = randomId();
    go(`workshop/packs/${id}`);
    return upload(id, files);
  }
  return (
    <Bench
      title={t("shop-packs")}
      text={t("shop-packs-text")}
      art={["story/cat", "story/granny", "story/kite"]}
    >
      <ul class="shop-tiles">
        {packs.map(({ id, name, pictures }) => (
          <TileLink
            key={id}
            href={`#/workshop/packs/${id}`}
            pictures={pictures.map(({ url }) => url)}
            title={name}
            lines={[t("shop-picture-count", { count: pictures.length })]}
          />
        ))}
      </ul>
      <div class="shop-buttons">
        <FileButton kind="primary" icon={ImagePlus} multiple accept={PICTURE_TYPES} onFiles={begin}>
          {packs.length ? t("shop-new-pack") : t("shop-pack-add")}
        </FileButton>
      </div>
    </Bench>
  );
}

export function Overview() {
  const shelf = useShelf();
  return (
    <Screen title={t("shop-workshop")}>
      <StorageWarning />
      {shelf.value ? (
        <>
          <div class="shop-halves shop-overview">
            <Sets sets={shelf.value.sets} />
            <Packs packs={shelf.value.packs} />
            <Bench
              title={t("shop-decks")}
              text={t("shop-decks-text")}
              art={["duel/red-dragon", "duel/elf-queen", "duel/siren"]}
            >
              <div class="shop-buttons">
                <LinkButton icon={Layers} href="#/decks">
                  {t("shop-pick-build")}
                </LinkButton>
              </div>
            </Bench>
            <Bench
              title={t("shop-print")}
              text={t("shop-print-text")}
              art={["ui/box-duel", "ui/box-story", "ui/box-bedtime"]}
            >
              <div class="shop-buttons">
                <LinkButton icon={Printer} href="#/workshop/print">
                  {t("shop-print-open")}
                </LinkButton>
              </div>
            </Bench>
          </div>
          <ShelfFooter shelf={shelf.value} />
        </>
      ) : (
        <Waiting on={[shelf]} />
      )}
    </Screen>
  );
}
