import type { Replay } from "../../../schemas/replay";
import { callJson } from "../../../shelf/api";
import { Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { Screen } from "../../../ui";
import { language, t } from "../../../words";
import { Viewer } from "../replay/Viewer";
import { withPlayer } from "./api";

/** A shortest solution, played out on the board. `code` is the table to go back to. */
export function Solution({ id, code }: { id: string; code?: string }) {
  const path = withPlayer(`duel/puzzles/${encodeURIComponent(id)}/solution`);
  const loaded = useLoaded(() => callJson<Replay>(`${path}&language=${language()}`), id);
  const title = t("puzzle-solution");
  const back = code ? `#/t/${code}` : "#/puzzles";
  if (!loaded.value) {
    return (
      <Screen {...{ title, back }}>
        <Waiting on={[loaded]} />
      </Screen>
    );
  }
  const names = [t("puzzle-solver-name"), t("puzzle-opponent-name")];
  return <Viewer replay={{ ...loaded.value, names }} {...{ title, back }} playsAtOnce />;
}
