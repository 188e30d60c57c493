import { Check, ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PuzzleEntry, PuzzlePath } from "../../../schemas/puzzles";
import { classes, useMedia } from "../../../ui";
import { t } from "../../../words";
import { nextUnsolved, titleOf } from "./api";

/** The moves that each chapter's puzzles take. The last has the longer ones too. */
const CHAPTERS = [2, 3, 4, 5, 6, 7];
const LONGEST = Math.max(...CHAPTERS);

interface StopProps {
  puzzle: PuzzleEntry;
  number: number;
  title: string;
  isNext?: boolean;
  open(id: string): void;
}

/** One puzzle on the path: a round picture that lights up once it is solved. */
export function Stop({ puzzle, number, title, isNext, open }: StopProps) {
  const label = t("puzzle-with-moves", { title, count: puzzle.moves });
  return (
    <button
      type="button"
      class={classes("puzzle-stop", puzzle.solved && "puzzle-solved")}
      aria-label={puzzle.solved ? t("puzzle-label-solved", { label }) : label}
      aria-current={isNext ? "step" : undefined}
      onClick={() => open(puzzle.id)}
    >
      <img src={puzzle.picture} alt="" loading="lazy" />
      <b>{number}</b>
      {puzzle.solved && <Check />}
    </button>
  );
}

/** The built-in puzzles by length. None is locked, and the chapter with the next one is open. */
export function Chapters({ path, open }: { path: PuzzlePath; open(id: string): void }) {
  const next = nextUnsolved(path);
  return CHAPTERS.map((moves) => {
    const puzzles = path.puzzles.filter((each) => Math.min(each.moves, LONGEST) === moves);
    return puzzles.length > 0 && <Chapter key={moves} {...{ moves, puzzles, next, open }} />;
  });
}

interface ChapterProps {
  moves: number;
  puzzles: PuzzleEntry[];
  next?: PuzzleEntry;
  open(id: string): void;
}

function Chapter({ moves, puzzles, next, open }: ChapterProps) {
  const [shown, setShown] = useState(puzzles.some(({ id }) => id === next?.id));
  const columns = useMedia("(min-width: 44rem)") ? 8 : 4;
  const solved = puzzles.filter((each) => each.solved).length;
  const length = t(moves === LONGEST ? "puzzle-moves-or-more" : "puzzle-moves", { count: moves });
  return (
    <details
      class="panel puzzle-chapter"
      open={shown}
      onToggle={({ currentTarget }) => setShown(currentTarget.open)}
    >
      <summary>
        <span>
          <h2>{t(`puzzles-chapter-${moves}`)}</h2>
          <small class="soft">{length}</small>
        </span>
        <span class="puzzle-tally" style={{ "--done": `${(100 * solved) / puzzles.length}%` }}>
          {t("puzzles-tally", { solved, total: puzzles.length })}
        </span>
        <ChevronDown />
      </summary>
      {shown && (
        <ol class="puzzle-trail" style={{ "--columns": columns }}>
          {puzzles.map((puzzle, place) => {
            // The trail winds: every other row runs from right to left.
            const [row, step] = [Math.floor(place / columns), place % columns];
            const column = row % 2 ? columns - step : step + 1;
            const onward = step === columns - 1 ? "down" : row % 2 ? "left" : "right";
            return (
              <li key={puzzle.id} data-onward={onward} style={{ gridArea: `${row + 1}/${column}` }}>
                <Stop
                  {...{ puzzle, open }}
                  number={Number(puzzle.id)}
                  title={titleOf(puzzle.id)}
                  isNext={puzzle.id === next?.id}
                />
              </li>
            );
          })}
        </ol>
      )}
    </details>
  );
}
