// The told story's last page, between the book and the beds.
import { BedDouble } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { BedtimeView, Book } from "../../../schemas/bedtime";
import { playSound } from "../../../ui";
import { say, t } from "../../../words";
import { about, animalAt, type Night } from "../night";
import { Art, Face } from "../pictures";
import { SOUNDS } from "../sounds";
import { Tap } from "../Tap";
import { usePrompt } from "../voice";
import { Caption } from "./Caption";

/** Whether these seats have an ending still to hear. A screen with no seat follows everyone. */
export function endingIsDue({ phase, book, sleepers }: BedtimeView, seats: number[]): boolean {
  const ours = sleepers.filter((_, seat) => !seats.length || seats.includes(seat));
  return phase === "tuck" && Boolean(book?.narrated) && !ours.some(({ tucked_in }) => tucked_in);
}

interface EndingProps {
  night: Night;
  book: Book;
  /** Null on a screen that only watches. */
  onClose: (() => void) | null;
}

/** Each device turns this page for itself, so that nobody else's tucking in cuts it short. */
export function Ending({ night: { view, resting, speaksFor }, book, onClose }: EndingProps) {
  const ending = book.ending.map(say).join(" ");
  const hero = book.pages[0]?.teller ?? 0;
  const animal = animalAt(view, hero);
  usePrompt(ending, speaksFor(book.pages.at(-1)?.teller ?? 0));
  useEffect(() => playSound(SOUNDS.page), []);
  return (
    <div class="bed-book">
      <div class="bed-plate">
        <Art
          stem={`${animal}-asleep`}
          class="bed-dimmed"
          label={t("bedtime-in-bed", about(view, hero))}
        />
      </div>
      <Caption face={<Face animal={animal} />}>
        <p>{ending}</p>
      </Caption>
      <div class="bed-turning">
        {onClose && (
          <Tap
            main
            class="bed-round bed-next"
            label={t("bedtime-to-bed")}
            resting={resting}
            onTap={onClose}
          >
            <BedDouble />
          </Tap>
        )}
      </div>
    </div>
  );
}
