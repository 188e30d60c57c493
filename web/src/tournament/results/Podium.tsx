import { Crown } from "lucide-preact";
import { Avatar } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";
import { TeamBadge, teamName } from "../teams/names";
import "./podium.css";

const SPARKS = 14;
const sizeOf = (rank: number) => (rank === 1 ? "5.5em" : "4em");

/** The first three, under the moon. */
export function Podium({ entry: { view } }: { entry: Entry }) {
  const places = view.teams.length
    ? view.teams.map(({ team, rank, points }) => ({
        id: team,
        rank,
        points,
        name: teamName(team),
        bot: null,
      }))
    : view.standings.map((line) => ({ ...line, id: line.player }));
  return (
    <section class="podium" aria-label={t("club-podium")}>
      <div class="podium-sky" aria-hidden="true">
        {Array.from({ length: SPARKS }, (_, n) => (
          <i
            key={n}
            style={{
              "--n": n,
              left: `${(n * 37 + 4) % 96}%`,
              top: `${(n * n * 17 + n * 5) % 59}%`,
            }}
          />
        ))}
      </div>
      <ol class="podium-places">
        {places.slice(0, 3).map(({ id, rank, name, bot, points }, place) => (
          <li key={id} data-rank={rank} data-place={place + 1}>
            {rank === 1 && <Crown class="podium-crown" />}
            {view.teams.length ? (
              <TeamBadge team={id} size={sizeOf(rank)} />
            ) : (
              <Avatar name={name} seat={id} bot={bot} size={sizeOf(rank)} />
            )}
            <bdi>{name}</bdi>
            <p class="podium-step">
              <b>{rank}</b> <span>{t("tournament-points", { count: points })}</span>
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
