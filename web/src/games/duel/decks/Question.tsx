// A line of an imported list that could not be read, for its owner to settle.
import { CircleAlert, CircleCheck, Paintbrush } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Finding } from "../../../schemas/decks";
import { Chips } from "../../../shelf/parts/Chips";
import { Button, Select, Stepper } from "../../../ui";
import { language, say, t } from "../../../words";
import type { Faces } from "../cards";
import { MOST_COPIES } from "./deck";

const LEFT_OUT = "";

export interface Answer {
  /** The card meant, or `LEFT_OUT`. */
  card: string;
  count: number;
}

interface QuestionProps {
  problem: Finding;
  faces: Faces | null;
  answer: Answer | undefined;
  onAnswer(answer: Answer | undefined): void;
  onMake: ((name: string) => void) | null;
}

interface AnyCardProps {
  faces: Faces;
  picked: string;
  onPick(card: string | undefined): void;
}

function AnyCard({ faces, picked, onPick }: AnyCardProps) {
  const options = useMemo(
    () =>
      [...faces.values()]
        .map(({ id, name }) => ({ value: id, label: name }))
        .sort((a, b) => a.label.localeCompare(b.label, language())),
    [faces],
  );
  return (
    <Select
      label={t("decklist-pick-any")}
      hideLabel
      options={[{ value: "", label: t("decklist-pick-any") }, ...options]}
      value={picked}
      onChange={(card) => onPick(card || undefined)}
    />
  );
}

/** Offers the nearest names, any other card, a new card, or leaving the line out. */
export function Question({ problem, faces, answer, onAnswer, onMake }: QuestionProps) {
  const { words, unknown } = problem;
  const count = answer?.count ?? Math.min(unknown?.count ?? 0, MOST_COPIES);
  const pick = (card?: string) => onAnswer(card === undefined ? undefined : { card, count });
  const nearest = unknown?.nearest ?? [];
  const cards = nearest.flatMap((id) => faces?.get(id) ?? []);
  const other = answer && !nearest.includes(answer.card) ? answer.card : "";
  const unnamed = unknown && !unknown.count_unclear;
  return (
    <li class="stack shop-box shop-question" data-open={!answer}>
      <p>
        {answer ? <CircleCheck /> : <CircleAlert />}
        <span aria-hidden="true">{say(words)}</span>
      </p>
      <Chips
        label={say(words)}
        hideLabel
        chips={[
          ...cards.map(({ id, name }) => ({ value: id, label: name })),
          { value: LEFT_OUT, label: t("shop-leave-out") },
        ]}
        picked={answer ? [answer.card] : []}
        onChange={(picked) => pick(picked.at(-1))}
      />
      {unnamed && faces && <AnyCard faces={faces} picked={other} onPick={pick} />}
      {answer?.card && (
        <Stepper
          label={t("decklist-copies")}
          min={1}
          max={MOST_COPIES}
          value={count}
          onChange={(copies) => onAnswer({ ...answer, count: copies })}
        />
      )}
      {unnamed && onMake && (
        <Button size="small" icon={Paintbrush} onClick={() => onMake(unknown.name)}>
          {t("shop-make-this-card")}
        </Button>
      )}
      {unnamed && !onMake && <small class="soft">{t("decklist-make-elsewhere")}</small>}
    </li>
  );
}
