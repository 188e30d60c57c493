import { hasMessage, language, type Params, t } from "../words";
import { transport } from "./transport";

export interface Problem {
  line: number | null;
  message: string;
}

interface RefusalBody {
  code: string;
  params?: Params;
  message?: string;
}

/** The server said no, or could not be reached. `message` is in this device's language. */
export class Refused extends Error {
  readonly code: string;
  readonly params: Params;

  constructor(
    body: RefusalBody,
    /** The HTTP status, or 0 if there was none. */
    readonly status = 0,
    readonly problems: Problem[] = [],
  ) {
    // The usual words of some refusals speak of a server.
    const onDevice = `pocket-refusal-${body.code}`;
    const id = !transport.remote && hasMessage(onDevice) ? onDevice : `refusal-${body.code}`;
    super(hasMessage(id) ? t(id, body.params) : (body.message ?? body.code));
    this.code = body.code;
    this.params = body.params ?? {};
  }
}

/** For calls that the server answers at once: a dead connection would hold them for minutes. */
export function promptly(): { signal: AbortSignal } {
  return { signal: AbortSignal.timeout(12_000) };
}

export interface Call extends RequestInit {
  token?: string | null;
  /** Sent as the body. The method is then POST unless given. */
  json?: unknown;
}

/** The connection can also go after the headers have come, while the body is read. */
function guardBody(response: Response, lost: (error: unknown) => never): Response {
  for (const reader of ["json", "text", "blob", "arrayBuffer"] as const) {
    const read: () => Promise<unknown> = response[reader].bind(response);
    const value = () =>
      read().catch((error) => (error instanceof SyntaxError ? Promise.reject(error) : lost(error)));
    Object.defineProperty(response, reader, { value, configurable: true });
  }
  return response;
}

/** Fetches a relative address. Anything but success throws a `Refused`. */
export async function request(path: string, call: Call = {}): Promise<Response> {
  const { token, json, ...init } = call;
  const headers = new Headers(init.headers);
  headers.set("Accept-Language", language());
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (json !== undefined) {
    headers.set("Content-Type", "application/json");
    init.body = JSON.stringify(json);
    init.method ??= "POST";
  }
  const lost = (error: unknown): never => {
    throw init.signal?.reason?.name === "AbortError" ? error : new Refused({ code: "unreachable" });
  };
  let response: Response;
  try {
    response = await transport.request(path, { ...init, headers });
  } catch (error) {
    return lost(error);
  }
  if (response.ok) return guardBody(response, lost);
  // A proxy in front of a stopped server answers with a page of its own.
  const body = await response.json().catch(() => null);
  if (!body?.error?.code) {
    const code = response.status === 413 ? "proxy-too-large" : "unreachable";
    throw new Refused({ code }, response.status);
  }
  throw new Refused(body.error, response.status, body.problems ?? body.error.problems);
}

export async function requestJson<T>(path: string, call: Call = {}): Promise<T> {
  return (await request(path, call)).json();
}
