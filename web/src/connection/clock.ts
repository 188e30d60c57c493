/** The server's time, reckoned from its answers and never from this device's own clock. */
export class ServerClock {
  #offset = 0;
  #doubt = Number.POSITIVE_INFINITY;

  now(): number {
    return performance.now() + this.#offset;
  }

  /** The server read `serverMs` while answering something that took `roundTripMs` in all. */
  measure(serverMs: number, roundTripMs: number): void {
    const doubt = roundTripMs / 2;
    const offset = serverMs + doubt - performance.now();
    // Readings that cannot both be right mean that the device slept, or the server's clock moved.
    const contradicts = Math.abs(offset - this.#offset) > doubt + this.#doubt;
    if (doubt > this.#doubt && !contradicts) return;
    this.#offset = offset;
    this.#doubt = doubt;
  }

  /** The server's time has passed `serverMs`, by who knows how much. */
  atLeast(serverMs: number): void {
    if (serverMs <= this.now()) return;
    this.#doubt = serverMs - this.now() > this.#doubt ? Number.POSITIVE_INFINITY : this.#doubt;
    this.#offset = serverMs - performance.now();
  }
}
