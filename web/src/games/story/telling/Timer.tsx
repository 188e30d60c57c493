import { useEffect } from "preact/hooks";
import { announce, classes, clockText, playSound, useCountdown } from "../../../ui";
import { t } from "../../../words";
import { type Story, settingsOf } from "../table";
import type { Told } from "../timing";

const LAST_SECONDS = 10;
const CALLED_OUT = [60, 30, LAST_SECONDS];

export function Timer({ story, told: { view, ended } }: { story: Story; told: Told }) {
  const running = view.clock === "running" && !ended;
  const counted = useCountdown(running ? story.snapshot.deadline : null, story.table.now);
  const seconds = ended ? 0 : (counted ?? Math.ceil((view.left_ms ?? 0) / 1000));
  const hurry = running && seconds <= LAST_SECONDS;
  useEffect(() => {
    if (hurry && seconds) playSound("tick");
    if (running && CALLED_OUT.includes(seconds)) announce(t("story-heard-seconds", { seconds }));
  }, [seconds, running]);
  return (
    <div
      class={classes("story-timer", hurry && "story-hurry")}
      style={{ "--left": seconds / settingsOf(story.snapshot).seconds }}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" />
        <circle cx="50" cy="50" r="45" pathLength="1" class="story-timer-left" />
      </svg>
      <span role="timer" aria-label={t("story-time-left")}>
        <b key={hurry && seconds}>{hurry ? seconds : clockText(seconds)}</b>
      </span>
    </div>
  );
}
