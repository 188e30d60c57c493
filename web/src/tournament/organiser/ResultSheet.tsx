import { Handshake, Trophy, Tv } from "lucide-preact";
import type { MatchView } from "../../schemas/tournaments";
import { Button, Sheet } from "../../ui";
import { list, t } from "../../words";
import type { Entry } from "../entry";

type Wins = [number, number];

interface ResultProps {
  entry: Entry;
  match: MatchView;
  onClose(): void;
}

/** Enters or corrects one match's result. */
export function ResultSheet({ entry, match, onClose }: ResultProps) {
  const { connection, view, nameOf } = entry;
  const margins: Wins[] = view.best_of === 1 ? [[1, 0]] : [0, 1].map((lost) => [2, lost]);
  const enter = (winner: number | null, wins?: Wins) =>
    connection.command({ op: "result", match: match.id, winner, wins }).then(onClose);
  const feature = () => connection.command({ op: "feature", match: match.id }).then(onClose);
  const isLive = !match.over && match.table !== null;
  return (
    <Sheet title={t("club-result", { names: list(match.players.map(nameOf)) })} onClose={onClose}>
      {isLive && <p class="soft">{t("club-result-closes")}</p>}
      <div class="menu-buttons">
        {match.players.flatMap((player, seat) =>
          margins.map(([won, lost]) => (
            <Button
              key={`${player} ${lost}`}
              icon={Trophy}
              onClick={() => enter(player, seat ? [lost, won] : [won, lost])}
            >
              {t("club-result-won", { name: nameOf(player) })}
              {view.best_of > 1 && ` ${won}–${lost}`}
            </Button>
          )),
        )}
        {view.pairing !== "knockout" && (
          <Button icon={Handshake} onClick={() => enter(null)}>
            {t("club-match-drawn")}
          </Button>
        )}
      </div>
      {isLive && view.featured !== match.id && (
        <Button kind="quiet" icon={Tv} onClick={feature}>
          {t("club-feature")}
        </Button>
      )}
    </Sheet>
  );
}
