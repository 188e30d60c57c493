import { Crown } from "lucide-preact";
import { Avatar } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";
import "./podium.css";

const SPARKS = 14;

/** The first three, under the moon. */
export function Podium({ entry: { view } }: { entry: Entry }) {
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
        {view.standings.slice(0, 3).map(({ player, rank, name, bot, points }) => (
          <li key={player} data-rank={rank}>
            {rank === 1 && <Crown class="podium-crown" />}
            <Avatar name={name} seat={player} bot={bot} size={rank === 1 ? "5.5em" : "4em"} />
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
