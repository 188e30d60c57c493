import { FastForward, Play, Trophy } from "lucide-preact";
import { ask, Button } from "../../ui";
import { list, t } from "../../words";
import type { Entry } from "../entry";

const NAMES_SHOWN = 4;

/** What the next round waits for, if anything. */
function obstacle({ view, matches }: Entry): string | null {
  const open = matches.filter(({ over }) => !over).length;
  if (open) return t(view.teams.length ? "teams-open" : "club-matches-open", { count: open });
  if (view.round) return null;
  const dealing = view.status === "lobby" && view.decks !== "own";
  const missing = (dealing ? 1 : 2) - view.standings.length;
  if (missing > 0) return t("lobby-needs-players", { count: missing });
  const names = view.standings.filter(({ ready }) => !ready).map(({ name }) => name);
  if (dealing || !names.length) return null;
  if (names.length > NAMES_SHOWN) return t("club-decks-open", { count: names.length });
  return t("lobby-needs-kits", { count: names.length, names: list(names) });
}

/** Says what everyone is waiting for, and lets the organiser go on. */
export function NextBar({ entry, mayStart }: { entry: Entry; mayStart: boolean }) {
  const { connection, view } = entry;
  const blocked = obstacle(entry);
  const atStage = view.status === "playing" && !view.round;
  const deals = view.status === "lobby" && view.decks !== "own";
  const ready = view.round ? t("club-results-in") : t("lobby-ready");

  async function finishStage() {
    const question = { title: t("club-finish-stage.title"), text: t("club-finish-stage.text") };
    if (await ask({ ...question, yes: t("club-finish-stage") })) {
      await connection.command({ op: "finish_stage" });
    }
  }

  async function finishTeams() {
    const question = { title: t("teams-finish.title"), text: t("teams-finish.text") };
    if (await ask({ ...question, yes: t("teams-finish") })) await connection.command({ op: "end" });
  }

  return (
    <footer class="club-next" data-fixed={mayStart && !blocked}>
      <p id="club-status" role="status">
        {blocked ?? (mayStart ? ready : t("club-waits-for-organiser"))}
      </p>
      {mayStart && atStage && (
        <Button size="small" icon={FastForward} onClick={finishStage}>
          {t("club-finish-stage")}
        </Button>
      )}
      {mayStart && view.teams.length > 0 && !blocked && (
        <Button icon={Trophy} onClick={finishTeams}>
          {t("teams-finish")}
        </Button>
      )}
      {mayStart && !atStage && (
        <Button
          kind="primary"
          icon={Play}
          disabled={blocked !== null}
          aria-describedby="club-status"
          onClick={() => connection.next()}
        >
          {deals ? t("club-deal") : t("club-start-round", { round: view.round + 1 })}
        </Button>
      )}
    </footer>
  );
}
