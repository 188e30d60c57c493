import { recall, remember } from "../connection";
import { shelfKey } from "./key";

interface Held<T> {
  format: 1;
  shelf: string;
  slot: string;
  work: T;
}

/** Work that is not on its shelf yet, kept on this device so that it outlives the page. */
export class Unsaved<T> {
  constructor(private readonly name: string) {}

  /** For the present shelf, the latest first. */
  all(): T[] {
    return this.#held().flatMap(({ shelf, work }) => (shelf === shelfKey() ? [work] : []));
  }

  get(slot: string): T | undefined {
    return this.#held().find((each) => each.shelf === shelfKey() && each.slot === slot)?.work;
  }

  /** Null forgets it. */
  set(slot: string, work: T | null, shelf = shelfKey()): void {
    const others = this.#held().filter((each) => each.shelf !== shelf || each.slot !== slot);
    const held = work === null ? others : [{ format: 1, shelf, slot, work }, ...others];
    remember(this.name, held.length ? held : null);
  }

  #held(): Held<T>[] {
    return recall<Held<T>[]>(this.name, []).filter((each) => each?.format === 1);
  }
}
