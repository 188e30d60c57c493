import { randomId } from "../../connection";
import { Observable } from "../../observable";
import { announce, explain } from "../../ui";
import { t } from "../../words";
import { bodyOf, change } from "../api";

export interface Upload {
  pack: string;
  left: number;
  /** Why each refused file was. */
  problems: string[];
}

/** Lives outside any screen, since an upload starts on one and is watched on the next. */
export const uploading = new Observable<Upload | null>(null);

/** One at a time, so that a file that is refused costs only itself. */
export async function upload(pack: string, files: File[]): Promise<void> {
  const problems: string[] = [];
  for (const [done, file] of files.entries()) {
    uploading.set({ pack, left: files.length - done, problems });
    // A pack lists its pictures by id, so the time comes first.
    const id = `${Date.now().toString(36)}${randomId().slice(0, 8)}`;
    try {
      await change(`packs/${pack}/pictures/${id}`, {
        method: "PUT",
        body: bodyOf(file, "picture"),
      });
    } catch (error) {
      problems.push(t("shop-pack-refused", { file: file.name, cause: explain(error) }));
    }
  }
  uploading.set({ pack, left: 0, problems });
  announce(t("shop-pack-added", { count: files.length - problems.length }));
}
