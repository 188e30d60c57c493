import { Observable } from "../observable";
import type { Failure, Saving } from "./messages";

export interface PocketState {
  /** What share of the first download, and of Python's start, is done. */
  downloaded: number;
  started: number;
  ready: boolean;
  /** Whether the page has asked Python for something. */
  wanted: boolean;
  saving: Saving;
  /** The browser would not promise to keep what is stored. */
  unpromised: boolean;
  /** The app's files could not be kept, so the next start needs the network. */
  needsNetwork: boolean;
  failure?: Failure;
}

/** How the app itself is doing, for `Status` to show. */
export const pocket = new Observable<PocketState>({
  downloaded: 1,
  started: 0,
  ready: false,
  wanted: false,
  saving: "saved",
  unpromised: false,
  needsNetwork: false,
});

export function update(change: Partial<PocketState>): void {
  pocket.set({ ...pocket.value, ...change });
}
