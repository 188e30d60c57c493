// The key to the host's page. It arrives after a link's hash, and travels only in a header.
import { type Call, request } from "../../connection";

const STORED_AS = "nightstand.1.host";

let held = "";

/** Keeps the key for this tab alone, since the host's screen is often the family's TV too. */
export function keepHostKey(key: string): void {
  held = key.replace(/[^\w-]/g, "");
  try {
    sessionStorage.setItem(STORED_AS, held);
  } catch {
    // A reload will then need the link again.
  }
}

/** Empty if this tab was given none. */
export function hostKey(): string {
  try {
    return held || (sessionStorage.getItem(STORED_AS) ?? "");
  } catch {
    return "";
  }
}

/** A request to a route under `_page/host`. */
export function callAsHost(path: string, init: Call = {}): Promise<Response> {
  return request(`_page/host${path}`, { ...init, token: hostKey() });
}
