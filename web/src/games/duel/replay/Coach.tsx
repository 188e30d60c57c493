import { Eye, GraduationCap, Swords } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { TurningPoint } from "../../../schemas/coach";
import type { Frame } from "../../../schemas/replay";
import { announce, Button, IconButton, Sheet } from "../../../ui";
import { t } from "../../../words";
import type { Advice } from "../board/hand/Dock";
import { cardOf } from "../board/moves";
import { moveText, reasonText } from "../board/wording";
import type { Cast } from "../types";
import { chanceOf, Plot } from "./Plot";
import type { Review } from "./review";
import "./coach.css";

interface CoachProps {
  review: Review;
  frames: Frame[];
  cast: Cast;
  step: number;
  near: number;
  opensAtOnce?: boolean;
  /** Goes to a frame, and turns the board to a seat if one is given. */
  show(step: number, seat?: number): void;
}

/** The strip under a replay's board, and the sheet of turning points that it opens. */
export function Coach(props: CoachProps) {
  const { review, frames, cast, step, near, opensAtOnce = false } = props;
  const { chances, points, problem } = review;
  const [open, setOpen] = useState(opensAtOnce);
  const status = points ? t("coach-found", { count: points.length }) : t("coach-thinking");
  useEffect(() => {
    if (points && !open) announce(status);
  }, [points]);

  function show(at: number, seat?: number) {
    setOpen(false);
    props.show(at, seat);
  }

  const plot = chances ? (
    <Plot percent={chances.percent} points={points ?? []} goTo={show} {...{ step, near, cast }} />
  ) : (
    <div class="coach-plot" />
  );
  return (
    <div class="coach-strip">
      {plot}
      <IconButton
        icon={Swords}
        label={t("coach-try")}
        disabled={frames[step]?.views[near]?.waiting_on === null}
        onClick={() => review.tryFrom(step, near)}
      />
      <IconButton
        kind="plain"
        icon={GraduationCap}
        class={points || problem ? undefined : "coach-waiting"}
        label={t("coach-open")}
        data-count={points?.length || undefined}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={t("coach-title")} class="coach-sheet" onClose={() => setOpen(false)}>
          <div class="stack">
            {plot}
            <p role="status" class={problem ? "field-error" : "soft coach-status"}>
              {!problem && <GraduationCap class={points ? undefined : "coach-waiting"} />}
              {problem ?? status}
            </p>
            {problem && <Button onClick={review.retry}>{t("coach-retry")}</Button>}
            {points?.map((point, place) => (
              <Point key={point.step} {...{ ...props, point, show }} number={place + 1} />
            ))}
            {chances && <ByTurn {...props} percent={chances.percent} />}
          </div>
        </Sheet>
      )}
    </div>
  );
}

function titleOf({ kind, seat }: TurningPoint, { nameOf }: Cast): string {
  return t(`coach-point-${kind}`, { name: nameOf(seat) });
}

/** What the board says, and points at, on the frame of a turning point. */
export function adviceAt(review: Review | null, step: number, cast: Cast): Advice | null {
  const point = review?.points?.find((each) => each.step === step);
  if (!point) return null;
  const { mistake, points } = point;
  const title = titleOf(point, cast);
  const first = mistake?.better[0];
  if (!mistake || !first) return { text: `${title}. ${t("coach-swing", { points })}` };
  const move = moveText(first.view, cast, first.action, { brief: true });
  const why = reasonText(mistake.reason, cast);
  return { text: t("coach-better-is", { title, move, why }), action: first.action };
}

interface PointProps extends CoachProps {
  point: TurningPoint;
  number: number;
}

function Point({ point, number, review, cast, show }: PointProps) {
  const { kind, step, seat, turn, points, mistake } = point;
  const first = mistake?.better[0];
  const card = first && "card" in first.action && cardOf(first.view, first.action.card);
  const heading = `coach-point-${step}`;
  // After a swing, it is the other side that has something to try.
  const learner = mistake ? seat : 1 - seat;
  return (
    <section class="coach-point" aria-labelledby={heading}>
      <header>
        <i class="coach-mark" data-kind={kind} aria-hidden="true">
          {number}
        </i>
        <h3 id={heading}>
          <small>{t("coach-turn", { turn })}</small> {titleOf(point, cast)}
        </h3>
        {card && <img src={cast.face(card.id).picture} alt="" />}
      </header>
      {mistake && first && (
        <dl>
          <dt>{t("coach-played")}</dt>
          <dd>{moveText(first.view, cast, mistake.played, { brief: true })}</dd>
          <dt>{t("coach-better")}</dt>
          <dd>
            {mistake.better.map(({ view, action }, place) => (
              <span key={place}>
                <b>{moveText(view, cast, action, { brief: true })}</b>{" "}
                {place === 0 && <span class="coach-why">{reasonText(mistake.reason, cast)} </span>}
              </span>
            ))}
          </dd>
        </dl>
      )}
      {kind !== "missed-win" && (
        <p class="soft">{mistake ? t("coach-cost", { points }) : t("coach-swing", { points })}</p>
      )}
      <div class="row">
        <Button size="small" icon={Eye} onClick={() => show(step, mistake ? seat : undefined)}>
          {t("coach-show")}
        </Button>
        <Button size="small" icon={Swords} onClick={() => review.tryFrom(step, learner)}>
          {t("coach-try")}
        </Button>
      </div>
    </section>
  );
}

/** The plot as a table, for whoever would rather read or hear it. */
function ByTurn({ frames, percent, near, cast }: CoachProps & { percent: number[] }) {
  const turns = frames.map(({ views }) => views[0]?.turn ?? 0);
  // A turn's last move leads to a frame of the next turn, so that frame shows how it ended.
  const rows = new Map(turns.slice(0, -1).map((turn, at) => [turn, percent[at + 1]]));
  const seats = [near, 1 - near];
  return (
    <details class="coach-table">
      <summary>{t("coach-by-turn")}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("coach-column-turn")}</th>
            {seats.map((seat) => (
              <th key={seat} scope="col">
                {cast.nameOf(seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows].map(([turn, first]) => (
            <tr key={turn}>
              <th scope="row">{turn}</th>
              {seats.map((seat) => (
                <td key={seat}>{t("coach-percent", { percent: chanceOf(seat, first) })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
