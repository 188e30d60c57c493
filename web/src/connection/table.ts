import { Observable } from "../observable";
import type { Command, CommandAnswer, Snapshot } from "../schemas/tables";
import { about } from "./about";
import { command, join, post, tablePath } from "./api";
import { ServerClock } from "./clock";
import { forgetTable, forgetToken, keepToken, keptTokens } from "./kept";
import { Member } from "./member";
import { type Call, type Refused, request } from "./request";
import { NO_TABLE } from "./socket";
import { noteVisit } from "./visits";

/** How long the seats of one device may lag behind each other before they are drawn anyway. */
const STRAGGLER_MS = 200;

export interface TableState {
  /** One for each token on this device; the public one if it has none. */
  snapshots: Snapshot[];
  online: boolean;
  delay?: Refused;
  missing?: boolean;
  /** A token of this device stopped working. */
  displaced?: boolean;
}

/** This device at one table, with a socket for each of its tokens. */
export class TableConnection {
  readonly state = new Observable<TableState>({ snapshots: [], online: false });
  readonly clock = new ServerClock();
  #members: Member[] = [];
  #displaced = false;
  #straggling = 0;
  #listening = new AbortController();

  constructor(
    readonly code: string,
    /** It uses none of this device's tokens, so a second window can be the TV. */
    readonly watching: boolean,
  ) {}

  open(): void {
    this.#followStorage();
    const wake = () => {
      if (document.hidden) return;
      for (const member of this.#members) member.wake();
      this.adoptSeats();
    };
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", wake, { signal });
    document.addEventListener("resume", wake, { signal });
    addEventListener("storage", () => this.adoptSeats(), { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  }

  close(): void {
    this.#listening.abort();
    clearTimeout(this.#straggling);
    for (const member of this.#members) member.close();
  }

  /** Takes up any seat that another tab of this browser has got. True if there was one. */
  adoptSeats(): boolean {
    const held = this.#members.map(({ token }) => token);
    const found = !this.watching && keptTokens(this.code).some((token) => !held.includes(token));
    if (found) {
      this.#displaced = false;
      this.#followStorage();
    }
    return found;
  }

  /** Fetches as the given person, or else with the most rights that this device has. */
  request(path: string, call: Call = {}, person?: number | null): Promise<Response> {
    return request(path, { ...call, token: this.#acting(person)?.token });
  }

  async post(tail: string, json: object = {}): Promise<void> {
    await post(tablePath(this.code, tail), json, this.#acting()?.token);
  }

  async command(body: Command, person?: number | null): Promise<CommandAnswer> {
    const member = this.#acting(person);
    const answer = await command(this.code, member?.token ?? null, body);
    member?.offer(answer.snapshot);
    return answer;
  }

  async move(action: object, person: number | null): Promise<void> {
    await this.#acting(person)?.move(action);
  }

  /** Resolves once the new person is drawn, so that a second tap cannot seat them twice. */
  async join(name: string): Promise<void> {
    const token = await join(this.code, name);
    keepToken(this.code, token);
    this.#displaced = false;
    this.#followStorage();
    await new Promise<void>((resolve) => {
      const stop = this.state.subscribe(() => {
        if (!this.#members.every(({ snapshot }) => snapshot)) return;
        stop();
        resolve();
      });
    });
  }

  async leave(person: number | null): Promise<void> {
    const member = this.#acting(person);
    if (!member?.token) return;
    await command(this.code, member.token, { op: "leave" });
    forgetToken(this.code, member.token);
    // The socket may have been closed for it before this answer came.
    this.#displaced = false;
    this.#followStorage();
  }

  #acting(person?: number | null): Member | undefined {
    const members = this.#members;
    if (person != null) return members.find(({ snapshot }) => snapshot?.you === person);
    return members.find(({ snapshot }) => snapshot?.host) ?? members[0];
  }

  #followStorage(): void {
    if (this.#listening.signal.aborted) return;
    const kept = this.watching ? [] : keptTokens(this.code);
    const tokens: (string | null)[] = kept.length ? kept : [null];
    const before = this.#members;
    for (const member of before) if (!tokens.includes(member.token)) member.close();
    this.#members = tokens.map(
      (token) => before.find((member) => member.token === token) ?? this.#connect(token),
    );
    if (this.#members.every(({ snapshot }) => snapshot)) this.#publish();
  }

  #connect(token: string | null): Member {
    return new Member({
      path: tablePath(this.code, "/live"),
      token,
      heartbeatMs: about().heartbeat_ms,
      clock: this.clock,
      onChange: () => this.#changed(),
      onRejected: (code) => {
        if (code === NO_TABLE || token === null) {
          forgetTable(this.code);
          this.close();
          this.state.set({ snapshots: [], online: true, missing: true });
        } else {
          forgetToken(this.code, token);
          this.#displaced = true;
          this.#followStorage();
        }
      },
    });
  }

  /** The seats of one device hear of a move one after another, and are drawn together. */
  #changed(): void {
    const versions = new Set(this.#members.map(({ snapshot }) => snapshot?.version));
    if (versions.size === 1) this.#publish();
    else this.#straggling ||= window.setTimeout(() => this.#publish(), STRAGGLER_MS);
  }

  #publish(): void {
    clearTimeout(this.#straggling);
    this.#straggling = 0;
    const before = this.state.value;
    const snapshots = this.#members.flatMap(({ snapshot }) => snapshot ?? []);
    // A board drawn before all its seats are known would take a shared device for a lone one.
    const whole = snapshots.length === this.#members.length;
    if (whole && snapshots[0]?.you != null) noteVisit(snapshots[0]);
    this.state.set({
      snapshots: whole ? snapshots : before.snapshots,
      online: this.#members.every(({ online }) => online),
      delay: this.#members.find(({ delay }) => delay)?.delay,
      displaced: this.#displaced,
    });
  }
}
