// Reading a shelf's history, and tying the shelf to this device's seats.
import { useRef, useState } from "preact/hooks";
import { keptTokens } from "../../connection/kept";
import { promptly } from "../../connection/request";
import type {
  HistoryPage,
  HistoryRoom,
  KeepsakeEntry,
  KeptRound,
  Series,
} from "../../schemas/history";
import { ask } from "../../ui";
import { language, t } from "../../words";
import { call, callJson, change, useShelfChanges } from "../api";
import { type Loaded, useLoaded } from "../parts/loaded";

/** From now on, the rounds that these tokens finish at the table go onto this device's shelf. */
export async function tieShelf(code: string, [token, ...tokens] = keptTokens(code)): Promise<void> {
  if (!token) return;
  await call(`tables/${code}/shelf`, { ...promptly(), method: "PUT", token, json: { tokens } });
}

/** What became of a table's finished round on this shelf. With no round, nothing is asked. */
export function useKeptRound(code: string, round: number | null): KeptRound | undefined {
  async function load() {
    await tieShelf(code);
    return callJson<KeptRound>(`tables/${code}/keepsake`, { token: keptTokens(code)[0] });
  }
  const asks = round !== null && keptTokens(code).length > 0;
  return useLoaded(asks ? load : null, `${code} ${round}`).value;
}

/** The pages of a list that have been asked for so far. */
export interface Keepsakes extends Loaded<KeepsakeEntry[]> {
  /** Null once the list is whole. */
  showMore: (() => void) | null;
}

const MOST_AT_ONCE = 100;

/** How far each list was opened, so that coming back from a book finds it as it was left. */
const opened = new Map<string, number>();

/** The first `count` entries, carrying on from those that are `known`. */
async function firstEntries(games: string, count: number, known?: HistoryPage) {
  let page = known;
  while (!page || (page.more && page.entries.length < count)) {
    const entries: KeepsakeEntry[] = page?.entries ?? [];
    const limit = String(Math.min(count - entries.length, MOST_AT_ONCE));
    const query = new URLSearchParams({ games, limit, ...(page?.more && { before: page.more }) });
    const next = await callJson<HistoryPage>(`shelf/history?${query}`);
    page = { entries: [...entries, ...next.entries], more: next.more };
  }
  return page;
}

/** These games' rounds, the latest first, `step` at a time. */
export function useKeepsakes(games: string[], step: number): Keepsakes {
  const names = games.join(",");
  const list = `${names} ${step}`;
  const [count, setCount] = useState(opened.get(list) ?? step);
  const edition = `${list} ${useShelfChanges()} ${language()}`;
  const known = useRef<{ edition: string; page: HistoryPage } | null>(null);
  async function load() {
    const earlier = known.current?.edition === edition ? known.current.page : undefined;
    known.current = { edition, page: await firstEntries(names, count, earlier) };
    return known.current.page;
  }
  const loaded = useLoaded(load, list, `${edition} ${count}`);
  function showMore() {
    opened.set(list, count + step);
    setCount(count + step);
  }
  return {
    ...loaded,
    value: loaded.value?.entries,
    showMore: loaded.value?.more ? showMore : null,
  };
}

/** Each deck's or group's scores at a game. */
export function useSeries(game: string): Series[] {
  const load = () => callJson<Series[]>(`shelf/results/${game}`);
  return useLoaded(load, game, useShelfChanges()).value ?? [];
}

/** How full the history is. */
export function useRoom(): HistoryRoom | undefined {
  return useLoaded(() => callJson<HistoryRoom>("shelf/history-room"), "room", useShelfChanges())
    .value;
}

/** Asks, and then deletes a round from this shelf. False if the answer was no. */
export async function deleteKeepsake({ id, version }: KeepsakeEntry, title: string) {
  const question = { title, text: t("history-delete-text"), yes: t("history-delete") };
  if (!(await ask({ ...question, danger: true }))) return false;
  await change(`history/${id}?seen=${version}`, { method: "DELETE" });
  return true;
}

/** The day of a round, such as "Fri 25 Dec", with its year if that is past. */
export function dayOf({ finished_at }: KeepsakeEntry): string {
  const day = new Date(finished_at);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(language(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
  });
}
