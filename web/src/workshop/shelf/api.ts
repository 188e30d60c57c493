import { type Call, Refused, request, requestJson } from "../../connection";
import type { TableLink } from "../../game";
import { Observable, useObserved } from "../../observable";
import type { SetView, ShelfView } from "../../shapes/workshop";
import { type Loaded, useLoaded } from "../parts/loaded";
import { shelfHeaders } from "./key";

const changes = new Observable(0);

export function call(path: string, init: Call = {}): Promise<Response> {
  return request(`_page/${path}`, { headers: shelfHeaders(), ...init });
}

export async function callJson<T>(path: string, init: Call = {}): Promise<T> {
  return (await call(path, init)).json();
}

/** Makes whatever shows the shelf fetch it again. */
export function shelfChanged(): void {
  changes.set(changes.value + 1);
}

export async function change<T = null>(path: string, init: Call): Promise<T> {
  const answer = await callJson<T>(`shelf/${path}`, init);
  shelfChanged();
  return answer;
}

export function useShelf(): Loaded<ShelfView> {
  return useLoaded(() => callJson("shelf"), "shelf", useObserved(changes));
}

/** A set that is not on the shelf yet comes back empty. */
export function useSet(id: string | null): Loaded<SetView> {
  return useLoaded(id ? () => callJson(`shelf/sets/${id}`) : null, id, useObserved(changes));
}

export function useReadyDecks(): Loaded<Record<string, Record<string, number>>> {
  return useLoaded(() => requestJson("_page/decks/ready"), "ready");
}

/** Puts a card set or a picture pack on a table, or with null takes it off. */
export function putOnTable(send: TableLink["request"], code: string, item: string | null) {
  return send(`_page/tables/${code}/extras`, {
    method: "PUT",
    headers: { ...shelfHeaders(), "Content-Type": "application/json" },
    body: JSON.stringify({ item }),
  });
}

/** Spares a slow connection an upload that the server would refuse. */
export function bodyOf(file: Blob, kind: "list" | "picture"): Blob {
  if (kind === "list" && file.size > 1e6) throw new Refused({ code: "list-too-large" });
  if (file.size > 25e6) throw new Refused({ code: "picture-too-large" });
  // Without its type, a JSON file is not parsed on the way in.
  return file.slice();
}
