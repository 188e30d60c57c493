// The calls that make a table and bring people to it.
import type { TablePlan } from "../game";
import type { Command, CommandAnswer, Snapshot } from "../schemas/tables";
import { keepToken } from "./kept";
import { promptly, requestJson } from "./request";

export function tablePath(code: string, tail = ""): string {
  return `api/tables/${encodeURIComponent(code)}${tail}`;
}

/** A code as people type or paste it: in any case, with spaces, or inside a whole link. */
export function readCode(typed: string): string {
  const code = /#\/(?:t|club)\/([^/]+)/.exec(typed)?.[1] ?? typed;
  return code.replace(/[^a-z\d]/gi, "").toUpperCase();
}

export function post<T>(path: string, json: object, token?: string | null): Promise<T> {
  return requestJson<T>(path, { ...promptly(), json, token });
}

export function publicSnapshot(code: string): Promise<Snapshot> {
  return requestJson<Snapshot>(tablePath(code), promptly());
}

/** The route of the table or the tournament that has this code. */
export async function routeOf(code: string): Promise<string> {
  const kind = await requestJson<string>(`_page/codes/${code}`, promptly());
  return `${kind === "table" ? "t" : "club"}/${code}`;
}

export function command(code: string, token: string | null, json: Command) {
  return post<CommandAnswer>(`_page/tables/${code}/commands`, json, token);
}

export async function join(code: string, name: string): Promise<string> {
  return (await post<{ token: string }>(tablePath(code, "/seats"), { name })).token;
}

export async function claimSeat(code: string, key: string): Promise<void> {
  const path = `_page/tables/${code}/claim`;
  keepToken(code, (await post<{ token: string }>(path, { key })).token);
}

function create(game: string, options?: object) {
  return post<{ code: string; token: string }>("api/tables", { game, options });
}

/** Makes a table that waits in its lobby, and returns its code. */
export async function openTable(game: string, { tv = false } = {}): Promise<string> {
  const { code, token } = await create(game);
  if (tv) await command(code, token, { op: "tv" });
  keepToken(code, token);
  return code;
}

/** Makes a table, seats everyone on this device and starts it. A refusal leaves nothing kept. */
export async function startTable(
  game: string,
  plan: TablePlan,
  seated: (code: string, tokens: string[]) => Promise<void>,
): Promise<string> {
  const { code, token: host } = await create(game, plan.options);
  await plan.prepare?.(code, host);
  const tokens: string[] = [];
  for (const seat of plan.seats) {
    if ("bot" in seat) {
      await post(tablePath(code, "/seats"), { bot: seat.bot, deck: seat.kit }, host);
      continue;
    }
    const token = tokens.length ? await join(code, seat.name) : host;
    if (token === host) await command(code, host, { op: "sit", name: seat.name });
    if (seat.kit) await command(code, token, { op: "bring", kit: seat.kit });
    tokens.push(token);
  }
  if (!tokens.length) await command(code, host, { op: "tv" });
  await seated(code, tokens);
  await post(tablePath(code, "/start"), {}, host);
  for (const token of [host, ...tokens]) keepToken(code, token);
  return code;
}
