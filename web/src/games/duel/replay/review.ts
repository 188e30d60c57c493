// Asks for a saved duel's chances and turning points, and plays on from one of its boards.
import { useEffect, useState } from "preact/hooks";
import { playerName, request, requestJson } from "../../../connection";
import type { PageProps } from "../../../game";
import type { Chances, TurningPoint } from "../../../schemas/coach";
import { explain } from "../../../ui";

const BYTES = { "Content-Type": "application/octet-stream" };

export interface Review {
  /** Each is left out until it has arrived. The search for `points` takes some seconds. */
  chances?: Chances;
  points?: TurningPoint[];
  problem?: string;
  retry(): void;
  /** Goes to a new table that stands as this board did, with a bot against this seat. */
  tryFrom(step: number, seat: number): Promise<void>;
}

/** Null for a duel that has no review. Leaving the page ends the search. */
export function useReview(saved: Blob | undefined, start?: PageProps["start"]): Review | null {
  const [found, setFound] = useState<Pick<Review, "chances" | "points" | "problem">>({});
  const [attempt, setAttempt] = useState(0);
  const upload = { method: "POST", body: saved, headers: BYTES };

  useEffect(() => {
    if (!saved || !start) return;
    const left = new AbortController();
    const call = { ...upload, signal: left.signal };
    async function load() {
      const chances = await requestJson<Chances>("_page/duel/review/chances", call);
      setFound({ chances });
      if (!chances.percent.length) return;
      setFound({ chances, points: await requestJson("_page/duel/review/turning-points", call) });
    }
    setFound({});
    load().catch((error) => {
      if (!left.signal.aborted) setFound((had) => ({ ...had, problem: explain(error) }));
    });
    return () => left.abort();
  }, [saved, attempt]);

  if (!saved || !start || found.chances?.percent.length === 0) return null;
  return {
    ...found,
    retry: () => setAttempt(attempt + 1),
    tryFrom: (step, seat) =>
      start("duel", {
        seats: [{ name: playerName() }, { bot: found.chances?.levels[1 - seat] ?? "normal" }],
        async prepare(code, token) {
          const path = `_page/tables/${code}/duel/position?step=${step}&seat=${seat}`;
          await request(path, { ...upload, token });
        },
      }),
  };
}
