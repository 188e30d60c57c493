import { useRef, useState } from "preact/hooks";
import type { HeldCard, StoryAction } from "../../../schemas/story";
import { classes, seatColour, TextField } from "../../../ui";
import { t } from "../../../words";
import { CardBack, CardFace, PILE_ICONS, SeatAvatar } from "../Card";
import { useDraft } from "../draft";
import { MAX_LINE, offerOf, type Story, type StorySnapshot, settingsOf } from "../table";
import { useJustChanged } from "../timing";
import "./hands.css";

const PLACES = [0, 1, 2];
/** The second half of a double tap must not play the card that was just drawn. */
const SETTLE_MS = 400;

interface HandsProps {
  story: Story;
  ended: boolean;
  /** Where each card played from here lay, by its id, so that it can fly from there. */
  playedFrom: Map<string, DOMRect>;
}

export function Hands({ story, ended, playedFrom }: HandsProps) {
  const line = useDraft(story, "line");
  const root = useRef<HTMLDivElement>(null);
  const { typed } = settingsOf(story.snapshot);
  const focus = (selector: string) => root.current?.querySelector<HTMLElement>(selector)?.focus();

  function play(seen: StorySnapshot, action: StoryAction, byKeyboard: boolean) {
    if (typed && byKeyboard) focus("input");
    return line.submit(offerOf(story, action, seen.seat).send);
  }

  return (
    <div ref={root} class="story-hands">
      {typed && (
        <TextField
          class="story-line-field"
          label={t("story-your-line")}
          hideLabel
          placeholder={t("story-your-line")}
          maxLength={MAX_LINE}
          enterKeyHint="next"
          value={line.text}
          onChange={line.setText}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            focus("button");
          }}
        />
      )}
      <div class="story-hand-grid" data-hands={story.local.length}>
        {story.local.map((seen) => (
          <Hand
            key={seen.seat}
            {...{ story, seen, ended, playedFrom }}
            play={(action, byKeyboard) => play(seen, action, byKeyboard)}
          />
        ))}
      </div>
    </div>
  );
}

interface HandProps extends HandsProps {
  seen: StorySnapshot;
  play(action: StoryAction, byKeyboard: boolean): Promise<boolean>;
}

function Hand(props: HandProps) {
  const { story, seen } = props;
  const seat = seen.seat ?? 0;
  const shared = story.local.length > 1;
  const name = story.table.nameOf(seat);
  const hand = seen.view.phase === "story" ? seen.view.hand : [];
  return (
    <fieldset class="story-hand" style={{ "--seat": seatColour(seat) }}>
      <legend class={shared ? "story-speaker" : "sr-only"}>
        {shared && <SeatAvatar story={story} seat={seat} size="1.5em" />}
        <b>{shared ? name : t("story-your-hand")}</b>
      </legend>
      {PLACES.map((place) => (
        <Place key={place} {...props} held={hand[place]} />
      ))}
    </fieldset>
  );
}

/** One of a hand's three places. It stays put, and keeps the focus, as cards pass through it. */
function Place(props: HandProps & { held: HeldCard | null | undefined }) {
  const { story, seen, held, play, playedFrom } = props;
  const [sent, setSent] = useState<number | null>(null);
  const picture = useRef<HTMLSpanElement>(null);
  const settling = useJustChanged(sent, SETTLE_MS);
  const leaving = sent === held?.handle;

  function button(pile?: "dream" | "nightmare") {
    const action = seen.actions.find((one) => one.card === held?.handle && one.pile === pile);
    const open = held && action && !leaving && !settling;
    return {
      type: "button",
      "aria-disabled": !open || undefined,
      "aria-label": held
        ? t("story-play", { pile: pile ?? "story", picture: held.face.description })
        : t("story-no-card"),
      // Leaves the focus in the line's field, so that a phone's keyboard stays up.
      onMouseDown: (event: Event) => event.preventDefault(),
      async onClick(event: MouseEvent) {
        if (!open || !picture.current) return;
        playedFrom.set(held.face.id, picture.current.getBoundingClientRect());
        setSent(held.handle);
        if (!(await play(action, event.detail === 0))) setSent(null);
      },
    } as const;
  }

  const card = (
    <span
      ref={picture}
      key={held?.handle}
      class={classes("story-held", leaving && "story-leaving")}
    >
      {held && <CardFace face={held.face} />}
      {held === undefined && <CardBack back="neutral" />}
      {held === null && <span class="story-card story-empty" />}
    </span>
  );
  if (!settingsOf(story.snapshot).expert) {
    return (
      <button class="story-place" {...button()}>
        {card}
      </button>
    );
  }
  return (
    <div class="story-place">
      {card}
      {(["dream", "nightmare"] as const).map((pile) => {
        const Icon = PILE_ICONS[pile];
        return (
          <button key={pile} class={`story-to-pile story-${pile}`} {...button(pile)}>
            {Icon && <Icon />}
            <span>{t(`story-pile-${pile}`)}</span>
          </button>
        );
      })}
    </div>
  );
}
