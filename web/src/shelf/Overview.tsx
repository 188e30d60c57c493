import { ImagePlus, Printer } from "lucide-preact";
import { hasServer, randomId } from "../connection";
import { go } from "../route";
import type { ShelfView } from "../schemas/shelf";
import { FileButton, LinkButton, Screen } from "../ui";
import { NeedsServer } from "../ui/NeedsServer";
import { t } from "../words";
import { useShelf } from "./api";
import { ShelfFooter } from "./Moving";
import { upload } from "./packs/upload";
import { Waiting } from "./parts/Findings";
import { PICTURE_TYPES } from "./parts/files";
import { TileLink } from "./parts/Tile";
import { StorageWarning } from "./StorageWarning";
import type { Workshops } from "./workshop/module";
import { Section } from "./workshop/Section";

function Packs({ packs }: Pick<ShelfView, "packs">) {
  function begin(files: File[]) {
    const id = randomId();
    go(`workshop/packs/${id}`);
    return upload(id, files);
  }
  return (
    <Section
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
    </Section>
  );
}

/** The workshop's first screen: each game's sections, picture packs and printing. */
export function Overview({ workshops }: { workshops: Workshops }) {
  const shelf = useShelf();
  const view = shelf.value;
  return (
    <Screen title={t("shop-workshop")}>
      <StorageWarning />
      {view ? (
        <>
          <div class="shop-halves shop-overview">
            {workshops.map(
              ({ game, ContentSection }) =>
                ContentSection && <ContentSection key={game} shelf={view} />,
            )}
            <Packs packs={view.packs} />
            {workshops.map(
              ({ game, LoadoutSection }) =>
                LoadoutSection && <LoadoutSection key={game} shelf={view} />,
            )}
            <Section
              title={t("shop-print")}
              text={t("shop-print-text")}
              art={["ui/box-duel", "ui/box-story", "ui/box-bedtime"]}
            >
              {hasServer() ? (
                <div class="shop-buttons">
                  <LinkButton icon={Printer} href="#/workshop/print">
                    {t("shop-print-open")}
                  </LinkButton>
                </div>
              ) : (
                <NeedsServer />
              )}
            </Section>
          </div>
          <ShelfFooter />
        </>
      ) : (
        <Waiting on={[shelf]} />
      )}
    </Screen>
  );
}
