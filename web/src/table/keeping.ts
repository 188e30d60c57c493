// What the table does for this device's shelf.
import { useEffect, useRef } from "preact/hooks";
import type { AnyGame } from "../modules";
import { tieShelf, useKeptRound } from "../shelf/history/api";
import { playerNamed } from "../shelf/players/household";
import { toast, useObserved } from "../ui";
import { t } from "../words";
import type { Sitting } from "./sitting";

/** Ties the shelf to this device's seats, and says so if a finished round finds no room there. */
export function useKeeping({ connection, snapshot, local }: Sitting): void {
  const { code, round, status } = snapshot;
  const { online } = useObserved(connection.state);
  const seated = local.map(({ you }) => you).join();
  useEffect(() => {
    // After a failure, the next reconnection tries again, and so does the round's end.
    if (seated && online) tieShelf(code).catch(() => {});
  }, [code, seated, online]);
  const refusal = useKeptRound(code, seated && status === "over" ? round : null)?.refusal;
  useEffect(() => {
    if (refusal) toast(t(`refusal-${refusal.code}`, refusal.params), "problem");
  }, [refusal?.code]);
}

/** In the lobby, gives each of the shelf's players what the game says is theirs, once. */
export function usePlayerLoadouts({ connection, snapshot, ours }: Sitting, game?: AnyGame): void {
  const offered = useRef(new Set<string>());
  useEffect(() => {
    if (snapshot.status !== "lobby") return;
    for (const { id, name, seat, kit: brought } of ours) {
      const player = playerNamed(name);
      const kit = player && game?.playerLoadout?.(player, snapshot);
      const offer = `${snapshot.game} ${id}`;
      if (!kit || brought || seat === null || offered.current.has(offer)) continue;
      offered.current.add(offer);
      // They can still pick for themselves.
      connection.command({ op: "bring", kit }, id).catch(() => {});
    }
  });
}
