import { ArrowRight, Film, Lightbulb, Map as MapIcon, RotateCcw } from "lucide-preact";
import { go } from "../../../route";
import type { PuzzlePath } from "../../../schemas/puzzles";
import { Button, IconButton, LinkButton } from "../../../ui";
import { t } from "../../../words";
import { usePlay } from "../board/context";
import { Duel } from "../board/Duel";
import { focusOnce } from "../board/Ending";
import { useHistory } from "../board/log/history";
import { Portrait } from "../board/mat/Weaver";
import { type Faces, faceIn } from "../cards";
import type { Cast, DuelProps } from "../types";
import { deal, nextUnsolved, solver, titleOf, usePath } from "./api";
import { useHints } from "./hint";
import "../board/ending.css";
import "./board.css";

/** The board of the seat that solves: the goal, hints, a retry, and the way on. */
export function PuzzleBoard(props: DuelProps & { faces: Faces; id: string }) {
  const { snapshot, table, send, playAgain, faces, id } = props;
  const { code, view, actions, outcome } = snapshot;
  const cast: Cast = { face: (card) => faceIn(faces, card), nameOf: table.nameOf };
  const log = useHistory(props);
  const { advice, more } = useHints(props, cast);
  const path = usePath(solver(), outcome?.winner).value;
  const dealHere = playAgain && ((puzzle: string) => deal(code, puzzle));
  const solution = `puzzles/solution/${id}/${code}`;
  const tools = !outcome && (
    <div class="puzzle-tools">
      <LinkButton kind="quiet" icon={MapIcon} href="#/puzzles" label={t("puzzles-all")} />
      {dealHere && (
        <IconButton icon={RotateCcw} label={t("puzzle-restart")} onClick={() => dealHere(id)} />
      )}
      <Button size="small" icon={more ? Lightbulb : Film} onClick={more ?? (() => go(solution))}>
        {!more ? t("puzzle-solution") : advice ? t("puzzle-hint-more") : t("duel-hint")}
      </Button>
    </div>
  );
  const goal = t("puzzle-goal", { title: titleOf(id) });
  return (
    <Duel
      {...{ view, cast, actions, log }}
      controls={snapshot.controls.filter(({ type }) => type === "take_back")}
      guide={{ text: goal, ...advice, tools }}
      near={0}
      send={(action) => send(action)}
    >
      {outcome && <Verdict solved={outcome.winner === 0} {...{ id, path, solution, dealHere }} />}
    </Duel>
  );
}

interface VerdictProps {
  id: string;
  solved: boolean;
  path?: PuzzlePath;
  solution: string;
  /** Null unless this device hosts. */
  dealHere: ((id: string) => Promise<void>) | null;
}

function Verdict({ id, solved, path, solution, dealHere }: VerdictProps) {
  const role = usePlay().view.sides[solved ? 0 : 1]?.role;
  const next = path && nextUnsolved(path, id);
  const done = path?.puzzles.filter((each) => each.solved).length;
  return (
    <section class="duel-ending" aria-labelledby="duel-verdict">
      <div class="panel stack">
        {role && <Portrait of={role} />}
        <h2 id="duel-verdict" tabIndex={-1} ref={focusOnce}>
          {solved ? t("puzzle-won") : t("puzzle-lost")}
        </h2>
        <p class="puzzle-news">
          {!solved
            ? t("puzzle-lost-text")
            : path && t("puzzle-won-text", { solved: done ?? 0, total: path.puzzles.length })}
        </p>
        {dealHere && !solved && (
          <Button kind="primary" icon={RotateCcw} onClick={() => dealHere(id)}>
            {t("puzzle-retry")}
          </Button>
        )}
        {dealHere && next && (
          <Button
            kind={solved ? "primary" : "plain"}
            icon={ArrowRight}
            onClick={() => dealHere(next.id)}
          >
            {solved ? t("puzzle-next") : t("puzzle-skip")}
          </Button>
        )}
        <LinkButton icon={Film} href={`#/${solution}`}>
          {t("puzzle-watch")}
        </LinkButton>
        <LinkButton kind="quiet" size="small" icon={MapIcon} href="#/puzzles">
          {t("puzzles-all")}
        </LinkButton>
      </div>
    </section>
  );
}
