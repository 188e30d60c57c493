// The players of the benchmark, for either server. Usage: players.mjs nightstand|boardgame PORT
// It reads one JSON order a line, and answers each with one line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [kind, port] = process.argv.slice(2);
const TRICKS = 1e6;
const HEARTBEAT_MS = 3000;

async function post(path, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** One seat's screen: the version that it shows, and its move if it has one. */
class Screen {
  version = -1;
  move = null;
  #waiting = null;

  constructor(path) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });
  }

  show(version, move) {
    this.version = version;
    this.move = move;
    if (this.#waiting && version > this.#waiting.version) {
      this.#waiting.resolve(performance.now());
      this.#waiting = null;
    }
  }

  /** Resolves to the moment at which it next shows a later version. */
  changed() {
    return new Promise((resolve) => {
      this.#waiting = { version: this.version, resolve };
    });
  }
}

const any = (items) => items[Math.floor(Math.random() * items.length)];

async function nightstandTable(game) {
  const options = game === "highcard" ? { pace: 0, tricks: TRICKS } : { pace: 0 };
  const { code, token: host } = await post("/api/tables", { game, options });
  const seats = [];
  for (const name of ["Ada", "Bo"]) seats.push(await post(`/api/tables/${code}/seats`, { name }));
  await post(`/api/tables/${code}/start`, {}, host);
  return seats.map(({ token }) => {
    const screen = new Screen(`/api/tables/${code}/live`);
    const send = (frame) => screen.socket.send(JSON.stringify(frame));
    screen.socket.on("open", () => {
      send({ token });
      setTimeout(() => {
        setInterval(() => send({ type: "ping" }), HEARTBEAT_MS);
      }, Math.random() * HEARTBEAT_MS);
    });
    screen.socket.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.type === "error") throw new Error(String(data));
      if (frame.type !== "snapshot") return;
      const move = () => send({ id: `move-${frame.version}`, action: any(frame.actions) });
      screen.show(frame.version, frame.actions.length ? move : null);
    });
    return screen;
  });
}

// socket.io's framing is written out, so that both servers face equally light players.
async function boardgameTable(game) {
  const setup = { numPlayers: 2, setupData: { tricks: TRICKS } };
  const { matchID } = await post(`/games/${game}/create`, setup);
  const seats = [];
  for (const playerName of ["Ada", "Bo"]) {
    seats.push(await post(`/games/${game}/${matchID}/join`, { playerName }));
  }
  return seats.map(({ playerID, playerCredentials: credentials }) => {
    const screen = new Screen("/socket.io/?EIO=4&transport=websocket");
    const emit = (...message) => screen.socket.send(`42/${game},${JSON.stringify(message)}`);
    screen.socket.on("message", (data) => {
      const text = String(data);
      if (text === "2") return screen.socket.send("3");
      if (text.startsWith("0")) return screen.socket.send(`40/${game},`);
      if (text.startsWith("40")) return emit("sync", matchID, playerID, credentials, 2);
      const [event, , body] = JSON.parse(text.slice(text.indexOf(",") + 1));
      if (event !== "sync" && event !== "update") return;
      const { G, ctx, _stateID } = body.state ?? body;
      const payload = { type: "play", args: [any(G.hand)], playerID, credentials };
      const move = () => emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, playerID);
      screen.show(_stateID, ctx.currentPlayer === playerID ? move : null);
    });
    return screen;
  });
}

const tables = [];

async function open({ count, game }) {
  let left = count;
  const opener = async () => {
    while (left-- > 0) {
      const screens = await (kind === "nightstand" ? nightstandTable : boardgameTable)(game);
      await Promise.all(screens.map((screen) => screen.changed()));
      tables.push(screens);
    }
  };
  await Promise.all(Array.from({ length: 16 }, opener));
  return {};
}

/** Each table makes so many moves: one in each `every_ms`, or with 0 as fast as it is answered. */
async function play({ moves, every_ms: every }) {
  const delays = [];
  const playTable = async (screens) => {
    const start = performance.now() + Math.random() * every;
    for (let made = 0; made < moves; made++) {
      if (every) await sleep(start + made * every - performance.now());
      const mover = screens.find((screen) => screen.move);
      if (!mover) return;
      const seen = screens.map((screen) => screen.changed());
      const sent = performance.now();
      mover.move();
      delays.push((await Promise.all(seen))[1 - screens.indexOf(mover)] - sent);
    }
  };
  await Promise.all(tables.map(playTable));
  delays.sort((a, b) => a - b);
  const share = (part) => delays[Math.floor(delays.length * part)];
  return { moves: delays.length, p50: share(0.5), p99: share(0.99) };
}

function retire() {
  tables.length = 0;
  return {};
}

for await (const line of createInterface(process.stdin)) {
  const order = JSON.parse(line);
  console.log(JSON.stringify(await { open, play, retire }[order.do](order)));
}
process.exit();
