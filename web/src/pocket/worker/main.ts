// The worker that is the app's server: it has the database, and answers the page through Python.
import type { FromWorker, Question, ToWorker } from "../messages";
import { Exchange } from "./exchange";
import { JOBS, JobWorker, serveJobs } from "./jobs";
import { decode } from "./photos";
import type { PyProxy } from "./pyodide";
import { startPython } from "./python";
import { forgetSnapshots } from "./snapshots";
import { DATABASE, InUse, mountStorage, openStorage } from "./storage";

const exchanges = new Map<number, Exchange>();
const sockets = new Map<number, PyProxy>();

function tell(message: FromWorker): void {
  postMessage(message);
}

/** Python's `Host`, or nothing if the page has been told why there is none. */
async function start(): Promise<PyProxy | undefined> {
  const [{ fs, entry }, handles] = await Promise.all([
    startPython("nightstand.pocket.entry", (share) => tell({ type: "progress", share })),
    openStorage(),
  ]);
  mountStorage(fs, handles, (saving) => tell({ type: "saving", saving }));
  const host = await entry.start({ worker: () => new JobWorker(), decode }, DATABASE);
  const refused = typeof host === "string";
  tell(refused ? { type: "failed", failure: JSON.parse(host) } : { type: "ready" });
  return refused ? undefined : host;
}

async function fail(error: unknown): Promise<undefined> {
  const inUse = error instanceof InUse;
  if (!inUse) {
    console.error(error);
    // It may be what is wrong, and costs only a slow start.
    await forgetSnapshots();
  }
  tell({ type: "failed", failure: { code: inUse ? "in-use" : "stopped" } });
}

async function answer(host: PyProxy, id: number, question: Question): Promise<void> {
  const exchange = new Exchange(question);
  exchanges.set(id, exchange);
  const answering = host.answer(exchange);
  try {
    await answering;
    tell({ type: "answer", id, ...exchange.answer });
  } catch (error) {
    // Python broke off an answer that it had begun.
    console.error(error);
    tell({ type: "answer", id, status: 0, headers: [], body: null });
  } finally {
    exchanges.delete(id);
    exchange.hangUp();
  }
}

function take(host: PyProxy, message: ToWorker): void {
  const { id } = message;
  if (message.type === "request") {
    void answer(host, id, message);
  } else if (message.type === "connect") {
    const port = {
      send: (text: string) => tell({ type: "frame", id, text }),
      close: (code: number) => tell({ type: "closed", id, code }),
    };
    sockets.set(id, host.connect(message.path, port));
  } else if (message.type === "frame") {
    sockets.get(id)?.receive(message.text);
  } else {
    exchanges.get(id)?.hangUp();
    sockets.get(id)?.end();
    sockets.get(id)?.destroy();
    sockets.delete(id);
  }
}

function servePage(): void {
  let host: PyProxy;
  const started = start().then((found) => {
    host = found;
  }, fail);
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    started.then(() => host && take(host, data)).catch(fail);
  };
}

if (self.name === JOBS) serveJobs();
else servePage();
