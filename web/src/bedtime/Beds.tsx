import { useEffect } from "preact/hooks";
import { classes, stopSounds, stopSpeaking } from "../ui";
import { say, t } from "../words";
import { about, type Night } from "./night";
import { Art, Figure } from "./pictures";
import { Tap } from "./Tap";
import { usePrompt } from "./voice";
import "./beds.css";

const LAST_SOUND_MS = 4500;

export function Beds({ night: { view, offers, resting, play, speaksFor } }: { night: Night }) {
  const asleep = view.phase === "asleep";
  const ending = view.book?.narrated ? view.book.ending.map(say).join(" ") : "";
  const prompt = asleep ? t("bedtime-goodnight") : `${ending} ${t("bedtime-prompt-tuck")}`.trim();
  usePrompt(prompt, !asleep && speaksFor(view.book?.pages.at(-1)?.teller ?? 0));
  useEffect(() => {
    if (!asleep) return;
    const timer = setTimeout(() => {
      stopSounds();
      stopSpeaking();
    }, LAST_SOUND_MS);
    return () => clearTimeout(timer);
  }, [asleep]);
  return (
    <div class="bed-room">
      <ul class="bed-beds" data-beds={view.sleepers.length}>
        {view.sleepers.map(({ animal, things, tucked_in }, seat) => {
          const tuck = offers.find((offer) => offer.seat === seat && offer.action.type === "tuck");
          const label = t(tucked_in ? "bedtime-in-bed" : "bedtime-by-bed", about(view, seat));
          return (
            <li key={animal} class={classes(tucked_in && "bed-tucked")}>
              <div class="bed-bed" role="img" aria-label={label}>
                <Art stem={`${animal}-bed`} />
                <Art stem={`${animal}-asleep`} class="bed-sleeping" />
                <Figure animal={animal} things={things} />
              </div>
              {tuck && (
                <Tap
                  main
                  class="bed-tuck"
                  label={t("bedtime-tuck", about(view, seat))}
                  resting={resting}
                  onTap={() => play(tuck)}
                >
                  <Art stem="hand" />
                </Tap>
              )}
            </li>
          );
        })}
      </ul>
      {asleep ? (
        <p class="sr-only" tabIndex={-1} data-focus>
          {prompt}
        </p>
      ) : (
        ending && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <p class="bed-words" tabIndex={0}>
            {ending}
          </p>
        )
      )}
    </div>
  );
}
