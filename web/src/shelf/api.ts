import { type Call, Refused, randomId, request, requestJson } from "../connection";
import type { TableLink } from "../game";
import { Observable, useObserved } from "../observable";
import type { SetSummary, SetView, ShelfView } from "../schemas/shelf";
import { shelfHeaders, shelfKey } from "./key";
import { type Loaded, useLoaded } from "./parts/loaded";

const RESEND_AFTER_MS = [300, 1200];

const changes = new Observable(0);
/** The latest edit, for as long as nobody knows whether it landed. */
let unanswered: { what: string; id: string } | undefined;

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

/** A number that grows whenever what shows the shelf should fetch it again. */
export function useShelfChanges(): number {
  return useObserved(changes);
}

/** The server was away or busy, so the same request may yet be answered. */
export function mayPass(error: unknown): boolean {
  return error instanceof Refused && (error.status === 0 || error.status >= 429);
}

/** However often it is sent with one `id`, it is made once. */
export async function sendEdit<T>(
  path: string,
  init: Call,
  id: string,
  shelf = shelfKey(),
): Promise<T> {
  const headers = { "X-Shelf-Key": shelf, "X-Edit-Id": id };
  const response = await call(`shelf/${path}`, { ...init, headers });
  return response.json().catch(() => Promise.reject(new Refused({ code: "unreachable" })));
}

/** Makes an edit, and resends it if no answer comes. Trying it again by hand is a resend too. */
export async function change<T = null>(path: string, init: Call, editId?: string): Promise<T> {
  const what = init.body ? randomId() : JSON.stringify([path, init]);
  const id = editId ?? (unanswered?.what === what ? unanswered.id : randomId());
  unanswered = undefined;
  try {
    for (const pause of RESEND_AFTER_MS) {
      try {
        return await sendEdit<T>(path, init, id);
      } catch (error) {
        if (!(error instanceof Refused && error.code === "unreachable")) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return await sendEdit<T>(path, init, id);
  } catch (error) {
    if (mayPass(error)) unanswered = { what, id };
    throw error;
  } finally {
    // After a refusal too, which may be for a change made elsewhere.
    shelfChanged();
  }
}

/** The set that new cards and decks go with: never one that came with a friend's deck. */
export function ownSet(sets: SetSummary[] = []): string | undefined {
  return sets.find(({ copied }) => !copied)?.id;
}

export function useShelf(): Loaded<ShelfView> {
  return useLoaded(() => callJson("shelf"), "shelf", useObserved(changes));
}

/** A set that is not on the shelf yet comes back empty. */
export function useSet(id: string | null): Loaded<SetView> {
  return useLoaded(id ? () => callJson(`shelf/sets/${id}`) : null, id, useObserved(changes));
}

export function useChampions(): Loaded<string[]> {
  return useLoaded(() => requestJson("_page/decks/champions"), "champions");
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
