// A crowd on the room's screen. It shows no table under way, so no team's cards reach another.
import { Banner } from "../../table/Banner";
import { useTitle } from "../../ui";
import { t } from "../../words";
import { type Entry, headline } from "../entry";
import { keptTournament } from "../kept";
import { NextBar } from "../organiser/NextBar";
import { Podium } from "../results/Podium";
import { Head, Pages, Tv, usePage } from "../tv/Tv";
import { Books, Reading, useReading } from "./Books";
import { Scoreboard } from "./Scoreboard";

/** How many teams fit at once. */
const ROOM = { alone: 6, underPodium: 2 };

export function TeamsTv({ entry, online }: { entry: Entry; online: boolean }) {
  const [book, read] = useReading(entry);
  if (!entry.view.round) return <Tv {...{ entry, online }} />;
  if (book) return <Reading book={book} onClose={() => read(null)} />;
  return <Scores {...{ entry, online, read }} />;
}

function Scores({ entry, online, read }: Parameters<typeof Books>[0] & { online: boolean }) {
  const { view } = entry;
  const over = view.status === "over";
  const { shown, ...pages } = usePage(view.teams, over ? ROOM.underPodium : ROOM.alone);
  useTitle(headline(view));
  return (
    <main class="tv teams-tv" data-status={view.status} data-few={!over && view.teams.length <= 3}>
      <Head entry={entry} />
      <div class="tv-centre">
        {over && <Podium entry={entry} />}
        <h2 class="sr-only">{t("teams-scoreboard")}</h2>
        <Scoreboard entry={entry} teams={shown} />
        <Pages {...pages} />
      </div>
      <div class="tv-side">
        <Books {...{ entry, read }} />
        {!over && <NextBar entry={entry} mayStart={!!keptTournament(view.code)?.organiser} />}
      </div>
      <Banner state={{ online, snapshots: [view] }} />
    </main>
  );
}
