import { WifiOff } from "lucide-preact";
import type { BedtimeView, Sleeper } from "../../../schemas/bedtime";
import { classes } from "../../../ui";
import { list, t } from "../../../words";
import { about, animalAt, type Night, offered, THINGS } from "../night";
import { Art, Face, Figure, OutlineOf } from "../pictures";
import { Tap } from "../Tap";

/** What the drawing animal has found, and the outlines of what it still lacks. */
export function Wishes({ view }: { view: BedtimeView }) {
  const things = view.sleepers[view.turn ?? 0]?.things ?? [];
  return (
    <div class="bed-wishes">
      <Face animal={animalAt(view, view.turn)} />
      <ul class="bed-wish-list" aria-label={t("bedtime-wishes", about(view, view.turn))}>
        {THINGS.map((thing) => {
          const words = {
            tile: t(`bedtime-tile-${thing}`),
            outline: t(`bedtime-outline-${thing}`),
          };
          return (
            <li key={thing}>
              {things.includes(thing) ? (
                <Art stem={`tile-${thing}`} label={t("bedtime-wish-found", words)} />
              ) : (
                <OutlineOf outline={thing} label={t("bedtime-wish-missing", words)} />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function describe(view: BedtimeView, seat: number, { things }: Sleeper): string {
  const names = list(things.map((thing) => t(`bedtime-tile-${thing}`)));
  return t("bedtime-sleeper", { ...about(view, seat), count: things.length, things: names });
}

export function Sleepers({ night: { view, offers, resting, play, isAway } }: { night: Night }) {
  return (
    <ul class="bed-sleepers">
      {view.sleepers.map((sleeper, seat) => {
        const gift = offered(offers, { type: "give", to: seat });
        return (
          <li key={sleeper.animal} class={classes(seat === view.turn && "bed-turn")}>
            <div class="bed-sleeper" role="img" aria-label={describe(view, seat, sleeper)}>
              <Figure {...sleeper} />
              <i data-lands={seat} />
            </div>
            {isAway(seat) && (
              <span class="bed-away" role="img" aria-label={t("bedtime-away", about(view, seat))}>
                <WifiOff />
              </span>
            )}
            {gift && view.shown && (
              <Tap
                class="bed-gift"
                label={t("bedtime-give", about(view, seat))}
                resting={resting}
                onTap={() => play(gift)}
              >
                <span class="bed-bubble">
                  <OutlineOf outline={view.shown.outline} />
                </span>
              </Tap>
            )}
          </li>
        );
      })}
    </ul>
  );
}
