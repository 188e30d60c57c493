// Workers for slow jobs. Each is this same script under another name, with a Python of its own.
import { bytesOf, type PyProxy } from "./pyodide";
import { startPython } from "./python";

export const JOBS = "jobs";
/** Longer than a person's turn usually takes, so that a bot's worker lasts for its game. */
const IDLE_MS = 45_000;

/** The worker that has no job and is still kept. Each holds a whole Python, so there is one. */
let spare: Worker | undefined;
let spareTimer = 0;

function keepSpare(worker: Worker | undefined): void {
  clearTimeout(spareTimer);
  spare?.terminate();
  spare = worker;
  if (worker) spareTimer = setTimeout(() => keepSpare(undefined), IDLE_MS);
}

function takeWorker(): Worker {
  const worker = spare ?? new Worker(location.href, { type: "module", name: JOBS });
  spare = undefined;
  return worker;
}

/** `JobWorker` of nightstand/pocket/browser.py. */
export class JobWorker {
  #busy: Worker | undefined;

  run(work: PyProxy): Promise<Uint8Array> {
    const request = bytesOf(work);
    const worker = takeWorker();
    this.#busy = worker;
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<Uint8Array | string>) => {
        if (typeof data === "string") return reject(new Error(data));
        this.#busy = undefined;
        keepSpare(worker);
        resolve(data);
      };
      worker.postMessage(request, [request.buffer]);
    });
  }

  end(): void {
    this.#busy?.terminate();
    this.#busy = undefined;
  }
}

/** Answers each job with its outcome's bytes, or with the text of what broke Python. */
export function serveJobs(): void {
  const python = startPython("nightstand.pocket.job_entry");
  self.onmessage = async ({ data }: MessageEvent<Uint8Array>) => {
    try {
      const outcome = (await python).entry.run_job(data);
      const bytes = bytesOf(outcome);
      outcome.destroy();
      postMessage(bytes, { transfer: [bytes.buffer] });
    } catch (error) {
      postMessage(String(error));
    }
  };
}
