import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { Refused } from "../../../connection";
import type { SetImported } from "../../../schemas/shelf";
import { bodyOf, change } from "../../../shelf/api";
import { Failure, Findings } from "../../../shelf/parts/Findings";
import { stemOf } from "../../../shelf/parts/files";
import { NAME_LENGTH } from "../../../shelf/parts/NameField";
import { Button, FileButton, Sheet } from "../../../ui";
import { t } from "../../../words";

interface SetImportProps {
  set: string;
  /** The file takes the place of the set's present cards. */
  replaces?: boolean;
  /** The version of the set that is on the screen. */
  seen?: number;
  onClose(imported: boolean): void;
}

export function SetImport({ set, replaces, seen = 0, onClose }: SetImportProps) {
  const [done, setDone] = useState<SetImported>();
  const [error, setError] = useState<unknown>();
  async function upload([file]: File[]) {
    if (!file) return;
    const name = encodeURIComponent(stemOf(file, NAME_LENGTH));
    try {
      const init = { method: "PUT", body: bodyOf(file, "list") };
      setDone(await change<SetImported>(`sets/${set}/file?name=${name}&seen=${seen}`, init));
    } catch (refusal) {
      setError(refusal);
    }
  }
  const title = replaces ? t("shop-set-replace") : t("shop-set-import");
  const footer = done ? (
    <Button kind="primary" data-focus onClick={() => onClose(true)}>
      {t("shop-set-see")}
    </Button>
  ) : (
    <FileButton kind="primary" icon={FileUp} onFiles={upload}>
      {t("shop-choose-file")}
    </FileButton>
  );
  return (
    <Sheet title={title} onClose={() => onClose(!!done)} footer={footer}>
      <p role="status" class="shop-tally">
        {done
          ? t("shop-set-imported", { name: done.name, count: done.size })
          : error instanceof Refused && error.problems.length > 0 && error.message}
      </p>
      {done ? (
        <Findings tone="note" findings={done.notes} />
      ) : error ? (
        <Failure error={error} />
      ) : (
        <>
          <p>{t("shop-set-import-how")}</p>
          <table class="shop-example">
            {[t("shop-set-example-header"), t("shop-set-example-row")].map((row, place) => (
              <tr key={row}>
                {row
                  .split(", ")
                  .map((cell) => (place ? <td key={cell}>{cell}</td> : <th key={cell}>{cell}</th>))}
              </tr>
            ))}
          </table>
          <p class="soft">{replaces ? t("shop-set-replace-how") : t("shop-set-import-more")}</p>
        </>
      )}
    </Sheet>
  );
}
