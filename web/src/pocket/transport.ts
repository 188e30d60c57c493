import type { Socket, SocketListener, Transport } from "../connection/transport";
import type { Answer, Failure, FromWorker, Question, ToWorker } from "./messages";
import { pocket, update } from "./state";

/** What is the same for everyone is built into the site, so the home page needs no Python. */
const PREBUILT = /^_page\/(about|words\/[a-z]+)$/;

/** Messages to the worker that runs Python. Those sent before `start` wait for it. */
export class WorkerTransport implements Transport {
  readonly remote = false;
  #worker: Worker | undefined;
  #queue: ToWorker[] = [];
  #lastId = 0;
  #answers = new Map<number, (answer: Answer) => void>();
  #listeners = new Map<number, SocketListener>();

  start(): void {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.stop({ code: "stopped" });
    this.#worker = worker;
    for (const message of this.#queue.splice(0)) worker.postMessage(message);
  }

  /** Ends Python until the page is loaded again. All that it has answered is stored. */
  stop(failure: Failure): void {
    this.#worker?.terminate();
    update({ failure, ready: false });
  }

  async request(path: string, init: RequestInit): Promise<Response> {
    const prebuilt = PREBUILT.exec(path);
    if (prebuilt) return fetch(`prebuilt/${prebuilt[1]}.txt`);
    const asked = new Request(path, { ...init, signal: null });
    const { status, headers, body } = await this.ask(
      {
        method: asked.method,
        path: asked.url.slice(new URL(".", location.href).href.length),
        headers: [...asked.headers],
        body: typeof init.body === "string" ? init.body : init.body ? await asked.blob() : "",
      },
      init.signal,
    );
    if (!status) throw new TypeError("Python gave no answer");
    return new Response(body, { status, headers });
  }

  /** A signal's time-out is ignored: it guards against dead lines, and a start may take longer. */
  ask(question: Question, signal?: AbortSignal | null): Promise<Answer> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const abort = () => {
        if (signal?.reason?.name === "TimeoutError" || !this.#answers.delete(id)) return;
        this.#post({ type: "hang-up", id });
        reject(signal?.reason);
      };
      this.#answers.set(id, resolve);
      this.#post({ type: "request", id, ...question });
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort, { once: true });
    });
  }

  connect(path: string, listener: SocketListener): Socket {
    const id = ++this.#lastId;
    const listeners = this.#listeners.set(id, listener);
    this.#post({ type: "connect", id, path });
    queueMicrotask(() => listeners.get(id)?.onOpen());
    return {
      isOpen: true,
      send: (text) => this.#post({ type: "frame", id, text }),
      close: () => {
        if (listeners.delete(id)) this.#post({ type: "hang-up", id });
      },
    };
  }

  #post(message: ToWorker): void {
    if (!pocket.value.wanted) update({ wanted: true });
    if (this.#worker) this.#worker.postMessage(message);
    else this.#queue.push(message);
  }

  #receive(message: FromWorker): void {
    switch (message.type) {
      case "answer":
        this.#answers.get(message.id)?.(message);
        this.#answers.delete(message.id);
        break;
      case "frame":
        this.#listeners.get(message.id)?.onMessage(message.text);
        break;
      case "closed":
        this.#listeners.get(message.id)?.onClose(message.code);
        break;
      case "progress":
        update({ started: message.share });
        break;
      case "ready":
        update({ started: 1, ready: true });
        break;
      case "saving":
        update({ saving: message.saving });
        break;
      case "failed":
        this.stop(message.failure);
    }
  }
}
