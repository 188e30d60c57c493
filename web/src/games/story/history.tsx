// Story Box on the shelf: each story is a book, and each group has a best score.
import { Trophy } from "lucide-preact";
import { useId } from "preact/hooks";
import type { KeepsakeEntry } from "../../schemas/history";
import { useSeries } from "../../shelf/history/api";
import type { HistoryModule } from "../../shelf/history/module";
import { list, t } from "../../words";
import { Conditions } from "./memory/ScoreBoard";
import { scoreText, settingsOf } from "./table";
import "./ending/cover.css";

/** The story's first cards, fanned out. */
function CoverPicture({ entry: { cover } }: { entry: KeepsakeEntry }) {
  return (
    <span class="story-cover">
      {cover
        .map((picture, place) => (
          <img key={picture} src={picture} alt="" loading="lazy" data-place={place} />
        ))
        .reverse()}
    </span>
  );
}

function groupName({ names, bots }: Record<string, unknown>): string {
  const people = Array.isArray(names) ? names.map(String) : [];
  return list(bots ? [...people, t("history-bots", { count: Number(bots) })] : people);
}

function Section() {
  const groups = useSeries("story");
  const heading = useId();
  if (!groups.length) return null;
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t("history-best-scores")}</h2>
      <ul class="history-rows">
        {groups.map(({ series, scores }) => (
          <li key={JSON.stringify(series)}>
            <span class="history-row-text">
              <b>{groupName(series)}</b>
              <Conditions settings={settingsOf({ options: series })} />
              <small>
                {t("history-stories", {
                  count: scores.reduce((sum, [, times = 0]) => sum + times, 0),
                })}
              </small>
            </span>
            <span class="history-figure">
              <Trophy /> {scoreText(scores[0]?.[0] ?? 0)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default { CoverPicture, Section } satisfies HistoryModule;
