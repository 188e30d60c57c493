// A shelf is named by a random key. It travels only in a header or after a link's hash.
import { isStored, randomId, recall, remember } from "../connection";

export const KEY_PATTERN = /^[\w-]{20,128}$/;

export function shelfKey(): string {
  if (!KEY_PATTERN.test(recall("shelf", ""))) remember("shelf", randomId());
  return recall("shelf", "");
}

/** False if this device will forget the way to its shelf. */
export function isKeyKept(): boolean {
  return !!shelfKey() && isStored("shelf");
}

/** As long as the keys that the page makes. The start of one would name another, empty shelf. */
export function isWhole(key: string): boolean {
  return /^[0-9a-f]{32}$/.test(key);
}

export function shelfHeaders(): Record<string, string> {
  return { "X-Shelf-Key": shelfKey() };
}

/** The shelves that this device had before, the latest first. */
export function earlierKeys(): string[] {
  return recall<string[]>("earlier-shelves", []);
}

/** With `keep`, the present shelf stays within reach. */
export function changeKey(key: string, keep: boolean): void {
  const earlier = [...(keep ? [shelfKey()] : []), ...earlierKeys()];
  remember(
    "earlier-shelves",
    earlier.filter((other) => other !== key),
  );
  remember("shelf", key);
}
