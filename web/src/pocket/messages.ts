// What the page, Python's worker and the service worker say to each other.
import type { Params } from "../words";

export type Pairs = [name: string, value: string][];

/** A response, in a form that can be posted. */
export interface Answer {
  status: number;
  headers: Pairs;
  body: Blob | Uint8Array<ArrayBuffer> | null;
}

export interface Question {
  method: string;
  path: string;
  headers: Pairs;
  body: Blob | string;
}

/** Requests and sockets draw their ids from one counter. */
export type ToWorker =
  | ({ type: "request"; id: number } & Question)
  | { type: "connect"; id: number; path: string }
  | { type: "frame"; id: number; text: string }
  | { type: "hang-up"; id: number };

/** Whether the device takes what is written. While it is blocked, all is kept in memory. */
export type Saving = "saved" | "full" | "blocked";

/** Why Python cannot run: a refusal's code, and what its message needs. */
export interface Failure {
  code: string;
  params?: Params;
}

export type FromWorker =
  | ({ type: "answer"; id: number } & Answer)
  | { type: "frame"; id: number; text: string }
  | { type: "closed"; id: number; code: number }
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "saving"; saving: Saving }
  | { type: "failed"; failure: Failure };

export type ToServiceWorker = "take-over" | "claim";

/** A `request` comes with the port for its `Answer`. */
export type FromServiceWorker =
  { type: "downloaded"; share: number } | { type: "request"; path: string; headers: Pairs };
