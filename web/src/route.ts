// Routes live after the hash, so the page works under any sub-path and they reach no log.
import { Observable, useObserved } from "./observable";

export function parseRoute(hash: string): string[] {
  return hash
    .replace(/^#/, "")
    .split("/")
    .filter(Boolean)
    .map((part) => {
      try {
        return decodeURIComponent(part);
      } catch {
        return part;
      }
    });
}

const route = new Observable(parseRoute(location.hash));
addEventListener("hashchange", () => route.set(parseRoute(location.hash)));

export function useRoute(): string[] {
  return useObserved(route);
}

/** Goes to a route such as `decks/new`. With `replace`, Back skips the present one. */
export function go(path: string, { replace = false } = {}): void {
  if (!replace) {
    location.hash = `/${path}`;
    return;
  }
  // `location.replace` would drop the entry's state, by which Back closes sheets.
  history.replaceState(history.state, "", `#/${path}`);
  dispatchEvent(new Event("hashchange"));
}
