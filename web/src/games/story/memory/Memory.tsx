import { useLayoutEffect, useRef } from "preact/hooks";
import type { MemoryPhase, MemoryPile, TurnedCard } from "../../../schemas/story";
import { classes, flyFrom, useCountdown } from "../../../ui";
import { say, t } from "../../../words";
import { CardBack, CardEdges, CardFace, PileLabel, Speech } from "../Card";
import { Moves } from "../Moves";
import { useTurnCall } from "../narration";
import { Players } from "../Players";
import { isYou, keyOf, offers, pointsText, type Story, settingsOf } from "../table";
import { suspenseMs, useJustChanged } from "../timing";
import type { MemoryProps } from "./props";
import { ScoreBoard } from "./ScoreBoard";
import "./memory.css";

const READ_ANSWER_MS = 4200;
const SEE_VERDICT_MS = 900;
/** A tap meant for the last step, such as a second verdict, must not land on the next one. */
const SETTLE_MS = 600;

/** The latest card, while it is being judged and for a moment after. */
function useSpotlight({ story, view }: MemoryProps): TurnedCard | undefined {
  const latest = view.turned.at(-1);
  const judged = view.turned.filter(({ points }) => points !== null).length;
  const ms = (latest?.answer ? READ_ANSWER_MS : SEE_VERDICT_MS) * settingsOf(story.snapshot).pace;
  const lingers = useJustChanged(judged, ms) && view.step !== "answer";
  return lingers || view.step === "verdict" ? latest : undefined;
}

export function Memory({ story, view }: MemoryProps) {
  const root = useRef<HTMLElement>(null);
  const spotlit = useSpotlight({ story, view });
  const staged = view.step === "finish" ? view.turned.at(-1) : spotlit;
  const moment = `${view.turned.length} ${view.step} ${view.holder}`;
  const settling = useJustChanged(moment, SETTLE_MS * Math.min(1, settingsOf(story.snapshot).pace));
  const prompt = promptOf(story, view);
  useTurnCall(story, view, [prompt, ...clues(view)].join(" "));

  const stagedAt = useRef<DOMRect | undefined>(undefined);
  useLayoutEffect(() => {
    const landed = root.current?.querySelector(".story-landed");
    if (!spotlit) flyFrom(landed, stagedAt.current, 650);
    stagedAt.current =
      spotlit && root.current?.querySelector(".story-flip")?.getBoundingClientRect();
  }, [spotlit && keyOf(spotlit), spotlit?.points]);

  return (
    <section
      ref={root}
      class={classes("story story-memory", !story.local.length && "story-watching")}
    >
      <h2 class="sr-only">{t("story-step-memory")}</h2>
      <Players
        story={story}
        lit={view.step === "finish" ? null : view.holder}
        helper={view.answerer}
        signals={view.signals}
      />
      <div class="story-stage">
        {staged && <Reveal key={keyOf(staged)} story={story} card={staged} />}
        {!staged && view.lineup.length > 0 && <Lineup {...{ story, view, settling }} />}
        {!staged && !view.lineup.length && (
          <div class="story-backs" style={{ "--piles": view.piles.length }}>
            {view.piles.map((pile) => (
              <FaceDown key={pile.name} {...{ story, view, pile, settling }} />
            ))}
          </div>
        )}
      </div>
      <div class="story-turn">
        <h3 key={prompt} class="story-prompt">
          {prompt}
        </h3>
        <Advice story={story} view={view} />
        <Moves {...{ story, view, settling }} />
      </div>
      <ScoreBoard story={story} view={view} inFlight={spotlit} />
    </section>
  );
}

function promptOf(story: Story, view: MemoryPhase): string {
  const { step, holder, answerer, turned, pile } = view;
  const { nameOf } = story.table;
  const who = isYou(story, answerer ?? holder) ? "you" : "other";
  const name = nameOf(answerer ?? holder);
  if (step === "finish") return t("story-prompt-finish");
  if (step === "verdict") return t("story-prompt-verdict");
  if (step === "pick") return t("story-prompt-pick", { who, name });
  if (view.lineup.length) return t("story-prompt-lineup", { who, name });
  if (answerer !== null && answerer !== holder) {
    const asker = isYou(story, holder) ? "asker" : who;
    return t("story-prompt-help", { who: asker, name, holder: nameOf(holder) });
  }
  const first = !turned.some((card) => card.pile === pile);
  return t(first ? "story-prompt-first" : "story-prompt-next", { who, name });
}

