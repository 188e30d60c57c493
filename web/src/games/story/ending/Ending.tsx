import { BookOpen, RotateCcw, Star, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { OverPhase, Rating, StoryOutcome } from "../../../schemas/story";
import { useKeptRound } from "../../../shelf/history/api";
import { Onward } from "../../../table/Onward";
import { announce, Button, classes, playSound, seatColour } from "../../../ui";
import { t } from "../../../words";
import { Picture, PileLabel } from "../Card";
import { Conditions } from "../memory/ScoreBoard";
import { keyOf, pointsText, type Settings, type Story, scoreText, settingsOf } from "../table";
import { Book } from "./Book";
import "./ending.css";

const BANDS = [1, 2, 3, 4, 5, 6];
const EARLIER_SHOWN = 6;
const FALLING_STARS = 36;

interface EndingProps {
  story: Story;
  view: OverPhase;
  outcome: StoryOutcome;
}

export function Ending({ story, view, outcome }: EndingProps) {
  const [page, setPage] = useState<number | null>(null);
  const { score } = outcome;
  const { rating } = view;
  const band = rating?.stars;
  const title = t(band ? `story-band-${band}` : "story-too-short");
  useEffect(() => {
    playSound(band ? "win" : "turn");
    announce(score === null ? title : t("story-heard-score", { score, band: title }));
    if (rating?.praise) announce(t(`story-praise-${rating.praise}`));
  }, []);
  return (
    <section class="story story-ending">
      {band && <FallingStars />}
      <div class="story-result">
        <img
          class="story-medal"
          src={band ? `art/story/band-${band}.svg` : "art/story/pile-dream.svg"}
          alt=""
        />
        {score !== null && (
          <p class="story-total">
            <b>{scoreText(score)}</b> <span>{t("story-points", { score })}</span>
          </p>
        )}
        <Conditions settings={settingsOf(story.snapshot)} />
        <h2>{title}</h2>
        {rating ? <Stars rating={rating} outcome={outcome} /> : <TooShort view={view} />}
        <Earlier story={story} score={score} />
        <div class="row">
          {story.playAgain && (
            <Button kind="primary" size="large" icon={RotateCcw} onClick={story.playAgain}>
              {t("story-play-again")}
            </Button>
          )}
          <Button size="large" icon={BookOpen} data-focus onClick={() => setPage(0)}>
            {t("story-read")}
          </Button>
          {story.snapshot.tournament && <Onward tournament={story.snapshot.tournament} />}
        </div>
      </div>
      <Spread view={view} open={setPage} />
      {page !== null && <Book {...{ story, view, page, setPage }} />}
    </section>
  );
}

/** The stars and their line, then how many cards were remembered, with any praise. */
function Stars({ rating, outcome }: { rating: Rating; outcome: StoryOutcome }) {
  const { stars: band, right, praise } = rating;
  return (
    <>
      <p class="story-stars" role="img" aria-label={t("story-band-of", { band })}>
        {BANDS.map((step) => (
          <Star
            key={step}
            class={classes(step <= band && "story-earned")}
            style={{ "--n": step }}
          />
        ))}
      </p>
      <p class="story-band-line">{t(`story-band-${band}.line`)}</p>
      <p class="story-accuracy">
        {praise && <b>{t(`story-praise-${praise}`)}</b>}
        <span>{t("story-remembered", { right, cards: outcome.cards })}</span>
        {band !== outcome.band && <small>{t("story-stars-scaled")}</small>}
      </p>
    </>
  );
}

function TooShort({ view: { stories, needed } }: { view: OverPhase }) {
  const [dream = 0, nightmare = 0] = stories.map((cards) => cards.length);
  return <p class="story-band-line">{t("story-too-short.line", { needed, dream, nightmare })}</p>;
}

function sameConditions(one: Settings, other: Settings): boolean {
  return (["seconds", "expert", "lineup"] as const).every((key) => one[key] === other[key]);
}

function Earlier({ story: { snapshot }, score }: { story: Story; score: number | null }) {
  const earlier = snapshot.past.flatMap(({ round, game, options, outcome }) =>
    game === "story" && round < snapshot.round && typeof outcome?.score === "number"
      ? [{ round, score: outcome.score, settings: settingsOf({ options }) }]
      : [],
  );
  const alike = earlier.filter(({ settings }) => sameConditions(settings, settingsOf(snapshot)));
  // The shelf remembers this group's other tables. A screen with no seat knows only this one.
  const kept = useKeptRound(snapshot.code, snapshot.round)?.results[0]?.best_before ?? [];
  const toBeat = Math.max(...alike.map((one) => one.score).concat(kept));
  const compared = score !== null && Number.isFinite(toBeat);
  const best = compared && score > toBeat;
  if (!earlier.length && !compared) return null;
  return (
    <div class="story-earlier">
      {best && (
        <p class="story-best" role="status">
          <Trophy /> {t("story-best")}
        </p>
      )}
      {compared && !best && <p>{t("history-group-best", { score: scoreText(toBeat) })}</p>}
      {earlier.length > 0 && (
        <>
          <h3>{t("story-earlier")}</h3>
          <ol>
            {earlier.slice(-EARLIER_SHOWN).map((one) => (
              <li key={one.round}>
                <b>{scoreText(one.score)}</b> <Conditions settings={one.settings} />
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

/** The whole story at a glance. Each card opens the book at its page. */
function Spread({ view, open }: { view: OverPhase; open(page: number): void }) {
  const pages = view.stories.flat();
  const across = Math.ceil(Math.sqrt(pages.length)) + view.stories.length - 1;
  const points = new Map(view.turned.map((card) => [keyOf(card), card.points]));
  return (
    <div class="story-spread" style={{ "--across": across }}>
      {view.stories.map(
        (cards) =>
          cards[0] && (
            <div key={cards[0].pile}>
              {cards[0].pile !== "story" && <PileLabel pile={cards[0].pile} />}
              <ol aria-label={t(`story-pile-${cards[0].pile}`)}>
                {cards.map((card) => {
                  const page = pages.indexOf(card);
                  const scored = points.get(keyOf(card));
                  return (
                    <li key={keyOf(card)} style={{ "--n": page }}>
                      <button type="button" onClick={() => open(page)}>
                        <Picture
                          src={card.face.picture}
                          alt={t("story-open-page", { page: page + 1, title: card.face.title })}
                        />
                        {scored && (
                          <b class="story-stamp" data-points={scored}>
                            {pointsText(scored)}
                          </b>
                        )}
                      </button>
                    </li>
                  );
                })}
              </ol>
            </div>
          ),
      )}
    </div>
  );
}

function FallingStars() {
  return (
    <div class="story-falling" aria-hidden="true">
      {Array.from({ length: FALLING_STARS }, (_, n) => (
        <i
          key={n}
          style={{
            left: `${(n * 61.8) % 100}%`,
            background: seatColour(n),
            animationDelay: `${((n * 7) % 13) * 0.11}s`,
            animationDuration: `${2.2 + ((n * 5) % 7) * 0.2}s`,
          }}
        />
      ))}
    </div>
  );
}
