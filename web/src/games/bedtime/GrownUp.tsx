// Everything that is not for the child: behind a long hold on the moon, then a written question.
import { BookOpen, Download, Ellipsis, MoonStar, RotateCcw, SkipForward } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { hasServer } from "../../connection";
import type { Message } from "../../schemas/engine";
import { useKeptRound } from "../../shelf/history/api";
import { SaveHtmlBook } from "../../shelf/voices/SaveHtmlBook";
import { RecordSwitch } from "../../table/recording/RecordSwitch";
import {
  ask,
  Button,
  download,
  muted,
  Sheet,
  Switch,
  setMuted,
  toast,
  useObserved,
} from "../../ui";
import { language, say, t } from "../../words";
import { showOpenings } from "./device";
import { useHold } from "./hold";
import { type NightProps, type Offer, offered } from "./night";
import { Art } from "./pictures";
import { DrawChoice, GreetingChoice } from "./start/Options";

const HOLD_MS = 2000;
const ANSWERS = ["bedtime-gate-grown-up", "bedtime-gate-teddy", "bedtime-gate-owl"];

type GrownUpProps = NightProps & { offers: Offer[] };

export function GrownUp(props: GrownUpProps) {
  const [open, setOpen] = useState<"gate" | "menu" | null>(null);
  const hold = useHold(() => setOpen("gate"), HOLD_MS);
  const close = () => setOpen(null);
  return (
    <>
      <button
        type="button"
        class="bed-moon"
        aria-label={t("bedtime-moon")}
        {...hold}
        // A keyboard or a screen reader cannot hold, and its click has no `detail`.
        onClick={(event) => event.detail || setOpen("gate")}
      >
        <Art stem="moon" />
        <svg viewBox="0 0 64 64" aria-hidden="true">
          <circle cx="32" cy="32" r="29" pathLength="1" />
        </svg>
      </button>
      <span class="bed-moon-hint" aria-hidden="true">
        {t("bedtime-moon")}
      </span>
      {open === "gate" && <Gate onPass={() => setOpen("menu")} onClose={close} />}
      {open === "menu" && <Menu {...props} close={close} />}
    </>
  );
}

/** The answers look alike and change places, so that only a reader finds the right one. */
function Gate({ onPass, onClose }: { onPass(): void; onClose(): void }) {
  const first = useMemo(() => Math.floor(Math.random() * ANSWERS.length), []);
  return (
    <Sheet title={t("bedtime-gate")} onClose={onClose}>
      {[...ANSWERS.slice(first), ...ANSWERS.slice(0, first)].map((answer) => (
        <Button key={answer} wide onClick={answer === ANSWERS[0] ? onPass : onClose}>
          {t(answer)}
        </Button>
      ))}
    </Sheet>
  );
}

function Menu(props: GrownUpProps & { close(): void }) {
  const { snapshot, offers, table, playAgain, openMenu, close } = props;
  const { view } = snapshot;
  // With no server to print it, a finished book is saved from the shelf.
  const kept = useKeptRound(
    snapshot.code,
    snapshot.outcome && !hasServer() ? snapshot.round : null,
  )?.id;
  const silent = useObserved(muted);
  const openings = useObserved(showOpenings);
  const send = (offer?: Offer) => offer && props.send(offer.action, offer.seat ?? undefined);
  const skip = offered(offers, { type: "skip" });
  const storyNow = offered(offers, { type: "story_now" });
  const lightsOut = offered(offers, { type: "lights_out" });
  const closing = (then: () => unknown) => () => {
    close();
    return then();
  };

  async function putLightsOut() {
    const yes = t("bedtime-lights-out");
    const question = {
      title: t("bedtime-lights-out-ask"),
      text: t("bedtime-lights-out-text"),
      yes,
    };
    if (await ask(question)) await send(lightsOut);
  }

  async function saveBook() {
    const query = new URLSearchParams({ language: language(), paper: usualPaper() });
    const answer = await table.request(`_page/tables/${snapshot.code}/bedtime/book?${query}`);
    download(await answer.blob(), `${t("bedtime-book-file")}.pdf`);
    const warnings: Message[] = JSON.parse(answer.headers.get("Nightstand-Warnings") ?? "[]");
    for (const warning of warnings) toast(say(warning), "problem");
  }

  return (
    <Sheet title={t("bedtime-grown-ups")} onClose={close}>
      {skip && (
        <Button wide icon={SkipForward} onClick={closing(() => send(skip))}>
          {t("bedtime-skip")}
        </Button>
      )}
      {storyNow && (
        <Button wide icon={BookOpen} onClick={closing(() => send(storyNow))}>
          {t("bedtime-story-now")}
        </Button>
      )}
      {lightsOut && (
        <Button wide icon={MoonStar} onClick={closing(putLightsOut)}>
          {t("bedtime-lights-out")}
        </Button>
      )}
      {kept && <SaveHtmlBook book={kept} title={t("bedtime-book-file")} />}
      {view.book && hasServer() && (
        <Button wide icon={Download} onClick={saveBook}>
          {t("bedtime-save-book")}
        </Button>
      )}
      {offered(offers, { type: "set_draw" }) && (
        <DrawChoice
          value={view.draw}
          onChange={(draw) => send(offered(offers, { type: "set_draw", draw }))}
        />
      )}
      {offered(offers, { type: "set_greeting" }) && (
        <GreetingChoice
          value={view.greeting}
          onChange={(greeting) => send(offered(offers, { type: "set_greeting", greeting }))}
        />
      )}
      <RecordSwitch />
      <Switch label={t("bedtime-sound")} value={!silent} onChange={(on) => setMuted(!on)} />
      <Switch
        label={t("bedtime-openings")}
        hint={t("bedtime-openings-hint")}
        value={openings}
        onChange={(shown) => showOpenings.set(shown)}
      />
      {snapshot.outcome && playAgain && (
        <Button wide kind="quiet" icon={RotateCcw} onClick={closing(playAgain)}>
          {t("bedtime-to-lobby")}
        </Button>
      )}
      <Button wide kind="quiet" icon={Ellipsis} onClick={closing(openMenu)}>
        {t("bedtime-table-menu")}
      </Button>
    </Sheet>
  );
}

function usualPaper(): string {
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
}
