import { Hand, Lightbulb, UserRound } from "lucide-preact";
import type { MemoryPhase } from "../../schemas/story";
import { classes } from "../../ui";
import { t } from "../../words";
import { SeatAvatar } from "./Card";
import type { Story } from "./table";

export const SIGNAL_ICONS = { card: Lightbulb, teller: UserRound };

interface PlayersProps {
  story: Story;
  /** The seat in the spotlight. */
  lit: number | null;
  helper?: number | null;
  signals?: MemoryPhase["signals"];
}

export function Players({ story, lit, helper, signals }: PlayersProps) {
  const seats = story.snapshot.people.flatMap(({ seat }) => seat ?? []).sort();
  return (
    <ol class="story-players" aria-label={t("story-players")}>
      {seats.map((seat) => {
        const signal = signals?.[seat] === "nothing" ? null : signals?.[seat];
        const helps = seat === helper && seat !== lit;
        const Badge = helps ? Hand : signal && SIGNAL_ICONS[signal];
        return (
          <li
            key={seat}
            data-seat={seat}
            class={classes(seat === lit && "story-lit")}
            aria-current={seat === lit || undefined}
          >
            <SeatAvatar story={story} seat={seat} size="2.2em" />
            <span class="story-player-name">{story.table.nameOf(seat)}</span>
            {Badge && (
              <span
                key={helps || signal}
                class={`story-badge story-badge-${helps ? "helps" : signal}`}
                role="img"
                aria-label={t(helps ? "story-helps" : `story-remembers-${signal}`)}
              >
                <Badge />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
