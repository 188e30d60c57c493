// A tournament as this device takes part in it, which every screen here is drawn from.
import type { OptionsProps, TableLink } from "../game";
import type { AnyGame } from "../modules";
import type { PersonView, Snapshot } from "../schemas/tables";
import type { MatchView, Standing, TournamentView } from "../schemas/tournaments";
import { t } from "../words";
import type { TournamentConnection } from "./connection";

export interface Entry {
  connection: TournamentConnection;
  view: TournamentView;
  game: AnyGame;
  /** This device's own line in the standings. */
  own: Standing | undefined;
  /** The present round's matches. */
  matches: MatchView[];
  ownMatch: MatchView | undefined;
  lineOf(player: number): Standing | undefined;
  nameOf(player: number): string;
}

export function entryAt(
  connection: TournamentConnection,
  view: TournamentView,
  game: AnyGame,
): Entry {
  const lines = new Map(view.standings.map((line) => [line.player, line]));
  const matches = view.matches.filter(({ round }) => round === view.round);
  const own = lines.get(view.you ?? -1);
  return {
    connection,
    view,
    game,
    own,
    matches,
    // A team plays on without someone who has dropped.
    ownMatch: matches.find(
      ({ players, over }) => players.includes(view.you ?? -1) && (over || !own?.dropped),
    ),
    lineOf: (player) => lines.get(player),
    nameOf: (player) => lines.get(player)?.name ?? t("table-someone"),
  };
}

/** "Round 2 of 4", or what goes on before and after the rounds. */
export function headline({ status, round, rounds, pairing }: TournamentView): string {
  if (status === "over") return t("club-final-standings");
  if (pairing === "teams") return round ? t("teams-round", { round }) : t("tournament-crowd");
  if (!round) return t(status === "lobby" ? "tournament-title" : "club-stage");
  if (pairing === "knockout" && round === rounds) return t("club-final");
  return t("club-round-of", { round, rounds });
}

/** Such as "Swiss · Best of three". */
export function formatText({ pairing, best_of, decks }: TournamentView): string {
  const parts = [t(`tournament-pairing-${pairing}`), best_of > 1 && t("club-best-of-3")];
  return [...parts, decks !== "own" && t(`club-decks-${decks}`)].filter(Boolean).join(" · ");
}

/** A link whose calls to a table's private routes go to the tournament's of the same name. */
export function linkOf({ connection, view, nameOf }: Entry): TableLink {
  const [table, tournament] = [`_page/tables/${view.code}/`, `_page/tournaments/${view.code}/`];
  return {
    request: (path, init) => connection.request(path.replace(table, tournament), init),
    now: () => connection.clock.now(),
    nameOf,
  };
}

function personOf({ view }: Entry, { player, name, bot, ready }: Standing): PersonView {
  const kit = player === view.you ? view.deck : null;
  return { id: player, name, seat: null, bot, host: false, away: false, ready, kit } as PersonView;
}

/** The tournament as a table's lobby, so that a game's own pickers serve both. */
export function asLobby(entry: Entry): Omit<OptionsProps, "change"> & { person?: PersonView } {
  const { code, game, options, extras, organiser, you, standings } = entry.view;
  const people = standings.map((line) => personOf(entry, line));
  const lobby: Partial<Snapshot> = {
    ...{ code, game, options, extras, people, you, tournament: code },
    ...{ status: "lobby", round: 1, seat: null, host: organiser, past: [], news: [] },
  };
  const person = people.find(({ id }) => id === you);
  return { snapshot: lobby as Snapshot, table: linkOf(entry), person };
}
