import { useLayoutEffect, useMemo } from "preact/hooks";
import { hasServer } from "../connection";
import { TableConnection } from "../connection/table";
import { GAMES, useLazy } from "../modules";
import { Loading, useObserved } from "../ui";
import { useAwake } from "../ui/device/awake";
import { Notice } from "../ui/Notice";
import { t, useLanguage } from "../words";
import { Banner } from "./Banner";
import { useKeeping, usePlayerLoadouts } from "./keeping";
import { CodeForm } from "./lobby/CodeForm";
import { Join } from "./lobby/Join";
import { Lobby } from "./lobby/Lobby";
import { useNews } from "./news";
import { TournamentLink } from "./Onward";
import { Play } from "./Play";
import { Recording } from "./recording/Recording";
import { type Sitting, sittingAt } from "./sitting";
import "./table.css";

function AtTable({ sitting, displaced }: { sitting: Sitting; displaced?: boolean }) {
  const { snapshot, ours, tv } = sitting;
  const game = useLazy(GAMES.get(snapshot.game));
  const stranger = !ours.length && !tv;
  const hushed = !stranger && snapshot.status !== "lobby" && !!game?.ownMenu;
  useKeeping(sitting);
  usePlayerLoadouts(sitting, game);
  useNews(sitting, hushed || stranger);
  // After lights out, a bedside screen should go dark.
  useAwake(tv || !(hushed && snapshot.status === "over"));
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("hushed", hushed);
    return () => document.documentElement.classList.remove("hushed");
  }, [hushed]);
  if (snapshot.tournament && snapshot.status === "lobby") {
    return (
      <Notice title={t("tournament-settled")} text={t("tournament-settled.text")}>
        <TournamentLink code={snapshot.tournament} />
      </Notice>
    );
  }
  if (stranger) return <Join sitting={sitting} displaced={displaced} />;
  if (!game) return <Loading />;
  if (snapshot.status === "lobby") return <Lobby sitting={sitting} game={game} />;
  return <Play key={snapshot.round} sitting={sitting} game={game} />;
}

export function Table({ code, watching }: { code: string; watching: boolean }) {
  const connection = useMemo(() => new TableConnection(code, watching), [code, watching]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  const state = useObserved(connection.state);
  const [first, ...others] = state.snapshots;
  const sitting = useMemo(
    () => first && sittingAt(connection, [first, ...others]),
    [state, useLanguage()],
  );
  if (state.missing) {
    return (
      <Notice title={t("table-missing-title")} text={t("table-missing", { code })}>
        {hasServer() && <CodeForm />}
      </Notice>
    );
  }
  return (
    <>
      {sitting ? <AtTable sitting={sitting} displaced={state.displaced} /> : <Loading />}
      {sitting && <Recording key={`${code}/${sitting.snapshot.round}`} sitting={sitting} />}
      <Banner state={state} />
    </>
  );
}
