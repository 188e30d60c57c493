// The room's screen: the way in, the pairings, the time, the standings, one table, the podium.
import { ArrowLeft, Maximize, Timer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { shareLink } from "../../connection";
import { Banner } from "../../table/Banner";
import { Code, Invite } from "../../table/lobby/Invite";
import { clockText, IconButton, LinkButton, QrCode, useTitle } from "../../ui";
import { SoundButton } from "../../ui/Settings";
import { t } from "../../words";
import { type Entry, formatText, headline } from "../entry";
import { keptTournament } from "../kept";
import { Stage } from "../Overview";
import { NextBar } from "../organiser/NextBar";
import { Match } from "../results/Matches";
import { Podium } from "../results/Podium";
import { Entrants, Standings } from "../results/Standings";
import { BRACKET_ROUNDS, Bracket } from "./Bracket";
import { Featured, useFeatured } from "./Featured";
import "./tv.css";

const PAGE_MS = 8000;
/** How many of each fit at once. */
const ROOM = { standings: 12, entrants: 32, matchesBeside: 4, matchesAlone: 12 };

/** Nobody scrolls a TV, so a long list is shown a page at a time. */
export function usePage<T>(items: T[], size: number): { shown: T[]; page: number; pages: number } {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % pages;
  return { shown: items.slice(page * size, (page + 1) * size), page, pages };
}

export function Pages({ page, pages }: { page: number; pages: number }) {
  return pages > 1 ? <small>{t("club-page", { page: page + 1, pages })}</small> : null;
}

/** How long the round has been going, in play time. */
function RoundTime({ entry: { connection, view } }: { entry: Entry }) {
  const [, redraw] = useState({});
  const elapsed = Math.max(0, connection.clock.now() - (view.round_started ?? 0));
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), 1000 - (elapsed % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <p class="tv-time" role="timer" aria-label={t("club-time")}>
      <Timer /> {clockText(Math.floor(elapsed / 1000))}
    </p>
  );
}

export function Head({ entry }: { entry: Entry }) {
  const { view, matches } = entry;
  const running = view.status === "playing" && (!view.round || matches.some(({ over }) => !over));
  return (
    <header class="tv-head">
      <img src="art/ui/nightstand.svg" alt="" />
      <div>
        <h1 tabIndex={-1} data-focus>
          {headline(view)}
        </h1>
        <p class="soft">
          {t(`game-${view.game}`)} · {formatText(view)}
        </p>
      </div>
      {running && <RoundTime entry={entry} />}
      {view.status !== "lobby" && (
        <>
          <Code code={view.code} tournament />
          <QrCode text={shareLink(`club/${view.code}`)} label={t("tournament-qr")} />
        </>
      )}
      <nav class="row" aria-label={t("menu-title")}>
        <SoundButton />
        {document.fullscreenEnabled && (
          <IconButton
            icon={Maximize}
            label={t("menu-full-screen")}
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
        <LinkButton
          kind="quiet"
          icon={ArrowLeft}
          href={`#/club/${view.code}`}
          label={t("ui-back")}
        />
      </nav>
    </header>
  );
}

function Players({ entry }: { entry: Entry }) {
  const { standings, round, status, game } = entry.view;
  const { shown, ...pages } = usePage(standings, round ? ROOM.standings : ROOM.entrants);
  return (
    <section
      class="panel stack tv-players"
      aria-labelledby="tv-players"
      data-few={standings.length <= (round ? 8 : 16)}
    >
      {status === "lobby" && <img src={`art/ui/box-${game}.svg`} alt="" />}
      <h2 id="tv-players">
        {round ? t("club-standings") : t("club-player-count", { count: standings.length })}{" "}
        <Pages {...pages} />
      </h2>
      {round ? <Standings entry={entry} lines={shown} /> : <Entrants entry={entry} lines={shown} />}
    </section>
  );
}

function Pairings({ entry, size }: { entry: Entry; size: number }) {
  const { shown } = usePage(entry.matches, size);
  return (
    <ul
      class="club-matches tv-pairings"
      aria-label={t("club-matches-of", { round: entry.view.round })}
      data-few={entry.matches.length <= 8}
    >
      {shown.map((match) => (
        <Match key={match.id} {...{ entry, match }} />
      ))}
    </ul>
  );
}

function Centre({ entry }: { entry: Entry }) {
  const { view } = entry;
  const featured = useFeatured(entry);
  if (view.status === "lobby") {
    return (
      <section class="panel tv-invite" aria-label={t("invite-title")}>
        <Invite code={view.code} tournament />
      </section>
    );
  }
  if (view.status === "over") return <Podium entry={entry} />;
  if (!view.round) return <Stage entry={entry} />;
  if (featured) {
    return (
      <>
        <Featured key={featured.id} entry={entry} match={featured} />
        <Pairings entry={entry} size={ROOM.matchesBeside} />
      </>
    );
  }
  const fits = view.pairing === "knockout" && view.rounds - view.round < BRACKET_ROUNDS;
  return fits ? <Bracket entry={entry} /> : <Pairings entry={entry} size={ROOM.matchesAlone} />;
}

export function Tv({ entry, online }: { entry: Entry; online: boolean }) {
  const { view } = entry;
  useTitle(headline(view));
  return (
    <main class="tv" data-status={view.status}>
      <Head entry={entry} />
      <div class="tv-centre">
        <Centre entry={entry} />
      </div>
      <div class="tv-side">
        <Players entry={entry} />
        {view.status !== "over" && (
          <NextBar entry={entry} mayStart={!!keptTournament(view.code)?.organiser} />
        )}
      </div>
      <Banner state={{ online, snapshots: [view] }} />
    </main>
  );
}
