// Cuts a round's sound into pages. The server says when each page began, so the cuts fall in the
// right places even if this device heard of them late, or was out of reach for a while.
import type { PageTurns } from "../../schemas/recordings";
import type { Chunk } from "./microphone";

const LONGEST_PAGE_MS = 5 * 60_000;
const SHORTEST_PAGE_MS = 300;
/** About a quarter of an hour. */
const MOST_CHUNKS = 10_000;
/** The time for a chunk to arrive. */
const SETTLE_MS = 400;
const LONGEST_WAIT_MS = 3000;

export interface SplitterLinks {
  fetchTurns(): Promise<PageTurns>;
  /** The server's time, in epoch ms. */
  now(): number;
  keep(book: string, page: string, sound: Blob): Promise<void>;
  onPageFull(): void;
}

/** Holds the sound that belongs to no finished page yet. */
export class PageSplitter {
  #chunks: Chunk[] = [];
  #book: string | null = null;
  #page: string | null = null;
  #turnsMade = 0;
  #lastCut = 0;

  constructor(private readonly links: SplitterLinks) {}

  add(chunk: Chunk): void {
    if (chunk.at >= this.#lastCut && this.#chunks.length < MOST_CHUNKS) this.#chunks.push(chunk);
  }

  /** Keeps each page that has ended. True if no more will be told. Call it one at a time. */
  async catchUp(): Promise<boolean> {
    const asked = Date.now();
    const { book, turns, ended } = await this.links.fetchTurns();
    const ahead = Date.now() - this.links.now();
    this.#book ??= book;
    for (const { page, at } of turns.slice(this.#turnsMade)) {
      const wait = Math.min(at + ahead + SETTLE_MS - Date.now(), LONGEST_WAIT_MS);
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      await this.cut(at + ahead);
      this.#page = page;
      this.#turnsMade++;
    }
    if (this.#page === null) await this.cut(asked - LONGEST_WAIT_MS);
    return ended;
  }

  /** Keeps the sound up to this moment as the present page's. Between pages it is dropped. */
  async cut(moment: number): Promise<void> {
    const heard = this.#chunks.filter(({ at }) => at < moment);
    this.#chunks = this.#chunks.filter(({ at }) => at >= moment);
    this.#lastCut = moment;
    const began = heard[0]?.at ?? 0;
    const length = (heard.at(-1)?.at ?? 0) - began;
    if (this.#book === null || this.#page === null || length < SHORTEST_PAGE_MS) return;
    if (length > LONGEST_PAGE_MS) this.links.onPageFull();
    const kept = heard.filter(({ at }) => at - began <= LONGEST_PAGE_MS);
    await this.links.keep(this.#book, this.#page, new Blob(kept.map(({ bytes }) => bytes)));
  }
}
