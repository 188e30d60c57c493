// The tournament on a phone: what to do now, the matches, and the standings.
import { Download, Menu as MenuIcon, Swords, UserPlus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../connection";
import { go } from "../route";
import { Invite } from "../table/lobby/Invite";
import { Button, download, IconButton, Screen } from "../ui";
import { language, list, t } from "../words";
import { tournamentPath } from "./connection";
import { asLobby, type Entry, formatText, headline, linkOf } from "./entry";
import { AddPlayers } from "./organiser/AddPlayers";
import { Menu } from "./organiser/Menu";
import { NextBar } from "./organiser/NextBar";
import { PlayerSheet } from "./organiser/PlayerSheet";
import { Settings } from "./organiser/Settings";
import { Rounds } from "./results/Matches";
import { Podium } from "./results/Podium";
import { Entrants, Standings } from "./results/Standings";
import { teamNews } from "./teams/names";

/** One sentence on where this device's player stands. */
export function ownNews(entry: Entry): string {
  const { view, own, ownMatch: match, nameOf } = entry;
  if (!own) return t("club-own-dropped");
  const ofTeam = teamNews(entry);
  if (ofTeam) return ofTeam;
  if (view.status === "over") {
    return t(own.rank === 1 ? "club-own-champion" : "club-own-placed", {
      rank: own.rank,
      players: view.standings.length,
    });
  }
  if (own.dropped) return t("club-own-dropped");
  if (!match) {
    if (own.out) return t("club-own-out");
    return t(view.round ? "club-own-next-round" : "club-own-entered", { name: own.name });
  }
  const name = list(match.players.filter((player) => player !== own.player).map(nameOf));
  if (match.decided === "bye") return t("club-own-bye");
  if (!match.over) return t(match.table ? "club-own-playing" : "club-own-printed", { name });
  if (match.winner === null) return t("club-own-drew", { name });
  return t(match.winner === own.player ? "club-own-won" : "club-own-lost", { name });
}

export function Own({ entry }: { entry: Entry }) {
  const { connection, view, game, own, ownMatch } = entry;
  const { person, ...lobby } = asLobby(entry);
  const bring = (deck: string | null) => connection.bring(deck ?? "");
  const chooses = !view.deck_locked && !own?.dropped;
  return (
    <section class="panel stack club-own" aria-label={t("tag-you")}>
      <p role="status">{ownNews(entry)}</p>
      {ownMatch?.table && !ownMatch.over && (
        <Button
          kind="primary"
          size="large"
          icon={view.teams.length ? Users : Swords}
          onClick={() => go(`club/${view.code}`)}
        >
          {t("club-to-table")}
        </Button>
      )}
      {chooses && !own?.ready && <small role="alert">{t("club-choose-deck")}</small>}
      {chooses && game.Loadout && person && <game.Loadout {...lobby} {...{ person, bring }} />}
    </section>
  );
}

function SaveStandings({ entry: { connection, view } }: { entry: Entry }) {
  async function save() {
    const path = tournamentPath(view.code, `/standings.csv?language=${language()}`);
    download(await (await connection.request(path)).blob(), `standings-${view.code}.csv`);
  }
  return (
    <Button kind="quiet" size="small" icon={Download} onClick={save}>
      {t("club-save-csv")}
    </Button>
  );
}

/** The game's own screen for picks and deck building. */
export function Stage({ entry }: { entry: Entry }) {
  const { connection, view, game } = entry;
  if (!view.stage || !game.Stage) return null;
  const send = (action: object) => connection.act(action);
  return <game.Stage view={view.stage} tournament={view} table={linkOf(entry)} send={send} />;
}

export function Overview({ entry, mayJoin }: { entry: Entry; mayJoin: boolean }) {
  const { view, own } = entry;
  const [menuOpen, setMenuOpen] = useState(false);
  const [picked, pick] = useState<number>();
  const pickedLine = entry.lineOf(picked ?? -1);
  const lobby = view.status === "lobby";
  const onPick = view.organiser ? pick : null;
  const actions = (
    <IconButton icon={MenuIcon} label={t("menu-title")} onClick={() => setMenuOpen(true)} />
  );
  const invite = lobby && hasServer() && (
    <section class="panel stack" aria-labelledby="club-invite">
      <h2 id="club-invite">{t("invite-title")}</h2>
      <Invite code={view.code} tournament />
    </section>
  );
  return (
    <Screen title={headline(view)} actions={actions} class="club">
      <p class="club-format soft">
        {t(`game-${view.game}`)} · {formatText(view)}
      </p>
      {view.status === "over" && view.round > 0 && <Podium entry={entry} />}
      <Stage entry={entry} />
      <div class="club-panels">
        {view.you !== null && !(view.stage && !own?.ready) && <Own entry={entry} />}
        {mayJoin && (
          <Button kind="primary" icon={UserPlus} onClick={() => go(`club/${view.code}`)}>
            {t("club-join")}
          </Button>
        )}
        {view.organiser && invite}
        {view.round > 0 && view.status !== "over" && <Rounds entry={entry} />}
        <section class="panel stack" aria-labelledby="club-people">
          <h2 id="club-people">
            {view.round ? t("club-standings") : t("lobby-people")}{" "}
            {!view.round && <small>{view.standings.length}</small>}
          </h2>
          {view.round ? <Standings {...{ entry, onPick }} /> : <Entrants {...{ entry, onPick }} />}
          {view.organiser && view.status !== "over" && <AddPlayers entry={entry} />}
          {view.round > 0 && <SaveStandings entry={entry} />}
        </section>
        {view.round > 0 && view.status === "over" && <Rounds entry={entry} />}
        {!view.organiser && invite}
        {lobby && <Settings entry={entry} />}
      </div>
      {view.status !== "over" && <NextBar entry={entry} mayStart={view.organiser} />}
      {menuOpen && <Menu entry={entry} onClose={() => setMenuOpen(false)} />}
      {pickedLine && view.organiser && (
        <PlayerSheet entry={entry} line={pickedLine} onClose={() => pick(undefined)} />
      )}
    </Screen>
  );
}
