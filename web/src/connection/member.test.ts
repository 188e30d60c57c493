import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./clock";
import { Member } from "./member";

/** The far end of a socket, worked by hand. */
class Line {
  static OPEN = 1;
  static all: Line[] = [];
  readyState = 0;
  sent = [];

  constructor() {
    Line.all.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  say(frame) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  answer(version = 1) {
    this.readyState = Line.OPEN;
    this.onopen();
    this.say({ type: "snapshot", version, now: 0 });
    this.say({ type: "pong", now: 0 });
    return this;
  }

  get moves() {
    return this.sent.filter(({ action }) => action);
  }
}

const line = () => Line.all.at(-1);
const onRejected = vi.fn();
let member: Member;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Line);
  Line.all = [];
  const plan = { path: "", token: "key", heartbeatMs: 60_000, clock: new ServerClock() };
  member = new Member({ ...plan, onChange() {}, onRejected });
  line().answer();
});

afterEach(() => {
  member.close();
  vi.useRealTimers();
});

test("a silent line is given up within ten seconds, whatever beat the server asks for", () => {
  vi.advanceTimersByTime(10_000);
  expect(member.online).toBe(false);
  expect(Line.all).toHaveLength(2);
});

test("a line that answers its pings is kept", () => {
  for (let second = 0; second < 60; second++) {
    vi.advanceTimersByTime(1000);
    line().say({ type: "pong", now: 0 });
  }
  expect(Line.all).toHaveLength(1);
});

test("on waking, a dead line is replaced within a second", () => {
  member.wake();
  vi.advanceTimersByTime(1000);
  expect(Line.all).toHaveLength(2);
});

test("on waking, it does not sit out the wait between tries", () => {
  for (let failure = 0; failure < 6; failure++) {
    vi.advanceTimersByTime(2000);
    line().onclose({ code: 1006 });
  }
  const tries = Line.all.length;
  member.wake();
  expect(Line.all).toHaveLength(tries + 1);
});

test("a move is sent again under the same id until it is acknowledged", async () => {
  const landed = vi.fn();
  member.move({ type: "play" }).then(landed);
  const [first] = line().moves;
  line().onclose({ code: 1006 });
  await vi.advanceTimersByTimeAsync(1);
  expect(line().answer().moves).toEqual([first]);

  line().say({ type: "ack", id: first.id, version: 2 });
  await vi.advanceTimersByTimeAsync(1);
  expect(landed).not.toHaveBeenCalled();
  line().say({ type: "snapshot", version: 2, now: 0 });
  await vi.advanceTimersByTimeAsync(1);
  expect(landed).toHaveBeenCalled();
});

test("the same move twice at once is one, and two moves are two", () => {
  for (const card of [1, 1, 2]) member.move({ type: "play", card });
  expect(line().moves.map(({ action }) => action.card)).toEqual([1, 2]);
});

test("a move that the server puts off goes again when it says", () => {
  member.move({ type: "play" });
  const [first] = line().moves;
  line().say({
    type: "error",
    id: first.id,
    error: { code: "x", message: "Away" },
    retry_after: 2,
  });
  expect(member.delay.message).toBe("Away");
  vi.advanceTimersByTime(2000);
  expect(line().moves).toEqual([first, first]);
});

test("a refused move is not sent again", async () => {
  const answer = member.move({ type: "play" });
  line().say({ type: "error", id: line().moves[0].id, error: { code: "x", message: "No" } });
  await expect(answer).rejects.toThrow("No");
  line().onclose({ code: 1006 });
  vi.advanceTimersByTime(1);
  expect(line().answer().moves).toEqual([]);
});

test("an older snapshot is ignored, unless it opens a new connection", () => {
  member.offer({ version: 9 });
  line().say({ type: "snapshot", version: 8, now: 0 });
  expect(member.snapshot.version).toBe(9);
  line().onclose({ code: 1006 });
  vi.advanceTimersByTime(1);
  line().answer(3);
  expect(member.snapshot.version).toBe(3);
});

test("a token that the server rejects is not tried again", () => {
  line().onclose({ code: 4401 });
  member.wake();
  vi.advanceTimersByTime(60_000);
  expect(onRejected).toHaveBeenCalledWith(4401);
  expect(Line.all).toHaveLength(1);
});
