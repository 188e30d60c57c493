import type { ErrorBody, Snapshot } from "../schemas/tables";
import { randomId } from "./random";
import { Refused } from "./request";
import { LiveSocket, type SocketPlan } from "./socket";

type Frame =
  | ({ type: "snapshot" } & Snapshot)
  | { type: "ack"; id: string; version: number }
  | { type: "error"; id?: string | null; error: ErrorBody; retry_after?: number };

type MemberPlan = Omit<SocketPlan<Frame>, "onFrame" | "onLost" | "onClockSet"> & {
  onChange(): void;
};

interface Move {
  action: object;
  answer: Promise<void>;
  resolve(): void;
  reject(refusal: Refused): void;
  /** The version that holds it, once acknowledged. */
  landedIn?: number;
  /** Why the server asked to send it again later. */
  delayedBy?: Refused;
}

/** One token's place at a table: what it sees, and its moves on their way. */
export class Member {
  readonly token: string | null;
  snapshot: Snapshot | null = null;
  online = false;
  /** Why the server turned the last connection away, if it said. */
  #turnedAway: Refused | undefined;
  #socket: LiveSocket<Frame>;
  #moves = new Map<string, Move>();
  #onChange: () => void;

  constructor({ onChange, ...plan }: MemberPlan) {
    this.token = plan.token;
    this.#onChange = onChange;
    this.#socket = new LiveSocket<Frame>({
      ...plan,
      onFrame: (frame) => this.#receive(frame),
      onClockSet: onChange,
      onLost: () => {
        this.online = false;
        onChange();
      },
    });
  }

  /** What holds things up, in the server's words. */
  get delay(): Refused | undefined {
    return this.#turnedAway ?? [...this.#moves.values()].find((move) => move.delayedBy)?.delayedBy;
  }

  /** Resolves once the snapshot shows the move. The same move, tapped again meanwhile, is one. */
  move(action: object): Promise<void> {
    const same = JSON.stringify(action);
    const twin = [...this.#moves.values()].find((move) => JSON.stringify(move.action) === same);
    if (twin) return twin.answer;
    const id = randomId();
    const move = { action } as Move;
    move.answer = new Promise((resolve, reject) => Object.assign(move, { resolve, reject }));
    this.#moves.set(id, move);
    this.#post(id);
    return move.answer;
  }

  /** Takes a snapshot that came by HTTP, unless the socket was quicker. */
  offer(snapshot: Snapshot): void {
    if (snapshot.version <= (this.snapshot?.version ?? -1)) return;
    this.snapshot = snapshot;
    this.#onChange();
  }

  wake(): void {
    this.#socket.wake();
  }

  close(): void {
    this.#socket.close();
    this.#moves.clear();
  }

  #post(id: string): void {
    const move = this.#moves.get(id);
    if (move && this.online) this.#socket.send({ id, action: move.action });
  }

  #receive(frame: Frame): void {
    if (frame.type === "snapshot") this.#see(frame);
    else if (frame.type === "error") this.#refused(frame);
    else Object.assign(this.#moves.get(frame.id) ?? {}, { landedIn: frame.version });
    for (const [id, move] of this.#moves) {
      if (move.landedIn === undefined || move.landedIn > (this.snapshot?.version ?? 0)) continue;
      this.#moves.delete(id);
      move.resolve();
    }
    this.#onChange();
  }

  #see(snapshot: Snapshot): void {
    // A connection's first snapshot is believed even if older: a backup may have been restored.
    const first = !this.online;
    if (first || snapshot.version >= (this.snapshot?.version ?? 0)) this.snapshot = snapshot;
    if (!first) return;
    this.online = true;
    this.#turnedAway = undefined;
    for (const id of this.#moves.keys()) this.#post(id);
  }

  #refused({ id, error, retry_after }: Frame & { type: "error" }): void {
    const refusal = new Refused(error);
    const move = id && this.#moves.get(id);
    if (!move) {
      if (!this.online) this.#turnedAway = refusal;
    } else if (retry_after != null) {
      move.delayedBy = refusal;
      setTimeout(() => this.#post(id), retry_after * 1000);
    } else {
      this.#moves.delete(id);
      move.reject(refusal);
    }
  }
}
