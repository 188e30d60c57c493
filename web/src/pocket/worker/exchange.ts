import type { Answer, Pairs, Question } from "../messages";
import { bytesOf, type PyProxy } from "./pyodide";

const PART_BYTES = 1 << 20;

/** `Exchange` of nightstand/pocket/browser.py: one request, and its answer as it is written. */
export class Exchange {
  readonly method: string;
  readonly path: string;
  readonly headers: string;
  readonly size: number;
  /** Resolves `abandoned`. */
  hangUp = () => {};
  #body: Blob | Uint8Array;
  #read = 0;
  #status = 0;
  #answerHeaders: Pairs = [];
  #answer: Answer["body"] = null;
  #abandoned: Promise<void>;

  constructor({ method, path, headers, body }: Question) {
    this.method = method;
    this.path = path;
    this.headers = JSON.stringify(headers);
    this.#body = typeof body === "string" ? new TextEncoder().encode(body) : body;
    this.size = this.#body instanceof Blob ? this.#body.size : this.#body.length;
    this.#abandoned = new Promise((resolve) => {
      this.hangUp = resolve;
    });
  }

  async read(): Promise<Uint8Array> {
    const part = this.#body.slice(this.#read, this.#read + PART_BYTES);
    this.#read += PART_BYTES;
    return part instanceof Blob ? new Uint8Array(await part.arrayBuffer()) : part;
  }

  abandoned(): Promise<void> {
    return this.#abandoned;
  }

  begin(status: number, headers: string): void {
    this.#status = status;
    this.#answerHeaders = JSON.parse(headers);
  }

  /** An answer in many parts grows as a blob, which the browser may keep on disk. */
  write(part: PyProxy): void {
    this.#answer = this.#answer ? new Blob([this.#answer, bytesOf(part)]) : bytesOf(part);
  }

  /** Its status is 0 if Python gave none. */
  get answer(): Answer {
    return { status: this.#status, headers: this.#answerHeaders, body: this.#answer };
  }
}
