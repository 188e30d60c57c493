import { ImagePlus, Trash2 } from "lucide-preact";
import { go } from "../../route";
import type { PackView, PictureView } from "../../schemas/shelf";
import { ask, FileButton, IconButton, Screen, useObserved } from "../../ui";
import { t } from "../../words";
import { change, useShelf } from "../api";
import { FitPhoto } from "../framing/FitPhoto";
import { Remarks, Waiting } from "../parts/Findings";
import { PICTURE_TYPES } from "../parts/files";
import { NameField } from "../parts/NameField";
import { StorageWarning } from "../StorageWarning";
import { upload, uploading } from "./upload";
import "./packs.css";

// biome-ignore lint/plugin: the server's name for a pack's frame, whichever game uses the pack
const FRAME = { name: "story", aspect: 717 / 1024, down: 0.5 };

async function remove(path: string, name: string, seen = 0): Promise<boolean> {
  const title = t("shop-delete-title", { name });
  const sure = await ask({
    title,
    text: t("shop-pack-delete-text"),
    yes: t("shop-delete"),
    danger: true,
  });
  if (sure) await change(`${path}?seen=${seen}`, { method: "DELETE" });
  return sure;
}

function Photo({ pack, picture: { id, title, url } }: { pack: PackView; picture: PictureView }) {
  const path = `packs/${pack.id}/pictures/${id}`;
  return (
    <li>
      <img src={url} alt={title} loading="lazy" />
      <FitPhoto frame={FRAME} url={url} title={title} />
      <IconButton
        kind="plain"
        icon={Trash2}
        label={t("shop-take-off", { name: title })}
        onClick={() => remove(path, title, pack.version)}
      />
      <NameField label={t("shop-picture-title")} hideLabel value={title} path={path} />
    </li>
  );
}

export function PackScreen({ id }: { id: string }) {
  const shelf = useShelf();
  const latest = useObserved(uploading);
  const { left, problems } = latest?.pack === id ? latest : { left: 0, problems: [] };
  const pack = shelf.value?.packs.find((one) => one.id === id);
  async function removePack() {
    if (await remove(`packs/${id}`, pack?.name ?? "", pack?.version))
      go("workshop", { replace: true });
  }
  const bin = pack && (
    <IconButton icon={Trash2} label={t("shop-pack-delete")} onClick={removePack} />
  );
  return (
    <Screen title={pack?.name ?? t("shop-packs")} back="#/workshop" actions={bin}>
      <StorageWarning />
      <section class="panel shop-pack-head">
        <p class="soft">{t("shop-pack-how")}</p>
        {pack && <NameField label={t("shop-pack-name")} value={pack.name} path={`packs/${id}`} />}
        <FileButton
          kind="primary"
          icon={ImagePlus}
          multiple
          accept={PICTURE_TYPES}
          onFiles={(files) => upload(id, files)}
        >
          {t("shop-pack-add")}
        </FileButton>
        <small class="soft">{t("shop-pack-limits")}</small>
      </section>
      <div role="alert" class="shop-alert">
        <Remarks tone="problem" lines={problems} />
      </div>
      {!shelf.value && <Waiting on={[shelf]} />}
      {!!pack?.pictures.length && <p class="soft shop-small">{t("shop-pack-titles")}</p>}
      <ul class="shop-photos">
        {pack?.pictures.map((picture) => (
          <Photo key={picture.id} pack={pack} picture={picture} />
        ))}
        {left > 0 && <li class="shop-photo-coming">{t("shop-pack-adding", { count: left })}</li>}
      </ul>
    </Screen>
  );
}
