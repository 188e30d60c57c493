// Where a replay comes from, and what the table knows of it that the saved duel does not.
import { request, requestJson } from "../../../connection";
import { keptTokens } from "../../../connection/kept";
import { playerName } from "../../../connection/name";
import type { KeepsakeView } from "../../../schemas/history";
import type { Snapshot } from "../../../schemas/tables";
import { callJson } from "../../../shelf/api";
import { isBot, namesOf } from "../../../table/people/people";

export interface Source {
  saved: Blob;
  fileName(names: string[]): string;
  /** The seat to put at the bottom of the screen, given each seat's name. */
  ownSeat(names: string[]): number;
}

interface SavedSeat {
  name: string;
  bot: string | null;
}

const MOST_NAME_LETTERS = 20;

export function fromFile(file: File): Source {
  return {
    saved: file,
    fileName: () => file.name,
    ownSeat: (names) => Math.max(0, names.indexOf(playerName())),
  };
}

/** A bot's name is the page's own idea, so it is written into the duel before that is saved. */
export async function fromTable(
  code: string,
  round: string | undefined,
  signal: AbortSignal,
): Promise<Source> {
  const table = `api/tables/${encodeURIComponent(code)}`;
  const query = round ? `?round=${encodeURIComponent(round)}` : "";
  const duel: { seats: SavedSeat[] } = await (
    await request(`${table}/replay${query}`, { signal })
  ).json();
  const look = (token?: string) => requestJson<Snapshot>(table, { signal, token });
  // A kept token may have stopped working.
  const now = await look(keptTokens(code.toUpperCase())[0]).catch(() => look());
  const named = namesOf(now.people);
  const bots = now.people.filter(isBot);
  duel.seats.forEach((seat, place) => {
    const bot = bots.find((one) => one.seat === place) ?? (bots.length === 1 ? bots[0] : undefined);
    if (seat.bot && bot && !duel.seats.some(({ name }) => name === named.get(bot.id))) {
      seat.name ||= named.get(bot.id) ?? "";
    }
  });
  const own = named.get(now.you ?? -1) ?? playerName();
  return {
    saved: new Blob([JSON.stringify(duel)], { type: "application/json" }),
    fileName: (names) => fileNameOf([...names, now.code, round ?? String(now.round)]),
    // Seats may have been swapped since that round.
    ownSeat: (names) =>
      names[now.seat ?? -1] === own ? (now.seat ?? 0) : Math.max(0, names.indexOf(own)),
  };
}

/** A duel that this device's shelf has kept, with its bots under the names that they had. */
export async function fromShelf(id: string, signal: AbortSignal): Promise<Source> {
  const path = `shelf/history/${encodeURIComponent(id)}`;
  const [kept, duel] = await Promise.all([
    callJson<KeepsakeView>(path, { signal }),
    callJson<{ seats: SavedSeat[] }>(`${path}/saved`, { signal }),
  ]);
  duel.seats.forEach((seat, place) => {
    seat.name ||= kept.names[place] ?? "";
  });
  const day = new Date(kept.finished_at).toISOString().slice(0, 10);
  return {
    saved: new Blob([JSON.stringify(duel)], { type: "application/json" }),
    fileName: (names) => fileNameOf([...names, day]),
    ownSeat: () => kept.own[0] ?? 0,
  };
}

/** Such as "nightstand-duel-Ana-Ben-KQXT-2.json", with nothing that a file system refuses. */
function fileNameOf(parts: string[]): string {
  const plain = parts.map((part) =>
    (part.match(/[\p{L}\p{M}\p{N}]/gu) ?? []).slice(0, MOST_NAME_LETTERS).join(""),
  );
  return `${["nightstand-duel", ...plain.filter(Boolean)].join("-")}.json`;
}
