import { Pause, Play, Sparkles } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StoryPile, ToldCard } from "../../../schemas/story";
import { animate, Button, classes, flyFrom, IconButton, useCountdown } from "../../../ui";
import { t } from "../../../words";
import { CardBack, CardEdges, CardFace, PileLabel, SeatAvatar, Speech } from "../Card";
import { narratePlay } from "../narration";
import { Players } from "../Players";
import { keyOf, offers, type Story, settingsOf } from "../table";
import type { Told } from "../timing";
import { Hands } from "./Hands";
import { Timer } from "./Timer";
import "./telling.css";

interface TellingProps {
  story: Story;
  told: Told;
}

export function Telling({ story, told }: TellingProps) {
  const { view, reel, ended } = told;
  const root = useRef<HTMLElement>(null);
  const playedFrom = useRef(new Map<string, DOMRect>());
  const [pause] = offers(story, "pause");
  const { expert, typed } = settingsOf(story.snapshot);
  const wordless = !typed && !story.snapshot.people.some(({ bot }) => bot);
  const watching = story.local.length === 0;

  useLayoutEffect(() => {
    const card = reel.latest;
    if (!card || !root.current) return;
    narratePlay(story, card);
    land(root.current, card, playedFrom.current.get(card.face.id));
  }, [reel.latest]);

  return (
    <section
      ref={root}
      class={classes(
        "story story-telling",
        watching && "story-watching",
        expert && "story-expert",
        wordless && "story-wordless",
        story.local.length > 1 && "story-shared",
      )}
    >
      <h2 class="sr-only">{t("story-step-story")}</h2>
      <div class="story-head">
        <Timer story={story} told={told} />
        <Status story={story} told={told} />
        {pause && (
          <IconButton
            kind="plain"
            icon={Pause}
            label={t("story-pause")}
            onClick={() => pause.send()}
          />
        )}
      </div>
      <div class="story-piles">
        {view.piles.map((pile) => (
          <Pile key={pile.name} story={story} told={told} pile={pile} />
        ))}
      </div>
      {watching ? (
        <Players story={story} lit={reel.latest?.teller ?? null} />
      ) : (
        <Hands story={story} ended={ended} playedFrom={playedFrom.current} />
      )}
    </section>
  );
}

/** A card comes from the hand that held it, from its teller's place, or else from above. */
function land(root: HTMLElement, card: ToldCard, hand?: DOMRect): void {
  const element = root.querySelector(`[data-card="${keyOf(card)}"]`);
  const from = hand ?? root.querySelector(`[data-seat="${card.teller}"] .avatar`);
  if (from) flyFrom(element, from, 480);
  else {
    const side = card.teller % 2 ? 1 : -1;
    const start = { translate: `${side * 70}% -45%`, rotate: `${side * 22}deg`, opacity: 0 };
    animate(element, [start, {}], { duration: 480 });
  }
}

function Status({ story, told: { view, ended } }: TellingProps) {
  const waiting = view.clock === "waiting" && !ended;
  const seconds = useCountdown(waiting ? story.snapshot.deadline : null, story.table.now);
  const [go] = offers(story, "go");
  const count = view.piles.reduce((sum, pile) => sum + pile.count, 0);
  let text = t("story-cards-told", { count });
  if (view.clock === "unopened") text = t("story-unopened");
  if (view.clock === "paused") text = t("story-paused");
  if (seconds !== null) text = t("story-starts-in", { seconds });
  if (ended) {
    const early = story.snapshot.events.some(({ type }) => type === "cards_out");
    return <p class="story-status story-ended">{t(early ? "story-cards-out" : "story-time-up")}</p>;
  }
  return (
    <div class="story-status">
      <p>{text}</p>
      {go && (
        <Button kind="primary" onClick={() => go.send()}>
          {t("story-go")}
        </Button>
      )}
    </div>
  );
}

function Pile({ story, told: { view, reel }, pile }: TellingProps & { pile: StoryPile }) {
  const paused = view.clock === "paused";
  const shown = paused ? [] : (reel.shown[pile.name] ?? []);
  const top = shown.at(-1);
  const coming = reel.waiting.filter(({ card }) => card.pile === pile.name).slice(0, 5);
  const [resume] = pile === view.piles[0] ? offers(story, "resume") : [];
  const params = { count: pile.count, needed: view.needed };
  return (
    <div class={`story-pile story-${pile.name}`}>
      {pile.name !== "story" && (
        <PileLabel pile={pile.name}>
          {t(pile.count < view.needed ? "story-pile-short" : "story-pile-enough", params)}
        </PileLabel>
      )}
      <div class="story-fit">
        <div class="story-stack">
          <CardEdges count={pile.count} />
          {shown.map((card) => (
            <div
              key={keyOf(card)}
              data-card={keyOf(card)}
              class={card === top ? "story-top" : "story-covered"}
              aria-hidden={card !== top || undefined}
            >
              <CardFace face={card.face} />
            </div>
          ))}
          {paused && pile.count > 0 && <CardBack back="neutral" />}
          {pile.count === 0 && <EmptyPile pile={pile} />}
          <span class="story-coming">
            {coming.map(({ card }) => (
              <SeatAvatar key={keyOf(card)} story={story} seat={card.teller} size="1.6rem" />
            ))}
          </span>
        </div>
      </div>
      <div class="story-caption">
        {top && <Speech key={keyOf(top)} story={story} seat={top.teller} words={top.line} />}
        {resume && (
          <Button kind="primary" icon={Play} data-focus onClick={() => resume.send()}>
            {t("story-resume")}
          </Button>
        )}
        {view.clock === "unopened" && pile.name === "story" && (
          <p class="story-advice">{t(openingAdvice(story))}</p>
        )}
      </div>
    </div>
  );
}

function openingAdvice({ snapshot, local }: Story): string {
  if (!local.length) return "story-advice-watching";
  return settingsOf(snapshot).typed ? "story-advice-typed" : "story-advice-aloud";
}

function EmptyPile({ pile }: { pile: StoryPile }) {
  return (
    <span class="story-card story-empty">
      {pile.name === "story" ? (
        <Sparkles />
      ) : (
        <img src={`art/story/pile-${pile.name}.svg`} alt="" />
      )}
      <i>{t(`story-opening-${pile.name}`)}</i>
    </span>
  );
}