function clues({ step, pile, piles }: MemoryPhase): string[] {
  if (step !== "pick" && step !== "choose") return [];
  return piles.flatMap(({ name, back }) =>
    back && (step === "pick" || name === pile)
      ? t("story-heard-back", { pile: name, back: t(`story-back-${back}`) })
      : [],
  );
}

function Advice({ story, view }: MemoryProps) {
  const seconds = useCountdown(story.snapshot.deadline, story.table.now);
  if (seconds !== null) {
    const name = story.table.nameOf(view.holder);
    return <p class="story-advice">{t("story-away", { name, seconds })}</p>;
  }
  const firstTimeRound = view.turned.length < view.signals.length;
  if (!firstTimeRound || !offers(story, "turn").length) return null;
  return <p class="story-advice">{t("story-advice-turn")}</p>;
}

function FaceDown(props: MemoryProps & { pile: MemoryPile; settling: boolean }) {
  const { story, view, pile, settling } = props;
  const pick = offers(story, "pick").find(({ action }) => action.pile === pile.name);
  const left = t("story-cards-left", { count: pile.count });
  const passedOver = view.pile !== null && view.pile !== pile.name;
  const cards = (
    <>
      <CardEdges count={pile.count} />
      {pile.back ? <CardBack back={pile.back} /> : <span class="story-card story-empty" />}
      {pile.back && pile.back !== "neutral" && (
        <span class="story-clue" aria-hidden="true">
          {t(`story-clue-${pile.back}`)}
        </span>
      )}
    </>
  );
  return (
    <div
      class={classes("story-face-down", `story-${pile.name}`, passedOver && "story-passed-over")}
    >
      <div class="story-fit">
        <div class="story-stack">
          {cards}
          {pick && !settling && (
            // The same move has a button of its own below; this one is for fingers.
            <button
              type="button"
              class="cover"
              tabIndex={-1}
              aria-hidden="true"
              onClick={() => pick.send()}
            />
          )}
        </div>
      </div>
      {pile.name === "story" ? (
        <p class="soft">{left}</p>
      ) : (
        <PileLabel pile={pile.name}>{left}</PileLabel>
      )}
    </div>
  );
}

function Lineup({ story, view, settling }: MemoryProps & { settling: boolean }) {
  const points = offers(story, "point");
  return (
    <ul class="story-lineup" aria-label={t("story-option-lineup")}>
      {view.lineup.map(({ handle, face }) => {
        const point = points.find(({ action }) => action.card === handle);
        return (
          <li key={handle}>
            {point ? (
              <button
                type="button"
                data-focus
                aria-disabled={settling || undefined}
                onClick={() => settling || point.send()}
              >
                <CardFace face={face} />
              </button>
            ) : (
              <CardFace face={face} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Reveal({ story, card }: { story: Story; card: TurnedCard }) {
  const { points, answerer } = card;
  return (
    <div class="story-reveal" style={{ "--suspense": `${suspenseMs(story, card)}ms` }}>
      <div class="story-fit">
        <div class="story-stack story-flip">
          <div class="story-flip-back" aria-hidden="true">
            <CardBack back="neutral" />
          </div>
          <div class="story-flip-face">
            <CardFace face={card.face} />
          </div>
          {points !== null && (
            <b key={points} class="story-stamp" data-points={points}>
              {pointsText(points)}
            </b>
          )}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="story-reveal-words" tabIndex={0}>
        {card.answer && answerer !== null && (
          <Speech
            story={story}
            seat={answerer}
            label={t("story-answered", { name: story.table.nameOf(answerer) })}
            words={card.answer}
          />
        )}
        <div class="story-truth">
          <b class="story-title">{say(card.face.title)}</b>
          <Speech
            story={story}
            seat={card.teller}
            label={t("story-told-by", { name: story.table.nameOf(card.teller) })}
            words={card.line}
          />
        </div>
      </div>
    </div>
  );
}
