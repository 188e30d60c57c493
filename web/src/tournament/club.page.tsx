// `#/club/new/GAME` makes a tournament; `#/club/CODE` is one, with `/tv`, `/standings` and `/claim/KEY`.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hasServer } from "../connection";
import { post, readCode } from "../connection/api";
import type { PageProps } from "../game";
import { GAMES, useLazy } from "../modules";
import { go } from "../route";
import { Banner } from "../table/Banner";
import { CodeForm } from "../table/lobby/CodeForm";
import { explain, LinkButton, Loading, useCataloguePart, useObserved } from "../ui";
import { useAwake } from "../ui/device/awake";
import { Notice } from "../ui/Notice";
import { t } from "../words";
import { TournamentConnection, tournamentPath } from "./connection";
import { entryAt } from "./entry";
import { keepTournament } from "./kept";
import { Create } from "./organiser/Create";
import { Phone } from "./Phone";
import { TeamsTv } from "./teams/TeamsTv";
import { Tv } from "./tv/Tv";
import "../table/table.css";
import "./tournament.css";

/** Where a one-use link leads: it takes the token, and goes on to the tournament. */
function Claim({ code, secret }: { code: string; secret: string }) {
  const [refusal, setRefusal] = useState<unknown>();
  useEffect(() => {
    post<{ token: string }>(tournamentPath(code, "/claim"), { key: secret }).then(({ token }) => {
      keepTournament({ code, token });
      go(`club/${code}`, { replace: true });
    }, setRefusal);
  }, [code, secret]);
  if (!refusal) return <Loading />;
  return (
    <Notice title={t("claim-failed")} text={explain(refusal)}>
      <LinkButton kind="primary" href={`#/club/${code}`}>
        {t("tournament-back")}
      </LinkButton>
    </Notice>
  );
}

function Tournament({ code, mode }: { code: string; mode?: string }) {
  const watching = mode === "tv";
  const connection = useMemo(() => new TournamentConnection(code, watching), [code, watching]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  const { view, online, missing, displaced } = useObserved(connection.state);
  const game = useLazy(view && GAMES.get(view.game));
  useAwake(watching || view?.status === "playing");
  if (missing) {
    return (
      <Notice title={t("club-missing")} text={t("refusal-no-such-tournament")}>
        {hasServer() && <CodeForm />}
      </Notice>
    );
  }
  if (!view || !game) {
    return (
      <>
        <Loading />
        <Banner state={{ online, snapshots: [] }} />
      </>
    );
  }
  const entry = entryAt(connection, view, game);
  if (watching && view.pairing === "teams") return <TeamsTv entry={entry} online={online} />;
  if (watching) return <Tv entry={entry} online={online} />;
  return <Phone {...{ entry, online, displaced }} browsing={mode === "standings"} />;
}

export default function ClubPage({ path: [subject = "", mode, key] }: PageProps) {
  const code = readCode(subject);
  if (!useCataloguePart("club", "club-missing")) return <Loading />;
  if (subject === "new" && mode) return <Create game={mode} />;
  if (mode === "claim" && key) return <Claim key={key} code={code} secret={key} />;
  return <Tournament key={`${code} ${mode === "tv"}`} code={code || "-"} mode={mode} />;
}
