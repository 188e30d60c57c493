import type { TurningPoint } from "../../../schemas/coach";
import { t } from "../../../words";
import type { Cast } from "../types";

interface PlotProps {
  /** Seat 0's chance, by frame. */
  percent: number[];
  points: TurningPoint[];
  step: number;
  near: number;
  cast: Cast;
  goTo(step: number): void;
}

export function chanceOf(seat: number, first = 50): number {
  return seat === 0 ? first : 100 - first;
}

/** Such as "Ana 62%, Ben 38%". */
export function standingText(percent: number | undefined, near: number, { nameOf }: Cast): string {
  const first = chanceOf(near, percent);
  const names = { one: nameOf(near), other: nameOf(1 - near) };
  return t("coach-standing", { ...names, first, second: 100 - first });
}

/** Each side's chance as its share of the height, with the near side's below, as on the board. */
export function Plot({ percent, points, step, near, cast, goTo }: PlotProps) {
  const last = Math.max(1, percent.length - 1);
  const x = (at: number) => (100 * at) / last;
  const y = (at: number) => 100 - chanceOf(near, percent[at]);
  const line = percent.map((_, at) => `${x(at)},${y(at)}`).join(" ");

  function pick({ currentTarget, clientX }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const at = ((clientX - left) / width) * last;
    const marked = points.find((point) => (Math.abs(point.step - at) * width) / last < 14);
    goTo(marked?.step ?? Math.round(at));
  }

  return (
    <div
      class="coach-plot"
      role="img"
      aria-label={t("coach-plot", { now: standingText(percent[step], near, cast) })}
    >
      <div class="coach-shares">
        {[1 - near, near].map((seat) => (
          <span key={seat}>
            <bdi>{cast.nameOf(seat)}</bdi>
            <b>{t("coach-percent", { percent: chanceOf(seat, percent[step]) })}</b>
          </span>
        ))}
      </div>
      {/* biome-ignore lint/a11y: the slider and the list of turning points do the same by key */}
      <div class="coach-curve" onClick={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <path class="coach-even" d="M0 50H100" />
          <polyline points={line} />
          <path class="coach-now" d={`M${x(step)} 0V100`} />
        </svg>
        {points.map(({ step: at, kind }, place) => (
          <i
            key={at}
            class="coach-mark"
            data-kind={kind}
            style={{ left: `${x(at)}%`, top: `clamp(0.6rem, ${y(at)}%, 100% - 0.6rem)` }}
          >
            {place + 1}
          </i>
        ))}
      </div>
    </div>
  );
}
