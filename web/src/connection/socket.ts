import type { ServerClock } from "./clock";
import { type Socket, transport } from "./transport";

/** A dead connection is noticed within one beat plus this. */
const PATIENCE_MS = 4000;
const LONGEST_BEAT_MS = 4000;
/** After a phone wakes, its socket is more likely dead than slow. */
const WAKING_PATIENCE_MS = 900;
const RETRY_MS = [0, 250, 500, 1000, 2000];

export const BAD_TOKEN = 4401;
export const NO_TABLE = 4404;

export interface SocketPlan<Frame> {
  path: string;
  token: string | null;
  heartbeatMs: number;
  clock: ServerClock;
  onFrame(frame: Frame): void;
  /** The reckoning of the server's time was found to be wrong, and is mended. */
  onClockSet(): void;
  /** The connection is gone, and another will be tried. */
  onLost(): void;
  /** The server closed it with `BAD_TOKEN` or `NO_TABLE`, so no other is tried. */
  onRejected(code: number): void;
}

/** A table's socket that notices when it is dead, and opens itself again. */
export class LiveSocket<Frame extends { type: string }> {
  #plan: SocketPlan<Frame>;
  #socket: Socket | null = null;
  #failures = 0;
  #pingsSentAt: number[] = [];
  #nextStep = 0;
  #giveUp = 0;
  #closed = false;

  constructor(plan: SocketPlan<Frame>) {
    this.#plan = plan;
    this.#open();
  }

  send(frame: object): void {
    if (this.#socket?.isOpen) this.#socket.send(JSON.stringify(frame));
  }

  /** The device is back from sleep, or on a network again. */
  wake(): void {
    if (this.#closed) return;
    this.#failures = 0;
    if (this.#socket?.isOpen) this.#ping(WAKING_PATIENCE_MS);
    else this.#open();
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  #open(): void {
    this.#drop();
    this.#socket = transport.connect(this.#plan.path, {
      onOpen: () => {
        this.send({ token: this.#plan.token });
        this.#ping(PATIENCE_MS);
      },
      onMessage: (text) => this.#receive(JSON.parse(text)),
      onClose: (code) => {
        if (code !== BAD_TOKEN && code !== NO_TABLE) return this.#retry();
        this.close();
        this.#plan.onRejected(code);
      },
    });
    // A slow network gets longer at each try, or it might never get in.
    this.#expectAnswer(PATIENCE_MS + 1000 * Math.min(this.#failures, 6));
  }

  #receive(frame: Frame & { now: number }): void {
    if (frame.type !== "pong") {
      if (frame.type === "snapshot") this.#checkClock(frame.now);
      this.#plan.onFrame(frame);
      return;
    }
    // Only a pong proves that the line works both ways.
    this.#failures = 0;
    clearTimeout(this.#giveUp);
    const sentAt = this.#pingsSentAt.shift();
    if (sentAt !== undefined && this.#plan.clock.measure(frame.now, performance.now() - sentAt)) {
      this.#plan.onClockSet();
    }
    clearTimeout(this.#nextStep);
    const beat = Math.min(this.#plan.heartbeatMs, LONGEST_BEAT_MS);
    this.#nextStep = window.setTimeout(() => this.#ping(PATIENCE_MS), beat);
  }

  #checkClock(serverMs: number): void {
    const { clock } = this.#plan;
    if (clock.isOld(serverMs) && !this.#pingsSentAt.length) this.#ping(PATIENCE_MS);
    clock.atLeast(serverMs);
  }

  #ping(patienceMs: number): void {
    clearTimeout(this.#nextStep);
    this.#pingsSentAt.push(performance.now());
    this.send({ type: "ping" });
    this.#expectAnswer(patienceMs);
  }

  #expectAnswer(patienceMs: number): void {
    clearTimeout(this.#giveUp);
    // Python on this device may be starting or busy, but no line to it can die.
    if (!transport.remote) return;
    this.#giveUp = window.setTimeout(() => this.#retry(), patienceMs);
  }

  #retry(): void {
    this.#drop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0;
    // A whole club's phones must not come back in the same instant.
    this.#nextStep = window.setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    this.#plan.onLost();
  }

  #drop(): void {
    clearTimeout(this.#nextStep);
    clearTimeout(this.#giveUp);
    this.#pingsSentAt = [];
    this.#socket?.close();
    this.#socket = null;
  }
}
