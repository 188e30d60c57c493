// The tables that this device has tokens for, newest first.
import { recall, remember } from "./storage";

export interface KeptTable {
  code: string;
  tokens: string[];
}

const MOST_KEPT = 24;

export function keptTables(): KeptTable[] {
  return recall<KeptTable[]>("tables", []).filter((table) => Array.isArray(table?.tokens));
}

export function keptTokens(code: string): string[] {
  return keptTables().find((table) => table.code === code)?.tokens ?? [];
}

function keep(code: string, tokens: string[]): void {
  const others = keptTables().filter((table) => table.code !== code);
  remember("tables", (tokens.length ? [{ code, tokens }, ...others] : others).slice(0, MOST_KEPT));
}

export function keepToken(code: string, token: string): void {
  keep(code, [...new Set([...keptTokens(code), token])]);
}

export function forgetToken(code: string, token: string): void {
  const others = keptTokens(code).filter((other) => other !== token);
  keep(code, others);
}

export function forgetTable(code: string): void {
  keep(code, []);
}
