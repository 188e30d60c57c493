import { recall } from "../../connection";
import { UNSENT_KEY } from "./state";

/** Sends the pages that an earlier visit could not. */
export function sendLeftovers(): void {
  if (recall(UNSENT_KEY, false)) void import("./outbox").then(({ sendWaiting }) => sendWaiting());
}
