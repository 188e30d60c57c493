import { ArrowDownUp, Download, Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "../../../game";
import type { Replay } from "../../../schemas/replay";
import { announce, classes, download, IconButton, Screen } from "../../../ui";
import { t } from "../../../words";
import { Duel } from "../board/Duel";
import { beginsMove, lineOf } from "../board/log/lines";
import { byId, faceIn } from "../cards";
import type { Cast } from "../types";
import { adviceAt, Coach } from "./Coach";
import { standingText } from "./Plot";
import { useReview } from "./review";
import type { Source } from "./source";
import "./viewer.css";

const STEP_MS = 1800;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface ViewerProps {
  replay: Replay;
  /** Left out for a replay that is no saved duel, such as a puzzle's solution. */
  source?: Source;
  back: string;
  /** With this, a saved duel has the coach's review, from which a table can be started. */
  start?: PageProps["start"];
  reviewsAtOnce?: boolean;
  title?: string;
  playsAtOnce?: boolean;
}

/** A saved duel: board by board, or as its log alone where no true board can be had. */
export function Viewer(props: ViewerProps) {
  const { replay } = props;
  const faces = useMemo(() => byId(replay.faces), [replay]);
  const cast: Cast = {
    face: (id) => faceIn(faces, id),
    nameOf: (seat) => replay.names[seat] || t("duel-replay-unnamed", { seat: seat + 1 }),
  };
  return replay.frames.length ? (
    <Boards {...props} cast={cast} />
  ) : (
    <LogOnly {...props} cast={cast} />
  );
}

function SaveButton({ replay, source }: Omit<ViewerProps, "back">) {
  if (!source) return null;
  return (
    <IconButton
      icon={Download}
      label={t("duel-replay-save")}
      onClick={() => download(source.saved, source.fileName(replay.names))}
    />
  );
}

function LogOnly({ replay, source, back, cast }: ViewerProps & { cast: Cast }) {
  return (
    <Screen
      title={t("duel-replay-title")}
      back={back}
      actions={<SaveButton {...{ replay, source }} />}
    >
      <p class="duel-replay-note">
        {t(replay.cut_short ? "duel-replay-no-boards" : "duel-replay-older")}
      </p>
      <section class="duel-log duel-replay-log" aria-label={t("duel-log")}>
        {replay.events.length === 0 && <p class="soft">{t("duel-log-empty")}</p>}
        <ol class="duel-log-lines">
          {replay.events.map((event, place) => {
            const line = lineOf(event, cast);
            const move = beginsMove(event);
            return (
              line && (
                <li
                  key={place}
                  class={classes(
                    event.type === "turn" && "duel-log-heading",
                    move && "duel-log-move",
                  )}
                >
                  {move && "card" in event && <img src={cast.face(event.card.id).picture} alt="" />}
                  {line}
                </li>
              )
            );
          })}
        </ol>
      </section>
    </Screen>
  );
}

function Boards(props: ViewerProps & { cast: Cast }) {
  const { replay, source, back, cast, title = t("duel-replay-title"), playsAtOnce = false } = props;
  const { frames, names, verified } = replay;
  const last = frames.length - 1;
  const [step, setStep] = useState(0);
  const [near, setNear] = useState(() => source?.ownSeat(names) ?? 0);
  const [playing, setPlaying] = useState(playsAtOnce);
  const events = useMemo(() => replay.events.map((event, n) => ({ ...event, n })), [replay]);
  const review = useReview(verified ? source?.saved : undefined, props.start);

  function position(at: number): string {
    return t("duel-replay-position", { step: at, steps: last });
  }

  function spokenPosition(at: number): string {
    const percent = review?.chances?.percent[at];
    if (percent === undefined) return position(at);
    return `${position(at)}. ${standingText(percent, near, cast)}`;
  }

  function goTo(wanted: number) {
    const next = Math.max(0, Math.min(last, wanted));
    setPlaying(false);
    setStep(next);
    if (next < step) announce(spokenPosition(next));
  }

  function show(wanted: number, seat = near) {
    setNear(seat);
    goTo(wanted);
  }

  useEffect(() => {
    if (!playing) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, last]);

  useLayoutEffect(() => {
    function onKey({ key, target, altKey }: KeyboardEvent) {
      const by = ARROWS[key];
      if (by && !altKey && !(target as Element).closest?.("input, dialog")) goTo(step + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  function togglePlaying() {
    if (!playing) setStep(step === last ? 0 : step + 1);
    setPlaying(!playing);
  }

  const frame = frames[step];
  const view = frame?.views[near];
  const actions = (
    <>
      <IconButton
        icon={ArrowDownUp}
        label={t("duel-replay-flip")}
        onClick={() => setNear(1 - near)}
      />
      <SaveButton {...{ replay, source }} />
    </>
  );
  return (
    <Screen title={title} back={back} actions={actions} class="duel-replay">
      {!verified && <p class="duel-replay-note">{t("duel-replay-cut-short")}</p>}
      <div class="duel-replay-board">
        {frame && view && (
          <Duel
            view={view}
            cast={cast}
            near={near}
            actions={[]}
            guide={adviceAt(review, step, cast)}
            log={events.slice(0, frame.told)}
          />
        )}
      </div>
      {review && (
        <Coach {...{ review, frames, cast, step, near, show }} opensAtOnce={props.reviewsAtOnce} />
      )}
      <div class="duel-transport">
        <IconButton
          kind="plain"
          icon={StepBack}
          label={t("duel-replay-back")}
          disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <IconButton
          kind="primary"
          icon={playing ? Pause : Play}
          label={playing ? t("duel-replay-pause") : t("duel-replay-play")}
          onClick={togglePlaying}
        />
        <IconButton
          kind="plain"
          icon={StepForward}
          label={t("duel-replay-forward")}
          disabled={step === last}
          onClick={() => goTo(step + 1)}
        />
        <label>
          <span>{position(step)}</span>
          <input
            type="range"
            max={last}
            value={step}
            aria-valuetext={spokenPosition(step)}
            style={{ "--done": `${(100 * step) / (last || 1)}%` }}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </label>
      </div>
    </Screen>
  );
}
