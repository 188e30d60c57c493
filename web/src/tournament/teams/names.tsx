// What each team is called and looks like. The server knows only its number.
import {
  Bird,
  Cat,
  Dog,
  Fish,
  Ghost,
  Panda,
  Rabbit,
  Rat,
  Rocket,
  Snail,
  Squirrel,
  Turtle,
} from "lucide-preact";
import { seatColour } from "../../ui";
import { list, t } from "../../words";
import type { Entry } from "../entry";
import "./teams.css";

const MASCOTS = [
  ["cat", Cat],
  ["rabbit", Rabbit],
  ["turtle", Turtle],
  ["squirrel", Squirrel],
  ["bird", Bird],
  ["fish", Fish],
  ["snail", Snail],
  ["dog", Dog],
  ["panda", Panda],
  ["mouse", Rat],
  ["ghost", Ghost],
  ["rocket", Rocket],
] as const;

const mascotOf = (team: number) => MASCOTS[team % MASCOTS.length] ?? MASCOTS[0];

/** Once the mascots run out, they come round again with a number. */
export function teamName(team: number): string {
  const name = t(`teams-name-${mascotOf(team)[0]}`);
  const lap = Math.floor(team / MASCOTS.length);
  return lap ? `${name} ${lap + 1}` : name;
}

/** Decoration only: write the name beside it. */
export function TeamBadge({ team, size }: { team: number; size: string }) {
  const [, Mascot] = mascotOf(team);
  return (
    <span
      class="avatar teams-badge"
      style={{ fontSize: size, backgroundColor: seatColour(team) }}
      aria-hidden="true"
    >
      <Mascot />
    </span>
  );
}

/** One sentence on this device's team. Null if it is in none this round. */
export function teamNews({ view, own, ownMatch: match, nameOf }: Entry): string | null {
  const line = view.teams.find(({ team }) => team === match?.slot);
  if (!line || !match || !own)
    return view.teams.length && view.status === "over" ? t("refusal-tournament-over") : null;
  if (own.dropped) return null;
  const team = teamName(line.team);
  if (!match.over) {
    const names = list(match.players.filter((player) => player !== own.player).map(nameOf));
    return t("teams-own-playing", { team, names });
  }
  if (view.status === "over" && line.rank === 1) return t("teams-own-won", { team });
  return t("teams-own-scored", { team, rank: line.rank, teams: view.teams.length });
}
