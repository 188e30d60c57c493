/** No frame is this late on a socket that still counts as alive. */
const LONGEST_DELAY_MS = 10_000;
const USUAL_DELAY_MS = 1000;

/** The server's time, reckoned from its answers and never from this device's own clock. */
export class ServerClock {
  #offset = 0;
  #doubt = Number.POSITIVE_INFINITY;

  now(): number {
    return performance.now() + this.#offset;
  }

  /**
   * The server read `serverMs` while answering something that took `roundTripMs` in all.
   * True if that shows the time to have been wrong, so that countdowns must be drawn again.
   */
  measure(serverMs: number, roundTripMs: number): boolean {
    const doubt = roundTripMs / 2;
    const offset = serverMs + doubt - performance.now();
    // Readings that cannot both be right mean that the device slept, or the server's clock moved.
    const contradicts = Math.abs(offset - this.#offset) > doubt + this.#doubt;
    if (doubt > this.#doubt && !contradicts) return false;
    const moved = Math.abs(offset - this.#offset) > USUAL_DELAY_MS;
    this.#offset = offset;
    this.#doubt = doubt;
    return moved;
  }

  /** Whether a frame stamped `serverMs` came so late that the server's clock may have gone back. */
  isOld(serverMs: number): boolean {
    return this.now() - serverMs > USUAL_DELAY_MS;
  }

  /** The server's time has passed `serverMs`, by who knows how much. */
  atLeast(serverMs: number): void {
    const ahead = serverMs - this.now();
    const setBack = ahead < -LONGEST_DELAY_MS;
    if (ahead <= 0 && !setBack) return;
    if (setBack || ahead > this.#doubt) this.#doubt = Number.POSITIVE_INFINITY;
    this.#offset = serverMs - performance.now();
  }
}
