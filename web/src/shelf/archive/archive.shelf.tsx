import { Download, FileUp } from "lucide-preact";
import { hasServer } from "../../connection";
import { Observable } from "../../observable";
import type { Household } from "../../schemas/history";
import { Button, download, FileButton, useObserved } from "../../ui";
import { t } from "../../words";
import { callJson } from "../api";
import { OpenElsewhere } from "../Moving";
import { Failure, Remarks } from "../parts/Findings";
import { datedFileName } from "../parts/files";
import { sizeText } from "../parts/sizes";
import { exportShelf, importShelf } from "./transfer";
import "./archive.css";

interface Transfer {
  /** What is under way, and how much of it is done if that is known. */
  busy?: { text: string; share?: number };
  notes?: string[];
  error?: unknown;
}

/** Lives outside the screen, since a large shelf takes minutes and people look elsewhere. */
const transfer = new Observable<Transfer>({});

async function save(): Promise<void> {
  const show = (bytes: number) =>
    transfer.set({ busy: { text: t("archive-exporting", { size: sizeText(bytes) }) } });
  try {
    show(0);
    const { name } = await callJson<Household>("shelf/players");
    const file = await exportShelf(show);
    download(file, datedFileName(name || t("archive-file-name"), "nightstand"));
    transfer.set({ notes: [t("archive-exported", { size: sizeText(file.size) })] });
  } catch (error) {
    transfer.set({ error });
  }
}

async function add([file]: File[]): Promise<void> {
  if (!file) return;
  let storing = false;
  try {
    const { added, copies } = await importShelf(file, ({ phase, position, size }) => {
      storing = phase === "storing";
      const share = (position.offset / (size || 1) + Number(storing)) / 2;
      transfer.set({ busy: { text: t(storing ? "archive-storing" : "archive-checking"), share } });
    });
    const doubled = Object.keys(copies).some((item) => !item.startsWith("player/"));
    const keptBoth = doubled ? [t("archive-kept-both")] : [];
    transfer.set({ notes: [t("archive-imported", { count: added }), ...keptBoth] });
  } catch (error) {
    transfer.set({ error, notes: storing ? [t("archive-unfinished")] : [] });
  }
}

/** Says who else can open the shelf, and saves it to a file or adds one to it. */
export default function Archive() {
  const { busy, notes = [], error } = useObserved(transfer);
  const alone =
    <A extends unknown[]>(task: (...given: A) => Promise<void>) =>
    (...given: A) =>
      transfer.value.busy ? undefined : task(...given);
  return (
    <section class="panel stack" aria-labelledby="archive-title">
      <h2 id="archive-title">{t("archive-title")}</h2>
      {hasServer() && <p>{t("archive-host")}</p>}
      {hasServer() && <OpenElsewhere route="open" />}
      <p class="soft">{t("archive-how")}</p>
      <div class="shop-buttons">
        <Button icon={Download} disabled={!!busy} onClick={alone(save)}>
          {t("archive-export")}
        </Button>
        <FileButton icon={FileUp} onFiles={alone(add)}>
          {t("archive-import")}
        </FileButton>
      </div>
      {busy && (
        <label class="archive-progress">
          {busy.text}
          <progress value={busy.share} />
        </label>
      )}
      {error !== undefined && <Failure error={error} />}
      <div role="status">
        <Remarks tone="note" lines={notes} />
      </div>
    </section>
  );
}
