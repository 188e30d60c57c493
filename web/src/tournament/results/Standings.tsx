import { Check, Hourglass } from "lucide-preact";
import type { Standing } from "../../schemas/tournaments";
import { Avatar, classes } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";
import "./standings.css";

interface ListProps {
  entry: Entry;
  /** By default, everyone. */
  lines?: Standing[];
  onPick?: ((player: number) => void) | null;
}

/** A player's picture and name, in the colour that they keep all evening. */
export function PlayerName({ line }: { line?: Standing }) {
  if (!line) return null;
  return (
    <span class="club-name">
      <Avatar name={line.name} seat={line.player} bot={line.bot} size="1.75em" />
      <bdi>{line.name}</bdi>
    </span>
  );
}

function Pickable({ line, onPick }: { line: Standing } & Pick<ListProps, "onPick">) {
  if (!onPick) return <PlayerName line={line} />;
  return (
    <button type="button" class="club-pick" onClick={() => onPick(line.player)}>
      <PlayerName line={line} />
    </button>
  );
}

/** Who has entered, before there is anything to rank. */
export function Entrants({ entry: { view }, lines = view.standings, onPick }: ListProps) {
  if (!lines.length) return <p class="soft">{t("club-nobody")}</p>;
  const showsDecks = view.status === "playing" || view.decks === "own";
  return (
    <ul class="club-entrants">
      {lines.map((line) => (
        <li
          key={line.player}
          class={classes(line.player === view.you && "club-you", line.dropped && "club-dropped")}
        >
          <Pickable {...{ line, onPick }} />
          {line.dropped && <small>{t("club-tag-dropped")}</small>}
          {showsDecks && !line.ready && <Hourglass role="img" aria-label={t("club-no-deck")} />}
          {view.status === "playing" && !view.round && line.ready && (
            <Check role="img" aria-label={t("club-has-deck")} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function Standings({ entry: { view }, lines = view.standings, onPick }: ListProps) {
  return (
    <table class="club-standings" aria-label={t("club-standings")}>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("tournament-column-rank")}</span>
          </th>
          <th scope="col">{t("tournament-column-name")}</th>
          <th scope="col">
            <abbr title={t("club-record.long")}>{t("club-record")}</abbr>
          </th>
          <th scope="col">
            <abbr title={t("tournament-column-opponents_points")}>{t("club-tiebreak")}</abbr>
          </th>
          <th scope="col">
            <abbr title={t("tournament-column-points")}>{t("club-points")}</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr
            key={line.player}
            class={classes(line.player === view.you && "club-you", line.dropped && "club-dropped")}
          >
            <td>
              <span class="club-rank" data-rank={line.points ? line.rank : undefined}>
                {line.rank}
              </span>
            </td>
            <th scope="row">
              <Pickable {...{ line, onPick }} />
              {line.dropped && <small>{t("club-tag-dropped")}</small>}
            </th>
            <td>
              {line.wins}–{line.draws}–{line.losses}
            </td>
            <td>{line.opponents_points}</td>
            <td>{line.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
