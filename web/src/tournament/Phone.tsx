// A player's or an organiser's device: it joins, goes to its table, and comes back.
import { Trophy, Tv } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { recall, remember } from "../connection";
import { forgetTable, keepToken } from "../connection/kept";
import { go } from "../route";
import type { MatchView } from "../schemas/tournaments";
import { call, shelfChanged } from "../shelf/api";
import { Banner } from "../table/Banner";
import { NameForm } from "../table/lobby/NameForm";
import { OnwardContext, TableTitle } from "../table/Onward";
import { Table } from "../table/Table";
import { announce, Button, playSound, Screen, toast, vibrate } from "../ui";
import { SettingsButton } from "../ui/Settings";
import { t } from "../words";
import { asLobby, type Entry, formatText } from "./entry";
import { Overview, ownNews } from "./Overview";
import { teamName } from "./teams/names";
import { TeamsOverview } from "./teams/TeamsOverview";

/** A match's last board stays for so long, unless its player leaves sooner or is reading. */
const ENDING_MS = 10_000;

interface PhoneProps {
  entry: Entry;
  online: boolean;
  /** The standings are wanted, even by a stranger or while a match is open. */
  browsing: boolean;
  displaced?: boolean;
}

function Join({ entry, displaced }: { entry: Entry; displaced?: boolean }) {
  const { connection, view } = entry;
  async function join(name: string) {
    await connection.join(name);
    remember("name", name);
  }
  return (
    <Screen title={t(`game-${view.game}`)} actions={<SettingsButton />}>
      <div class="join panel">
        <img src={`art/ui/box-${view.game}.svg`} alt="" />
        <div class="stack">
          <h2>{t("tournament-named", { code: view.code })}</h2>
          {displaced && <p role="alert">{t("club-displaced")}</p>}
          <p class="soft">
            {formatText(view)} · {t("club-player-count", { count: view.standings.length })}
          </p>
          {view.round > 0 && <p class="soft">{t("club-join-late")}</p>}
          <NameForm
            label={t("join-name")}
            initial={recall("name", "")}
            submit={t("club-join")}
            others={asLobby(entry).snapshot.people}
            taken={(name) => t("club-name-taken", { name })}
            onName={join}
          />
          <Button kind="quiet" icon={Trophy} onClick={() => go(`club/${view.code}/standings`)}>
            {t("club-only-watch")}
          </Button>
          <Button kind="quiet" icon={Tv} onClick={() => go(`club/${view.code}/tv`)}>
            {t("box-way-tv")}
          </Button>
        </div>
      </div>
    </Screen>
  );
}

function OwnTable({ entry, match, leave }: { entry: Entry; match: MatchView; leave(): void }) {
  const { connection, view } = entry;
  const table = match.table ?? "";
  // Before the table's first drawing, which looks for its tokens.
  useMemo(() => connection.token && keepToken(table, connection.token), [table]);
  useLayoutEffect(() => {
    connection.setQuiet(true);
    return () => {
      connection.setQuiet(false);
      forgetTable(table);
    };
  }, [table]);
  useEffect(() => {
    if (!match.over) return;
    const timer = setInterval(() => document.querySelector("dialog[open]") || leave(), ENDING_MS);
    return () => clearInterval(timer);
  }, [match.over]);
  const onward = match.over ? (
    <Button kind="primary" icon={Trophy} onClick={leave}>
      {t("tournament-back")}
    </Button>
  ) : (
    (view.best_of > 1 || view.pairing === "knockout") && <p>{t("club-match-goes-on")}</p>
  );
  return (
    <OnwardContext.Provider value={onward}>
      <TableTitle.Provider value={view.teams.length ? teamName(match.slot) : null}>
        <Table code={table} watching={false} />
      </TableTitle.Provider>
    </OnwardContext.Provider>
  );
}

/** Tells a player of their pairing, and takes them to it. */
function useCallToTable(entry: Entry): void {
  const { view, ownMatch } = entry;
  const called = useRef(ownMatch?.id);
  useEffect(() => {
    if (!ownMatch || ownMatch.id === called.current) return;
    called.current = ownMatch.id;
    // A team has yet to find each other in the room.
    (view.teams.length ? toast : announce)(ownNews(entry));
    playSound("turn");
    vibrate(200);
    if (ownMatch.table) go(`club/${view.code}`, { replace: true });
  }, [ownMatch?.id]);
}

/** Has this player's result go onto this device's shelf. A reconnection tries again. */
function useShelving({ connection, view }: Entry, online: boolean): void {
  useEffect(() => {
    if (view.you === null || !online) return;
    const tie = { method: "PUT", token: connection.token };
    call(`tournaments/${view.code}/shelf`, tie).then(shelfChanged, () => {});
  }, [view.you, online]);
}

export function Phone({ entry, online, browsing, displaced }: PhoneProps) {
  const { view, ownMatch: match } = entry;
  const [playing, setPlaying] = useState<number>();
  useCallToTable(entry);
  useShelving(entry, online);
  const isOpen = !!match?.table && !match.over && !browsing;
  if (isOpen && playing !== match.id) setPlaying(match.id);
  if (browsing && playing !== undefined) setPlaying(undefined);
  if (match && (isOpen || (!browsing && playing === match.id && match.decided === "played"))) {
    return <OwnTable key={match.id} {...{ entry, match }} leave={() => setPlaying(undefined)} />;
  }
  const isClosed = view.status === "over" || (view.pairing === "knockout" && view.round > 0);
  const Summary = view.pairing === "teams" ? TeamsOverview : Overview;
  const stranger = view.you === null && !view.organiser;
  return (
    <>
      {stranger && !browsing && !isClosed ? (
        <Join {...{ entry, displaced }} />
      ) : (
        <Summary entry={entry} mayJoin={stranger && !isClosed} />
      )}
      <Banner state={{ online, snapshots: [view] }} />
    </>
  );
}
