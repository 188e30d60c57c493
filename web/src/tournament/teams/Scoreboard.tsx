import { CircleStop } from "lucide-preact";
import type { TeamRound, TeamStanding } from "../../schemas/tournaments";
import { ask, classes, IconButton } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";
import { Entrants } from "../results/Standings";
import { TeamBadge, teamName } from "./names";

const ROUNDS_SHOWN = 5;

interface ScoreboardProps {
  entry: Entry;
  /** By default, every team. */
  teams?: TeamStanding[];
  /** For the organiser, who can also stop waiting for a team. */
  onPick?: ((player: number) => void) | null;
}

const signed = (score: number) => String(score).replace("-", "−");

function roundText({ decided, score }: TeamRound): string {
  if (!decided) return t("teams-playing");
  return score === null ? t("teams-no-score") : signed(score);
}

function Team({ entry, line, onPick }: ScoreboardProps & { line: TeamStanding }) {
  const { connection, view, ownMatch, lineOf } = entry;
  const team = teamName(line.team);
  const open = line.rounds.find(({ decided }) => !decided);
  const ranked = view.teams.some(({ rounds }) => rounds.some(({ score }) => score !== null));
  // One score alone is the total, which is there already.
  const rounds = line.rounds.filter(({ score }) => view.round > 1 || score === null);

  async function close({ match }: TeamRound) {
    const question = { title: t("teams-close", { team }), text: t("teams-close.text") };
    if (await ask({ ...question, yes: t("teams-close.yes"), danger: true })) {
      await connection.command({ op: "close", match });
    }
  }

  return (
    <li class={classes("teams-team", ownMatch?.slot === line.team && "teams-own")}>
      <div class="teams-head">
        {ranked && (
          <span class="club-rank" data-rank={line.rank}>
            {line.rank}
          </span>
        )}
        <TeamBadge team={line.team} size="2.5em" />
        <div>
          <h3>{team}</h3>
          <p>
            {rounds.slice(-ROUNDS_SHOWN).map((one) => (
              <small key={one.round} data-open={!one.decided}>
                <span class="sr-only">{t("teams-round", { round: one.round })} </span>
                {roundText(one)}
              </small>
            ))}
          </p>
        </div>
        {ranked && (
          <b>
            <span aria-hidden="true">{signed(line.points)}</span>
            <span class="sr-only">{t("tournament-points", { count: line.points })}</span>
          </b>
        )}
        {open && onPick && (
          <IconButton
            icon={CircleStop}
            label={t("teams-close", { team })}
            onClick={() => close(open)}
          />
        )}
      </div>
      <Entrants
        {...{ entry, onPick }}
        lines={line.players.flatMap((player) => lineOf(player) ?? [])}
      />
    </li>
  );
}

/** Each team with its people, its rounds and its total. */
export function Scoreboard({ entry, teams = entry.view.teams, onPick }: ScoreboardProps) {
  return (
    <ol class="teams-board" aria-label={t("teams-scoreboard")}>
      {teams.map((line) => (
        <Team key={line.team} {...{ entry, line, onPick }} />
      ))}
    </ol>
  );
}
