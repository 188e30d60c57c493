// This device as a table's recorder, for one round.
import { Refused } from "../../connection";
import { promptly } from "../../connection/request";
import type { TableConnection } from "../../connection/table";
import type { PageTurns } from "../../schemas/recordings";
import type { Snapshot } from "../../schemas/tables";
import { mayPass } from "../../shelf/api";
import { shelfHeaders } from "../../shelf/key";
import { keep } from "../../shelf/voices/outbox";
import { toast } from "../../ui";
import { t } from "../../words";
import { type Chunk, openMicrophone } from "./microphone";
import { PageSplitter } from "./splitter";

const RETRY_MS = 2000;
/** The other screens cannot tell such a device from one that has gone. */
const LONGEST_OFFLINE_MS = 10 * 60_000;

/**
 * Records until the telling ends or `signal` aborts, and only once the table says so on every
 * screen. Throws a `Refused` if it cannot begin or go on.
 */
export async function record(
  connection: TableConnection,
  { code, round, you }: Snapshot,
  signal: AbortSignal,
): Promise<void> {
  const done = new AbortController();
  const path = `_page/tables/${code}/recorder`;
  const splitter = new PageSplitter({
    async fetchTurns(): Promise<PageTurns> {
      return (await connection.request(`${path}/turns/${round}`, promptly(), you)).json();
    },
    now: () => connection.clock.now(),
    keep,
    onPageFull: () => toast(t("voices-page-full"), "problem"),
  });
  let lost: Refused | undefined;
  let [begun, ended, seen, reachedAt] = [false, false, 0, Date.now()];
  let wake = () => {};
  const table = () => connection.state.value.snapshots.find((one) => one.you === you);
  const stop = (reason?: Refused) => {
    lost ??= reason;
    done.abort();
    wake();
  };

  function hear(chunk: Chunk): void {
    const snapshot = table();
    if (snapshot?.recorder === you && snapshot.status !== "lobby") splitter.add(chunk);
  }

  async function step(snapshot: Snapshot): Promise<void> {
    if (snapshot.recorder !== you) {
      const call = { method: "PUT", headers: shelfHeaders(), ...promptly() };
      await connection.request(path, call, you);
    } else if (snapshot.status !== "lobby") {
      begun = true;
      ended = await splitter.catchUp();
    }
  }

  /** What was heard before the microphone closed still has to find its pages. */
  async function finish(): Promise<void> {
    for (;;) {
      try {
        await splitter.catchUp();
      } catch (error) {
        if (mayPass(error)) {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
      }
      return splitter.cut(Date.now());
    }
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", () => stop());
  const unsubscribe = connection.state.subscribe(() => wake());
  try {
    await openMicrophone(done.signal, hear, () =>
      stop(new Refused({ code: "microphone-missing" })),
    );
    while (!(done.signal.aborted || ended)) {
      const snapshot = table();
      if (snapshot?.round !== round) break;
      if (connection.state.value.online) reachedAt = Date.now();
      if (Date.now() - reachedAt > LONGEST_OFFLINE_MS) throw new Refused({ code: "unreachable" });
      try {
        if (snapshot.version !== seen) await step(snapshot);
        seen = snapshot.version;
        if (ended || done.signal.aborted || table()?.version !== seen) continue;
      } catch (error) {
        if (!mayPass(error)) throw error;
      }
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, RETRY_MS);
      });
    }
    if (lost) throw lost;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    done.abort();
    unsubscribe();
    if (begun && !ended) void finish();
  }
}
