import { ChevronLeft, ChevronRight, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { TurnedCard } from "../../../schemas/story";
import { Button, classes, clockText, Sheet } from "../../../ui";
import { say, t } from "../../../words";
import { CardFace, Picture, Speech } from "../Card";
import {
  keyOf,
  offers,
  type Points,
  pointsText,
  type Settings,
  type Story,
  scoreText,
  settingsOf,
  USUAL,
} from "../table";
import type { MemoryProps } from "./props";
import "./scoreboard.css";

const ROWS: [Points, string][] = [
  [2, "story-row-alone"],
  [1, "story-row-helped"],
  [-1, "story-row-wrong"],
];

/** What makes a score differ from a usual one, to be shown beside it. */
export function Conditions({ settings: { seconds, expert, lineup } }: { settings: Settings }) {
  const notes = [
    seconds !== USUAL.seconds && t("story-note-length", { time: clockText(seconds) }),
    expert && t("story-option-expert"),
    lineup && t("story-option-lineup"),
  ].filter(Boolean);
  return notes.length ? <small class="story-conditions">{notes.join(" · ")}</small> : null;
}

/** How many cards go side by side, so that the rows take no more lines than there is room for. */
function fitAcross(counts: number[], least: number, room: (across: number) => number): number {
  const lines = counts.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / least)), 0);
  return lines <= room(least) ? least : fitAcross(counts, least + 1, room);
}

/** `inFlight` is still on the stage, and joins the board when it leaves there. */
export function ScoreBoard({ story, view, inFlight }: MemoryProps & { inFlight?: TurnedCard }) {
  const [changing, setChanging] = useState<number | null>(null);
  const latest = view.turned.at(-1);
  const judged = view.turned.filter(({ points }) => points !== null);
  const open = offers(story, "change").length > 0;
  const rows = ROWS.map(([points]) =>
    view.turned.filter((card) => card.points === points && card !== inFlight),
  );
  const counts = rows.map((cards) => cards.length);
  const score = view.score - (inFlight?.points ?? 0);
  return (
    <section class="story-board" aria-label={t("story-score-board")}>
      <div class="story-board-head">
        <p class="story-score">
          <span>{t("story-score")}</span> <b key={score}>{scoreText(score)}</b>{" "}
          <Conditions settings={settingsOf(story.snapshot)} />
        </p>
        {open && (
          <Button
            kind="quiet"
            size="small"
            icon={Pencil}
            onClick={() => setChanging(judged.length - 1)}
          >
            {t("story-change")}
          </Button>
        )}
      </div>
      <div
        class="story-rows"
        style={{
          "--strip": fitAcross(counts, 10, () => 4),
          "--panel": fitAcross(counts, 4, (across) => across * 0.75),
        }}
      >
        {ROWS.map(([points, name], row) => (
          <div key={points} class="story-row" data-points={points}>
            <b aria-hidden="true">{pointsText(points)}</b>
            <ol aria-label={t(name)}>
              {rows[row]?.map((card) => (
                <li key={keyOf(card)} class={classes(card === latest && "story-landed")}>
                  <Picture src={card.face.picture} alt={say(card.face.title)} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {changing !== null && (
        <Change story={story} cards={judged} index={changing} show={setChanging} />
      )}
    </section>
  );
}

interface ChangeProps {
  story: Story;
  cards: TurnedCard[];
  index: number;
  /** Goes to another card. Null closes the sheet. */
  show(index: number | null): void;
}

/** Changes one card's points. It stays on that card while others turn. */
function Change({ story, cards, index, show }: ChangeProps) {
  const card = cards[index];
  if (!card) return null;
  const changes = offers(story, "change").filter(({ action }) => action.card === index);
  const { nameOf } = story.table;
  const title = t("story-change-title", { number: index + 1, count: cards.length });
  const footer = (
    <>
      <Button icon={ChevronLeft} disabled={!index} onClick={() => show(index - 1)}>
        {t("story-change-earlier")}
      </Button>
      <Button icon={ChevronRight} disabled={!cards[index + 1]} onClick={() => show(index + 1)}>
        {t("story-change-later")}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={() => show(null)} footer={footer}>
      <div class="story-change" aria-live="polite">
        <CardFace face={card.face} />
        <div class="stack">
          {card.answer && card.answerer !== null && (
            <Speech
              story={story}
              seat={card.answerer}
              label={t("story-answered", { name: nameOf(card.answerer) })}
              words={card.answer}
            />
          )}
          <Speech
            story={story}
            seat={card.teller}
            label={t("story-told-by", { name: nameOf(card.teller) })}
            words={card.line}
          />
        </div>
      </div>
      {ROWS.map(([points, name]) => (
        <Button
          key={points}
          wide
          class={classes(points === card.points && "story-signalled")}
          aria-pressed={points === card.points}
          onClick={async () => {
            const change = changes.find(({ action }) => action.points === points);
            if (!change || (await change.send())) show(null);
          }}
        >
          {t(name)}
        </Button>
      ))}
    </Sheet>
  );
}
