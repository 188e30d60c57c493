// Recorded pages wait here, through reloads, until the server has them.
import { createStore, del, entries, set } from "idb-keyval";
import { Refused, randomId, remember, request } from "../../connection";
import { toastError } from "../../ui";
import { mayPass } from "../api";
import { shelfKey } from "../key";
import { reloadVoices, UNSENT_KEY, unsent } from "./state";

const RETRY_MS = 3000;
const PATIENCE_MS = 60_000;
/** A full shelf refuses with this status, and room may yet be made on it. */
const NO_ROOM = 409;

interface Clip {
  shelf: string;
  book: string;
  page: string;
  /** Safari's private windows store no Blob. */
  sound: ArrayBuffer;
}

const store = createStore("nightstand.1.voices", "unsent");
/** By id, which sorts by age. Where the browser stores nothing, this is the only copy. */
const waiting = new Map<string, Clip>();
let sending = Promise.resolve();
let retry = 0;

async function read(): Promise<[string, Clip][]> {
  for (const [id, clip] of await entries<string, Clip>(store).catch(() => []))
    waiting.set(id, clip);
  return [...waiting].sort(([a], [b]) => (a < b ? -1 : 1));
}

function count(): void {
  unsent.set([...waiting.values()].map(({ book }) => book));
  remember(UNSENT_KEY, waiting.size > 0 || null);
}

async function forget(id: string): Promise<void> {
  await del(id, store).catch(() => {});
  waiting.delete(id);
}

function inTurn(task: () => Promise<void>): Promise<void> {
  sending = sending.then(task).catch(toastError).finally(count);
  return sending;
}

function upload(id: string, { shelf, book, page, sound }: Clip): Promise<Response> {
  return request(`_page/shelf/recordings/${book}/pages/${page}`, {
    method: "POST",
    headers: { "X-Shelf-Key": shelf, "X-Edit-Id": id, "Content-Type": "audio/mpeg" },
    body: sound,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}

/** Sends all that waits, the oldest first, and tries again for as long as the server is away. */
export function sendWaiting(): Promise<void> {
  return inTurn(async () => {
    clearTimeout(retry);
    const clips = await read();
    count();
    for (const [id, clip] of clips) {
      try {
        await upload(id, clip);
      } catch (error) {
        if (mayPass(error)) retry = window.setTimeout(sendWaiting, RETRY_MS);
        else toastError(error);
        const unfit = error instanceof Refused && !mayPass(error) && error.status !== NO_ROOM;
        if (!unfit) return;
      }
      await forget(id);
      reloadVoices();
    }
  });
}

/** Stores a page's sound on this device, and begins to send it. */
export async function keep(book: string, page: string, sound: Blob): Promise<void> {
  const id = `${Date.now()}-${randomId().slice(0, 12)}`;
  const clip = { shelf: shelfKey(), book, page, sound: await sound.arrayBuffer() };
  waiting.set(id, clip);
  count();
  await set(id, clip, store).catch(() => {});
  void sendWaiting();
}

/** Drops what waits for a book, or for one page, so that it cannot come back after a deletion. */
export function discard(book: string, page?: string): Promise<void> {
  return inTurn(async () => {
    for (const [id, clip] of await read())
      if (clip.book === book && (page ?? clip.page) === clip.page) await forget(id);
  });
}
