// The calls that make a table and bring people to it.
import type { TablePlan } from "../game";
import type { Command, CommandAnswer } from "../shapes/tables";
import { keepToken } from "./kept";
import { request, requestJson } from "./request";

export function tablePath(code: string, tail = ""): string {
  return `api/tables/${encodeURIComponent(code)}${tail}`;
}

/** A code as people type or paste it: in any case, with spaces, or inside a whole link. */
export function readCode(typed: string): string {
  const code = /#\/t\/([^/]+)/.exec(typed)?.[1] ?? typed;
  return code.replace(/[^a-z\d]/gi, "").toUpperCase();
}

export function command(code: string, token: string | null, json: Command) {
  return requestJson<CommandAnswer>(`_page/tables/${code}/commands`, { token, json });
}

export async function join(code: string, name: string): Promise<string> {
  return (await requestJson<{ token: string }>(tablePath(code, "/seats"), { json: { name } }))
    .token;
}

export async function claimSeat(code: string, key: string): Promise<void> {
  const path = `_page/tables/${code}/claim`;
  keepToken(code, (await requestJson<{ token: string }>(path, { json: { key } })).token);
}

function create(game: string, options?: object) {
  return requestJson<{ code: string; token: string }>("api/tables", { json: { game, options } });
}

/** Makes a table that waits in its lobby, and returns its code. */
export async function openTable(game: string, { tv = false } = {}): Promise<string> {
  const { code, token } = await create(game);
  if (tv) await command(code, token, { op: "tv" });
  keepToken(code, token);
  return code;
}

/** Makes a table, seats everyone on this device and starts it. A refusal leaves nothing kept. */
export async function startTable(game: string, plan: TablePlan): Promise<string> {
  const { code, token: host } = await create(game, plan.options);
  await plan.prepare?.(code, host);
  const tokens: string[] = [];
  for (const seat of plan.seats) {
    if ("bot" in seat) {
      const json = { bot: seat.bot, deck: seat.kit };
      await request(tablePath(code, "/seats"), { token: host, json });
      continue;
    }
    const token = tokens.length ? await join(code, seat.name) : host;
    if (token === host) await command(code, host, { op: "sit", name: seat.name });
    if (seat.kit) await command(code, token, { op: "bring", kit: seat.kit });
    tokens.push(token);
  }
  if (!tokens.length) await command(code, host, { op: "tv" });
  await request(tablePath(code, "/start"), { token: host, method: "POST" });
  for (const token of [host, ...tokens]) keepToken(code, token);
  return code;
}
