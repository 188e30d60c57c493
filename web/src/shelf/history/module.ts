// What other folders add to the shelf's screens, found by their file names.
import type { ComponentType } from "preact";
import { byName, gameNames, Lazy, useLazy } from "../../modules";
import type { KeepsakeEntry, KeepsakeView, StoryPage } from "../../schemas/history";

/** The default export of `games/<name>/history.tsx`. */
export interface HistoryModule {
  /** The game leaves books, and this is the picture on one's cover. */
  CoverPicture?: ComponentType<{ entry: KeepsakeEntry }>;
  /** The game's own part of the shelf, under the books. It draws nothing until it has a round. */
  Section?: ComponentType;
}

/** The default export of any `<name>.reader.tsx`. */
export interface ReaderExtra {
  /** Drawn under each page's text. `turn` goes on to the next page. */
  Page?: ComponentType<{ keepsake: KeepsakeView; page: StoryPage; turn(): void }>;
  /** Drawn beside "Save as PDF". */
  Actions?: ComponentType<{ keepsake: KeepsakeView }>;
}

/** The games' modules with their names, in the server's order. */
export type Histories = (HistoryModule & { game: string })[];

const MODULES = byName(
  import.meta.glob<HistoryModule>("../../games/*/history.tsx", { import: "default" }),
  /([^/]+)\/history\.tsx$/,
);

function all<T>(files: Record<string, () => Promise<T>>): Lazy<T[]> {
  return new Lazy(() => Promise.all(Object.values(files).map((load) => load())));
}

const HISTORIES = new Lazy<Histories>(() =>
  Promise.all(gameNames().map(async (game) => ({ game, ...(await MODULES.get(game)?.load()) }))),
);
const EXTRAS = all(import.meta.glob<ReaderExtra>("../../**/*.reader.tsx", { import: "default" }));
const FOOTERS = all(import.meta.glob<ComponentType>("../../**/*.shelf.tsx", { import: "default" }));

/** Undefined until every game's module has arrived. */
export function useHistories(): Histories | undefined {
  return useLazy(HISTORIES);
}

/** What is added to an open book. */
export function useReaderExtras(): ReaderExtra[] | undefined {
  return useLazy(EXTRAS);
}

/** What is drawn at the foot of the shelf: the default export of each `<name>.shelf.tsx`. */
export function useShelfFooters(): ComponentType[] | undefined {
  return useLazy(FOOTERS);
}
