// Moves a shelf's archive to and from the server a few megabytes at a time. Python reads and writes
// the file: here it is only bytes, which the browser keeps on disk once they are many.
import { type Call, Refused, request } from "../../connection";
import { mayPass, shelfChanged } from "../api";
import { shelfHeaders } from "../key";

const RETRY_AFTER_MS = [500, 2000, 5000];

/** What the page reads of the server's `ImportProgress`, which it sends back whole. */
export interface ImportProgress {
  size: number;
  phase: "checking" | "storing" | "done";
  position: { offset: number };
  wanted: number;
  added: number;
  copies: Record<string, string>;
}

/** Any step may be repeated, so one that meets a busy server or a dropped connection is. */
async function step(path: string, init: Call): Promise<{ headers: Headers; body: Blob }> {
  for (let tries = 0; ; tries++) {
    try {
      const response = await request(`_page/shelf/${path}`, { method: "POST", ...init });
      const lost = () => Promise.reject(new Refused({ code: "unreachable" }));
      return { headers: response.headers, body: await response.blob().catch(lost) };
    } catch (error) {
      const pause = RETRY_AFTER_MS[tries];
      if (!mayPass(error) || pause === undefined) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/** The present shelf as one file. `onBytes` is told how much has come. */
export async function exportShelf(onBytes: (bytes: number) => void): Promise<Blob> {
  const headers = shelfHeaders();
  const parts: Blob[] = [];
  let bytes = 0;
  for (let cursor: string | null = "{}"; cursor; ) {
    const part = await step("export", { headers, body: cursor });
    parts.push(part.body);
    bytes += part.body.size;
    onBytes(bytes);
    cursor = part.headers.get("Nightstand-Cursor");
  }
  return new Blob(parts, { type: "application/octet-stream" });
}

/** Adds a file's contents to the present shelf. The server asks for each part that it needs. */
export async function importShelf(
  file: Blob,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportProgress> {
  const headers = shelfHeaders();
  let progress: ImportProgress = {
    size: file.size,
    phase: "checking",
    position: { offset: 0 },
    wanted: 1024,
    added: 0,
    copies: {},
  };
  try {
    while (progress.phase !== "done") {
      onProgress(progress);
      const { offset } = progress.position;
      const part = file.slice(offset, offset + progress.wanted);
      const body = new Blob([JSON.stringify(progress), "\n", part]);
      progress = JSON.parse(await (await step("import", { headers, body })).body.text());
    }
    return progress;
  } finally {
    shelfChanged();
  }
}
