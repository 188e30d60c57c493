import { WifiOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { classes, stopSounds, stopSpeaking } from "../../../ui";
import { t } from "../../../words";
import { about, type Night, offered } from "../night";
import { Art, Figure } from "../pictures";
import { Tap } from "../Tap";
import { usePrompt } from "../voice";
import "./beds.css";

const LAST_SOUND_MS = 4500;

export function Beds({ night }: { night: Night }) {
  const { view, offers, resting, play, isAway, speaksFor } = night;
  const asleep = view.phase === "asleep";
  const prompt = t(asleep ? "bedtime-goodnight" : "bedtime-prompt-tuck");
  // The prompt waits for the ending's last words.
  usePrompt(prompt, !asleep && speaksFor(view.book?.pages.at(-1)?.teller ?? 0), true);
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
          const away = isAway(seat) && !tucked_in;
          const tuck =
            offers.find((offer) => offer.seat === seat && offer.action.type === "tuck") ??
            (away ? offered(offers, { type: "skip" }) : undefined);
          const label = t(tucked_in ? "bedtime-in-bed" : "bedtime-by-bed", about(view, seat));
          return (
            <li key={animal} class={classes(tucked_in && "bed-tucked")}>
              <div class="bed-bed" role="img" aria-label={label}>
                <Art stem={`${animal}-bed`} />
                <Art stem={`${animal}-asleep`} class="bed-sleeping" />
                <Figure animal={animal} things={things} />
              </div>
              {away && (
                <span class="bed-away" role="img" aria-label={t("bedtime-away", about(view, seat))}>
                  <WifiOff />
                </span>
              )}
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
      {asleep && (
        <p class="sr-only" tabIndex={-1} data-focus>
          {prompt}
        </p>
      )}
    </div>
  );
}
