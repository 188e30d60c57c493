// What this device can do in Memory. Each button is there only while the server lists its move.
import {
  Check,
  type LucideIcon,
  Megaphone,
  RefreshCw,
  SkipForward,
  Trophy,
  X,
} from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StoryAction } from "../../schemas/story";
import { Button, classes, Sheet, TextField } from "../../ui";
import type { ButtonProps } from "../../ui/Button";
import { t } from "../../words";
import { PILE_ICONS, SeatAvatar } from "./Card";
import { useDraft } from "./draft";
import type { MemoryProps } from "./memory/props";
import { SIGNAL_ICONS } from "./Players";
import { MAX_LINE, type Offer, offers, settingsOf } from "./table";

export function Moves({ story, view, settling }: MemoryProps & { settling: boolean }) {
  const [answer] = offers(story, "answer");
  const [blurt] = offers(story, "blurt");
  const asks = offers(story, "ask");
  const { typed, lineup } = settingsOf(story.snapshot);

  function button(offer: Offer | undefined, label: string, look: ButtonProps = {}) {
    if (!offer) return null;
    return (
      <Button
        key={JSON.stringify(offer.action)}
        {...look}
        disabled={settling}
        onClick={() => offer.send()}
      >
        {label}
      </Button>
    );
  }
  const only = (type: StoryAction["type"]) => offers(story, type)[0];
  const main = (icon?: LucideIcon, extra?: string) =>
    ({ kind: "primary", size: "large", icon, class: extra, "data-focus": true }) as const;
  const aside = (icon?: LucideIcon) => ({ kind: "quiet", size: "small", icon }) as const;

  return (
    <div class="story-moves">
      {answer && <AnswerForm key={answer.action.mark} {...{ story, view }} offer={answer} />}
      <div class="story-main-moves">
        {offers(story, "pick").map((pick) => {
          const pile = pick.action.pile ?? "story";
          return button(
            pick,
            t(`story-pile-${pile}`),
            main(PILE_ICONS[pile], `story-pick story-${pile}`),
          );
        })}
        {button(only("turn"), t("story-turn-over"), main(RefreshCw))}
        {button(only("alone"), t(lineup ? "story-show-lineup" : "story-alone"), main())}
        {button(only("right"), t("story-right"), main(Check, "story-right"))}
        {button(only("wrong"), t("story-wrong"), { kind: "danger", size: "large", icon: X })}
        {button(only("finish"), t("story-see-score"), main(Trophy))}
      </div>
      {asks.length > 0 && (
        <div class="story-asks">
          <span class="soft" aria-hidden="true">
            {t("story-ask-for-help")}
          </span>
          {asks.map((ask) => (
            <Ask key={ask.action.helper} {...{ story, view, ask, settling }} />
          ))}
        </div>
      )}
      {story.local.length === 1 && !asks.length && <Signals story={story} view={view} />}
      <div class="story-side-moves">
        {button(only("no_idea"), t("story-no-idea"), aside())}
        {typed
          ? blurt && <Blurt key={blurt.action.mark} {...{ story, view }} offer={blurt} />
          : button(blurt, t("story-someone-said-it"), aside(Megaphone))}
        {!story.snapshot.actions.length &&
          button(
            only("skip"),
            t("story-skip", { name: story.table.nameOf(view.answerer ?? view.holder) }),
            aside(SkipForward),
          )}
      </div>
    </div>
  );
}

function AnswerForm({ story, view, offer }: MemoryProps & { offer: Offer }) {
  const { text, setText, submit: send } = useDraft(story, `answer ${view.turned.length}`);
  const [sent, setSent] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // On a phone the keyboard would cover the other choices.
    if (matchMedia("(pointer: fine)").matches) form.current?.querySelector("input")?.focus();
  }, []);
  async function submit(event: Event) {
    event.preventDefault();
    if (sent || !text.trim()) return;
    setSent(true);
    setSent(await send(offer.send));
  }
  return (
    <form ref={form} class="story-answer" onSubmit={submit}>
      <TextField
        label={t("story-your-answer")}
        hideLabel
        placeholder={t("story-your-answer")}
        maxLength={MAX_LINE}
        enterKeyHint="send"
        value={text}
        onChange={setText}
      />
      <Button type="submit" kind="primary" disabled={!text.trim()}>
        {t("story-answer")}
      </Button>
    </form>
  );
}

function Blurt({ story, view, offer }: MemoryProps & { offer: Offer }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" size="small" icon={Megaphone} onClick={() => setOpen(true)}>
        {t("story-blurt")}
      </Button>
      {open && (
        <Sheet title={t("story-blurt")} onClose={() => setOpen(false)}>
          <p>{t("story-blurt-explained")}</p>
          <AnswerForm {...{ story, view, offer }} />
        </Sheet>
      )}
    </>
  );
}

function Ask({ story, view, ask, settling }: MemoryProps & { ask: Offer; settling: boolean }) {
  const seat = ask.action.helper ?? 0;
  const name = story.table.nameOf(seat);
  const signal = view.signals[seat] ?? "nothing";
  const Icon = signal !== "nothing" && SIGNAL_ICONS[signal];
  return (
    <Button
      size="small"
      class={classes("story-ask", signal === "card" && "story-signalled")}
      aria-label={t("story-ask", { name, signal })}
      disabled={settling}
      onClick={() => ask.send()}
    >
      <SeatAvatar story={story} seat={seat} size="1.5em" />
      <span>{name}</span>
      {Icon && <Icon />}
    </Button>
  );
}

function Signals({ story, view }: MemoryProps) {
  const open = offers(story, "signal");
  if (!open.length) return null;
  const given = view.signals[story.snapshot.seat ?? -1];
  return (
    <div class="story-signals">
      {(["card", "teller"] as const).map((signal) => {
        const next = signal === given ? "nothing" : signal;
        return (
          <Button
            key={signal}
            icon={SIGNAL_ICONS[signal]}
            class={classes(signal === given && "story-signalled")}
            aria-pressed={signal === given}
            onClick={() => open.find(({ action }) => action.signal === next)?.send()}
          >
            {t(`story-signal-${signal}`)}
          </Button>
        );
      })}
    </div>
  );
}
