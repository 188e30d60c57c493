// A crowd on a phone: one's own team, the scoreboard and the books.
import { Menu as MenuIcon, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { go } from "../../route";
import { Button, IconButton, Screen } from "../../ui";
import { t } from "../../words";
import { type Entry, headline } from "../entry";
import { Overview, Own } from "../Overview";
import { AddPlayers } from "../organiser/AddPlayers";
import { Menu } from "../organiser/Menu";
import { NextBar } from "../organiser/NextBar";
import { PlayerSheet } from "../organiser/PlayerSheet";
import { Settings } from "../organiser/Settings";
import { Podium } from "../results/Podium";
import { Entrants } from "../results/Standings";
import { Books, Reading, useReading } from "./Books";
import { Scoreboard } from "./Scoreboard";

/** Until the teams are drawn, it is any tournament's lobby. */
export function TeamsOverview({ entry, mayJoin }: { entry: Entry; mayJoin: boolean }) {
  const { view, matches } = entry;
  const [menuOpen, setMenuOpen] = useState(false);
  const [picked, pick] = useState<number>();
  const [book, read] = useReading(entry);
  if (!view.round) return <Overview {...{ entry, mayJoin }} />;
  if (book) return <Reading book={book} onClose={() => read(null)} />;
  const pickedLine = entry.lineOf(picked ?? -1);
  const onPick = view.organiser ? pick : null;
  const goesOn = view.status !== "over";
  const seated = new Set(matches.flatMap(({ players }) => players));
  const benched = view.standings.filter(
    ({ player, dropped }) => !seated.has(player) && (view.organiser || !dropped),
  );
  const actions = (
    <IconButton icon={MenuIcon} label={t("menu-title")} onClick={() => setMenuOpen(true)} />
  );
  return (
    <Screen title={headline(view)} actions={actions} class="club">
      {!goesOn && <Podium entry={entry} />}
      <div class="club-panels">
        {view.you !== null && <Own entry={entry} />}
        {mayJoin && (
          <Button kind="primary" icon={UserPlus} onClick={() => go(`club/${view.code}`)}>
            {t("club-join")}
          </Button>
        )}
        <section class="panel stack">
          <h2>{t("teams-scoreboard")}</h2>
          <Scoreboard {...{ entry, onPick }} />
          {goesOn && benched.length > 0 && (
            <>
              <h3>{t("teams-waiting")}</h3>
              <Entrants {...{ entry, onPick }} lines={benched} />
            </>
          )}
          {view.organiser && goesOn && <AddPlayers entry={entry} />}
        </section>
        <Books {...{ entry, read }} />
        {view.organiser && goesOn && matches.every(({ over }) => over) && (
          <Settings entry={entry} />
        )}
      </div>
      {goesOn && <NextBar entry={entry} mayStart={view.organiser} />}
      {menuOpen && <Menu entry={entry} onClose={() => setMenuOpen(false)} />}
      {pickedLine && view.organiser && (
        <PlayerSheet entry={entry} line={pickedLine} onClose={() => pick(undefined)} />
      )}
    </Screen>
  );
}
