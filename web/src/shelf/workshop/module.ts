// What a game adds to the workshop, declared in `games/<name>/workshop.ts` or `.tsx`.
import type { ComponentType } from "preact";
import { byName, gameNames, Lazy, useLazy } from "../../modules";
import type { ShelfView } from "../../schemas/shelf";

/** One thing that a game can print, such as a deck. */
export interface PrintJob {
  /** Names the saved file. */
  name?: string;
  /** The route under `_page/` that makes the PDF, if it is not `print`. */
  route?: string;
  /** What the print request carries besides the game and the printer's settings. */
  fields?: object;
}

/** The props of a game's field for choosing what to print. */
export interface PrintPickerProps {
  /** What is chosen: at first the rest of the address, which may be empty. */
  subject: string;
  onSubject(subject: string): void;
  /** Gives the way to prepare what is chosen, or null while nothing can be printed. */
  onReady(job: (() => Promise<PrintJob>) | null): void;
}

/** A game that has no such module, or leaves a part out, is not offered that part. */
export interface WorkshopModule {
  /** The first screen's section for making the game's own custom content. */
  ContentSection?: ComponentType<{ shelf: ShelfView }>;
  /** The first screen's section for what a player brings to a table. */
  LoadoutSection?: ComponentType<{ shelf: ShelfView }>;
  /** The screens at `#/workshop/<name>/<id>/<slot>`. */
  screens?: Record<string, ComponentType<{ id: string; slot?: string }>>;
  /** For a game that the server can print in more than one way, the choice of what to print. */
  PrintPicker?: ComponentType<PrintPickerProps>;
  /** Runs when the workshop opens. */
  onOpen?(): void;
}

/** The games' modules with their names, in the server's order. */
export type Workshops = (WorkshopModule & { game: string })[];

const MODULES = byName(
  import.meta.glob<WorkshopModule>("../../games/*/workshop.{ts,tsx}", { import: "default" }),
  /([^/]+)\/workshop\.tsx?$/,
);

const ALL = new Lazy<Workshops>(() =>
  Promise.all(gameNames().map(async (game) => ({ game, ...(await MODULES.get(game)?.load()) }))),
);

/** Undefined until every game's module has arrived. */
export function useWorkshops(): Workshops | undefined {
  return useLazy(ALL);
}
