import { Refused, randomId } from "../../connection";
import { Observable } from "../../observable";
import type { ShelfDeck } from "../../shapes/workshop";
import { callJson, shelfChanged } from "../shelf/api";
import type { Deck } from "./deck";

const RETRY_MS = 2000;

export interface Draft {
  deck: Deck;
  /** As the server last stored and judged it. */
  saved: ShelfDeck;
  waiting: boolean;
  /** Why the latest change is not saved yet. */
  trouble: Refused | null;
}

/** Saves each change to a deck, one request at a time, and keeps trying until it has. */
export class Saver {
  readonly draft: Observable<Draft>;
  #running = false;

  constructor(
    saved: ShelfDeck,
    /** Another device changed the deck meanwhile, so this one's version became a new deck. */
    private readonly onFork: (id: string) => void,
  ) {
    const { name, cards, set } = saved;
    const deck = { name, cards, set };
    this.draft = new Observable<Draft>({ deck, saved, waiting: false, trouble: null });
  }

  change(part: Partial<Deck>): void {
    this.#update({ deck: { ...this.draft.value.deck, ...part }, waiting: true });
    if (!this.#running) this.#run();
  }

  #update(part: Partial<Draft>): void {
    this.draft.set({ ...this.draft.value, ...part });
  }

  async #run(): Promise<void> {
    this.#running = true;
    let { id, version }: { id: string; version: number | null } = this.draft.value.saved;
    while (this.draft.value.waiting) {
      const { deck, saved: before } = this.draft.value;
      try {
        const json = { ...deck, version };
        const saved: ShelfDeck = await callJson(`shelf/decks/${id}`, { method: "PUT", json });
        version = saved.version;
        this.#update({ saved, waiting: deck !== this.draft.value.deck, trouble: null });
        if (id !== before.id) this.onFork(id);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (error.code === "shelf-item-changed") {
          [id, version] = [randomId(), null];
          continue;
        }
        this.#update({ trouble: error });
        if (error.status > 0 && error.status < 429) break;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#running = false;
    shelfChanged();
  }
}
