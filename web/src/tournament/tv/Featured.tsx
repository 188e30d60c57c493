import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { TableConnection } from "../../connection/table";
import type { BoardProps } from "../../game";
import type { MatchView } from "../../schemas/tournaments";
import { OnwardContext } from "../../table/Onward";
import { sittingAt } from "../../table/sitting";
import { Loading, useObserved } from "../../ui";
import { list, t } from "../../words";
import type { Entry } from "../entry";
import "../../table/play.css";

const ENDING_MS = 6000;

/** The match to show. One that was played out stays long enough for its ending to be read. */
export function useFeatured({ view, matches }: Entry): MatchView | undefined {
  const [shown, show] = useState(view.featured);
  const last = matches.find(({ id }) => id === shown);
  const lingers = last?.decided === "played" && view.status === "playing";
  useEffect(() => {
    const timer = setTimeout(() => show(view.featured), lingers ? ENDING_MS : 0);
    return () => clearTimeout(timer);
  }, [view.featured, lingers]);
  return lingers ? last : matches.find(({ id }) => id === view.featured);
}

/** One table's board, as any watcher sees it. */
export function Featured({ entry: { game, nameOf }, match }: { entry: Entry; match: MatchView }) {
  const connection = useMemo(() => new TableConnection(match.table ?? "", true), [match.table]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  const [snapshot] = useObserved(connection.state).snapshots;
  const label = t("club-featured", { names: list(match.players.map(nameOf)) });
  return (
    <section class="tv-featured board" aria-label={label}>
      {snapshot?.view ? (
        <OnwardContext.Provider value={false}>
          <game.Board
            key={snapshot.round}
            snapshot={
              snapshot as BoardProps<unknown, object, object, unknown>["snapshot"] & typeof snapshot
            }
            local={[]}
            send={async () => false}
            table={sittingAt(connection, [snapshot]).link()}
            playAgain={null}
            openMenu={() => {}}
          />
        </OnwardContext.Provider>
      ) : (
        <Loading />
      )}
    </section>
  );
}
