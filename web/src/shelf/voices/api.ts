// A book's recordings on the server.
import type { BookVoices } from "../../schemas/recordings";
import { ask, download, useObserved } from "../../ui";
import { t } from "../../words";
import { call, callJson, change } from "../api";
import { useLoaded } from "../parts/loaded";
import { reloadVoices, voicesVersion } from "./state";

/** Shown while the next answer comes, so that turning a page does not interrupt the story. */
let latest: { book: string; voices: BookVoices } | undefined;

export function useVoices(book: string): BookVoices | undefined {
  const load = () => callJson<BookVoices>(`shelf/recordings/${book}`);
  const { value } = useLoaded(load, book, useObserved(voicesVersion));
  if (value) latest = { book, voices: value };
  return latest?.book === book ? latest.voices : undefined;
}

export function setShared(book: string, shared: boolean): Promise<unknown> {
  const method = shared ? "PUT" : "DELETE";
  return change(`recordings/${book}/shared`, { method }).finally(reloadVoices);
}

/** Asks first. With no `page`, it deletes every page of these books. */
export async function deleteRecordings(title: string, books: string[], page?: string) {
  const question = { title, text: t("voices-delete-text"), yes: t("voices-delete-yes") };
  if (!(await ask({ ...question, danger: true }))) return false;
  const { discard } = await import("./outbox");
  for (const book of books) {
    await discard(book, page);
    const path = `recordings/${book}${page === undefined ? "" : `/pages/${page}`}`;
    await change(path, { method: "DELETE" }).finally(reloadVoices);
  }
  return true;
}

export async function saveHtmlBook(book: string, title: string): Promise<void> {
  const answer = await call(`shelf/history/${book}/book.html`);
  download(await answer.blob(), `${title.slice(0, 60)}.html`);
}
