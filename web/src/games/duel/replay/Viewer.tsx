import { ArrowDownUp, Download, Pause, Play, StepBack, StepForward } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../schemas/replay";
import { announce, download, IconButton, Screen } from "../../../ui";
import { t } from "../../../words";
import { Duel } from "../board/Duel";
import { byId, faceIn } from "../cards";
import type { Cast } from "../types";
import type { Source } from "./source";
import "./viewer.css";

const STEP_MS = 1800;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface ViewerProps {
  replay: Replay;
  source: Source;
  back: string;
}

export function Viewer({ replay, source, back }: ViewerProps) {
  const { frames, names, verified } = replay;
  const last = frames.length - 1;
  const [step, setStep] = useState(0);
  const [near, setNear] = useState(() => source.ownSeat(names));
  const [playing, setPlaying] = useState(false);
  const faces = useMemo(() => byId(replay.faces), [replay]);
  const events = useMemo(() => replay.events.map((event, n) => ({ ...event, n })), [replay]);
  const cast: Cast = {
    face: (id) => faceIn(faces, id),
    nameOf: (seat) => names[seat] || t("duel-replay-unnamed", { seat: seat + 1 }),
  };
  const position = (at: number) => t("duel-replay-position", { step: at, steps: last });

  function goTo(wanted: number) {
    const next = Math.max(0, Math.min(last, wanted));
    setPlaying(false);
    setStep(next);
    if (next < step) announce(position(next));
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
      <IconButton
        icon={Download}
        label={t("duel-replay-save")}
        onClick={() => download(source.saved, source.fileName(names))}
      />
    </>
  );
  return (
    <Screen title={t("duel-replay-title")} back={back} actions={actions} class="duel-replay">
      {!verified && (
        <p class="duel-replay-note">
          {t(replay.cut_short ? "duel-replay-cut-short" : "duel-replay-older")}
        </p>
      )}
      <div class="duel-replay-board">
        {frame && view && (
          <Duel
            view={view}
            cast={cast}
            near={near}
            actions={[]}
            log={events.slice(0, frame.told)}
          />
        )}
      </div>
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
            style={{ "--done": `${(100 * step) / (last || 1)}%` }}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </label>
      </div>
    </Screen>
  );
}
