// Local storage can be forbidden or full. Then values last as long as the tab.
const PREFIX = "nightstand.1.";
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T) ?? fallback;
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    const fits = fallback === null || Array.isArray(value) === Array.isArray(fallback);
    const sameType = fallback === null || typeof value === typeof fallback;
    return value !== null && fits && sameType ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Keeps a JSON value on this device. Null forgets it. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** False for a value that the browser would not store, and that goes when the tab does. */
export function isStored(key: string): boolean {
  return !unsaved.has(key);
}
