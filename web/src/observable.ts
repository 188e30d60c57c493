import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and redraws those that `use` it. */
export class Observable<T> {
  #value: T;
  #listeners = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useObserved<T>(observable: Observable<T>): T {
  const [, redraw] = useState({});
  const drawn = observable.value;
  useLayoutEffect(() => {
    if (observable.value !== drawn) redraw({});
    return observable.subscribe(() => redraw({}));
  }, [observable]);
  return drawn;
}
