import { ChevronLeft, ChevronRight, Crown, Eye, Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { requestJson } from "../../connection";
import type { MatchView, TournamentView } from "../../schemas/tournaments";
import { useLoaded } from "../../shelf/parts/loaded";
import { classes, IconButton, LinkButton, Loading } from "../../ui";
import { list, t } from "../../words";
import { tournamentPath } from "../connection";
import type { Entry } from "../entry";
import { ResultSheet } from "../organiser/ResultSheet";
import { PlayerName } from "./Standings";
import "./matches.css";

function stateText({ over, table, decided, winner }: MatchView): string {
  if (!over) return t(table ? "club-match-playing" : "club-match-printed");
  if (decided === "bye") return t("club-match-bye");
  if (decided === "void") return t("club-match-void");
  if (decided === "forfeit") return t("club-match-forfeit");
  return t(winner === null ? "club-match-drawn" : "club-match-done");
}

interface MatchProps {
  entry: Entry;
  match: MatchView;
  children?: ComponentChildren;
}

/** One match: its players, their games, and how it stands. */
export function Match({ entry: { view, lineOf }, match, children }: MatchProps) {
  const { players, wins, winner, over } = match;
  const scored = players.length === 2 && (over || view.best_of > 1);
  return (
    <li
      class={classes("club-match", players.includes(view.you ?? -1) && "club-you")}
      data-over={over}
    >
      <div>
        {players.map((player, seat) => (
          <p key={player} data-lost={winner !== null && winner !== player}>
            <PlayerName line={lineOf(player)} />
            {winner === player && <Crown role="img" aria-label={t("club-match-winner")} />}
            {scored && <b>{wins[seat]}</b>}
          </p>
        ))}
        <small>{stateText(match)}</small>
      </div>
      {children}
    </li>
  );
}

/** A live view holds only the latest matches, so an old round's are asked for. */
function useRound({ view }: Entry, round: number): MatchView[] | undefined {
  const [first] = view.matches;
  const isHeld = !first || first.id === 0 || first.round < round;
  const load = () => requestJson<TournamentView>(tournamentPath(view.code));
  const whole = useLoaded(isHeld ? null : load, view.code, view.version).value;
  return (isHeld ? view : whole)?.matches.filter((match) => match.round === round);
}

/** One round's matches, with a way back through the earlier ones. */
export function Rounds({ entry }: { entry: Entry }) {
  const { view, nameOf } = entry;
  const [chosen, choose] = useState<{ round: number; during: number }>();
  const [editing, edit] = useState<number>();
  const round = chosen?.during === view.round ? chosen.round : view.round;
  const matches = useRound(entry, round);
  const edited = matches?.find(({ id }) => id === editing);
  const show = (other: number) => choose({ round: other, during: view.round });

  function controls({ id, players, table, over }: MatchView) {
    const names = list(players.map(nameOf));
    return (
      <span>
        {table && !over && !players.includes(view.you ?? -1) && (
          <LinkButton
            kind="quiet"
            icon={Eye}
            href={`#/t/${table}/tv`}
            label={t("club-watch", { names })}
          />
        )}
        {view.organiser && players.length === 2 && (
          <IconButton icon={Pencil} label={t("club-result", { names })} onClick={() => edit(id)} />
        )}
      </span>
    );
  }

  return (
    <section class="panel stack" aria-labelledby="club-round">
      <div class="club-round-head">
        <h2 id="club-round">{t("club-matches-of", { round })}</h2>
        {view.round > 1 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t("club-round-earlier")}
              disabled={round === 1}
              onClick={() => show(round - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t("club-round-later")}
              disabled={round === view.round}
              onClick={() => show(round + 1)}
            />
          </>
        )}
      </div>
      {matches ? (
        <ul class="club-matches">
          {matches.map((match) => (
            <Match key={match.id} {...{ entry, match }}>
              {controls(match)}
            </Match>
          ))}
        </ul>
      ) : (
        <Loading />
      )}
      {edited && <ResultSheet entry={entry} match={edited} onClose={() => edit(undefined)} />}
    </section>
  );
}
