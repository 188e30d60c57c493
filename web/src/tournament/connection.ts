import { about, type Call, Refused, randomId, request } from "../connection";
import { ServerClock } from "../connection/clock";
import { LiveSocket, NO_TABLE } from "../connection/socket";
import { Observable } from "../observable";
import type { Command, CommandAnswer, TournamentView } from "../schemas/tournaments";
import { forgetTournament, keepTournament, keptTournament } from "./kept";

const RESEND_AFTER_MS = [300, 1200, 3000];
/** Pairing a full room and dealing its tables takes longer than a move. */
const PATIENCE_MS = 40_000;

type Frame = ({ type: "snapshot" } & TournamentView) | { type: "error" };

export interface TournamentState {
  view?: TournamentView;
  online: boolean;
  missing?: boolean;
  /** This device's token stopped working. */
  displaced?: boolean;
}

export function tournamentPath(code: string, tail = ""): string {
  return `api/tournaments/${encodeURIComponent(code)}${tail}`;
}

/** This device at one tournament: a socket that follows it, and the calls that change it. */
export class TournamentConnection {
  readonly state = new Observable<TournamentState>({ online: false });
  readonly clock = new ServerClock();
  #socket: LiveSocket<Frame> | undefined;
  #following: string | null | undefined;
  #quiet = false;
  #listening = new AbortController();

  constructor(
    readonly code: string,
    /** It is sent only what everyone may see, so a second window can be the TV. */
    readonly watching: boolean,
  ) {}

  get token(): string | null {
    return keptTournament(this.code)?.token ?? null;
  }

  open(): void {
    this.#followStorage();
    const wake = () => document.hidden || this.#socket?.wake();
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("storage", () => this.#followStorage(), { signal });
  }

  close(): void {
    this.#listening.abort();
    this.#socket?.close();
  }

  /** While this device shows its own table, it needs no news of the others. */
  setQuiet(quiet: boolean): void {
    if (quiet !== this.#quiet) this.#socket?.send({ type: quiet ? "quiet" : "follow" });
    this.#quiet = quiet;
  }

  request(path: string, call: Call = {}): Promise<Response> {
    return request(path, { ...call, token: this.token });
  }

  /** Resolves once the new player is drawn, so that a second tap cannot enter them twice. */
  async join(name: string): Promise<void> {
    if (!this.token) {
      const answer = await request(`_page/tournaments/${this.code}/join`, { json: { name } });
      keepTournament({ code: this.code, token: (await answer.json()).token });
    }
    this.#followStorage();
    this.#offer(await (await this.request(tournamentPath(this.code))).json(), true);
  }

  async command(body: Command): Promise<CommandAnswer> {
    const answer = await this.#edit<CommandAnswer>("/commands", body);
    this.#offer(answer.tournament);
    return answer;
  }

  async next(): Promise<void> {
    this.#offer(await this.#edit("/next", {}));
  }

  async bring(deck: string): Promise<void> {
    this.#offer(await this.#edit("/deck", { deck }, "PUT"));
  }

  /** Plays a pick, or a change to a dealt deck. */
  async act(action: object): Promise<void> {
    this.#offer(await this.#edit("/stage", { id: randomId(), action }));
  }

  /** Sends an edit again while no answer comes. Its id makes it land once. */
  async #edit<T>(tail: string, json: object, method = "POST"): Promise<T> {
    const call = { method, json, headers: { "X-Edit-Id": randomId() } };
    const path = tournamentPath(this.code, tail);
    const send = async (): Promise<T> =>
      (await this.request(path, { ...call, signal: AbortSignal.timeout(PATIENCE_MS) })).json();
    for (const pause of RESEND_AFTER_MS) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Refused && error.code === "unreachable")) throw error;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return send();
  }

  /** Takes a view that came by HTTP, unless the socket was quicker. */
  #offer(view: TournamentView, sameWillDo = false): void {
    const known = this.state.value.view?.version ?? 0;
    if (this.watching || view.version < known || (view.version === known && !sameWillDo)) return;
    this.#update({ view });
  }

  #update(change: Partial<TournamentState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  #see(view: TournamentView, token: string | null): void {
    const { online, view: known } = this.state.value;
    if (!online && this.#quiet) this.#socket?.send({ type: "quiet" });
    // A connection's first view is believed even if older: a backup may have been restored.
    if (online && view.version < (known?.version ?? 0)) return;
    if (token && token === this.token) {
      const { code, game, organiser, status } = view;
      keepTournament({ code, token, game, organiser, hidden: status === "over" });
    }
    this.#update({ view, online: true });
  }

  #followStorage(): void {
    const token = this.watching ? null : this.token;
    if (token === this.#following || this.#listening.signal.aborted) return;
    this.#following = token;
    this.#socket?.close();
    this.#update({ online: false });
    this.#socket = new LiveSocket<Frame>({
      path: tournamentPath(this.code, "/live"),
      token,
      heartbeatMs: about().heartbeat_ms,
      clock: this.clock,
      onFrame: (frame) => frame.type === "snapshot" && this.#see(frame, token),
      onClockSet: () => this.#update({}),
      onLost: () => this.#update({ online: false }),
      onRejected: (code) => {
        if (token === this.token || code === NO_TABLE) forgetTournament(this.code);
        if (code === NO_TABLE) return this.state.set({ online: true, missing: true });
        this.state.set({ online: false, displaced: true });
        this.#followStorage();
      },
    });
  }
}
