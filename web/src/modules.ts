// Games and pages are found by their file names, and fetched when first needed.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { about } from "./connection";
import type { GameModule, PageProps } from "./game";

/** The shell passes a game's views and actions through without looking inside. */
export type AnyGame = GameModule<unknown, object, object, unknown>;

/** A module that is fetched on first use, and then kept. */
export class Lazy<T> {
  value: T | undefined;

  constructor(private readonly fetch: () => Promise<T>) {}

  async load(): Promise<T> {
    this.value ??= await this.fetch();
    return this.value;
  }
}

/** Keys the result of `import.meta.glob` by the first group that `name` finds in each path. */
export function byName<T>(
  files: Record<string, () => Promise<T>>,
  name: RegExp,
): Map<string, Lazy<T>> {
  const entries = Object.entries(files);
  return new Map(entries.map(([path, fetch]) => [name.exec(path)?.[1] ?? path, new Lazy(fetch)]));
}

/** Each `games/<name>/index.tsx`, by the game's name. */
export const GAMES = byName(
  import.meta.glob<AnyGame>("./games/*/index.tsx", { import: "default" }),
  /([^/]+)\/index\.tsx$/,
);

/** Each `<name>.page.tsx`, by its name. */
export const PAGES = byName(
  import.meta.glob<ComponentType<PageProps>>("./**/*.page.tsx", { import: "default" }),
  /([^/]+)\.page\.tsx$/,
);

/** The games that both this page and the server know, in the server's order. */
export function gameNames(): string[] {
  return Object.keys(about().games).filter((name) => GAMES.has(name));
}

/** Undefined until it has arrived. A failure goes to the error boundary. */
export function useLazy<T>(lazy: Lazy<T> | undefined): T | undefined {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  const drawn = lazy?.value;
  useEffect(() => {
    if (drawn) return;
    lazy?.load().then(
      () => setOutcome({}),
      (error) => setOutcome({ error }),
    );
  }, [lazy, drawn]);
  if (outcome.error) throw outcome.error;
  return drawn;
}

/** Fetches every game's code once the screen is drawn, so that picking one need not wait. */
export function useGamesAhead(): void {
  useEffect(() => {
    const fetchAll = () => Promise.allSettled([...GAMES.values()].map((game) => game.load()));
    const timer = setTimeout(fetchAll, 1000);
    return () => clearTimeout(timer);
  }, []);
}
