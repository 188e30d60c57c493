import { Refused, randomId } from "../../../connection";
import { Observable } from "../../../observable";
import { go, parseRoute } from "../../../route";
import type { ShelfDeck } from "../../../schemas/shelf";
import { mayPass, sendEdit, shelfChanged } from "../../../shelf/api";
import { shelfKey } from "../../../shelf/key";
import { Unsaved } from "../../../shelf/unsaved";
import { toast } from "../../../ui";
import { t } from "../../../words";
import type { Deck } from "./deck";

const RETRY_MS = 2000;
const ANSWER_MS = 12_000;

export interface Draft {
  deck: Deck;
  /** As the server last stored and judged it. */
  saved: ShelfDeck;
  waiting: boolean;
  /** Why the latest change is not saved yet. */
  trouble: Refused | null;
}

interface Work {
  saved: ShelfDeck;
  /** What the first edit was made from. */
  base: Deck;
  /** The edit that was sent and has no answer yet, and one with all changes since. */
  edits: { id: string; deck: Deck }[];
}

const unsaved = new Unsaved<Work>("unsaved-decks");
const savers = new Set<Saver>();

function fieldsOf({ name, cards, set }: Deck): Deck {
  return { name, cards, set };
}

function draftOf({ saved, base, edits }: Work, trouble: Refused | null = null): Draft {
  return { deck: edits.at(-1)?.deck ?? base, saved, waiting: edits.length > 0, trouble };
}

/** What is left once the first edit has landed as `saved`, perhaps merged or as a new deck. */
function answered({ saved: before, edits: [sent, next] }: Work, saved: ShelfDeck): Work {
  const base = sent?.deck ?? fieldsOf(saved);
  // The server trims a name, which must not take a space from under the typing finger.
  const name = base.name.trim() === saved.name ? base.name : saved.name;
  if (!next) return { saved, base: { ...fieldsOf(saved), name }, edits: [] };
  if (saved.id === before.id) return { saved, base, edits: [next] };
  const deck = next.deck.name === base.name ? { ...next.deck, name } : next.deck;
  return { saved, base: { ...base, name }, edits: [{ id: next.id, deck }] };
}

function followFork(from: string, { id, name }: ShelfDeck): void {
  toast(t("shop-deck-kept-apart", { name }));
  if (parseRoute(location.hash).join("/") === `decks/${from}`) go(`decks/${id}`, { replace: true });
}

/** Saves each change to a deck, one request at a time, and keeps trying until it has. */
export class Saver {
  readonly draft: Observable<Draft>;
  readonly shelf = shelfKey();
  #work: Work;
  #running = false;

  constructor(work: Work) {
    this.#work = work;
    this.draft = new Observable(draftOf(work));
    savers.add(this);
    this.#run();
  }

  change(part: Partial<Deck>): void {
    const edit = { id: randomId(), deck: { ...this.draft.value.deck, ...part } };
    // Once the server has said no, the refused edit need not go first.
    const sent = this.#running ? this.#work.edits.slice(0, 1) : [];
    this.#keep({ ...this.#work, edits: [...sent, edit] }, this.draft.value.trouble);
    this.#run();
  }

  /** For a deck that its owner has deleted. */
  drop(): void {
    savers.delete(this);
    this.#keep({ ...this.#work, edits: [] });
  }

  #keep(work: Work, trouble: Refused | null = null): void {
    unsaved.set(this.#work.saved.id, null, this.shelf);
    if (work.edits.length) unsaved.set(work.saved.id, work, this.shelf);
    this.#work = work;
    this.draft.set(draftOf(work, trouble));
  }

  async #run(): Promise<void> {
    if (this.#running || !this.#work.edits.length) return;
    this.#running = true;
    for (let edit = this.#work.edits[0]; edit; edit = this.#work.edits[0]) {
      const { saved: before, base } = this.#work;
      const json = { ...edit.deck, base };
      try {
        const init = { method: "PUT", json, signal: AbortSignal.timeout(ANSWER_MS) };
        const saved = await sendEdit<ShelfDeck>(`decks/${before.id}`, init, edit.id, this.shelf);
        this.#keep(answered(this.#work, saved));
        if (saved.id !== before.id) followFork(before.id, saved);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        this.draft.set(draftOf(this.#work, error));
        if (mayPass(error)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        else if (this.#work.edits.length < 2) break;
        else this.#keep({ ...this.#work, edits: this.#work.edits.slice(1) }, error);
      }
    }
    this.#running = false;
    shelfChanged();
  }
}

function saverWith(id: string): Saver | undefined {
  return [...savers].find(
    ({ shelf, draft }) => shelf === shelfKey() && draft.value.saved.id === id,
  );
}

/** A deck with changes that the server does not have yet. It opens even with no connection. */
export function unsavedDeck(id: string): ShelfDeck | undefined {
  const draft = saverWith(id)?.draft.value;
  return draft?.waiting ? draft.saved : undefined;
}

/** A deck has one saver, which outlives its screen: two would clash with each other. */
export function saverOf(saved: ShelfDeck): Saver {
  const known = saverWith(saved.id);
  if (known) {
    const { waiting, saved: latest } = known.draft.value;
    if (waiting || latest.version > saved.version) return known;
    savers.delete(known);
  }
  return new Saver({ saved, base: fieldsOf(saved), edits: [] });
}

/** Goes on saving what this device had not saved when its page was last closed. */
export function resumeSaving(): void {
  for (const work of unsaved.all()) if (!saverWith(work.saved.id)) new Saver(work);
}
