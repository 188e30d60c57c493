import { ArrowRight, Timer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { HowToStep } from "../../game";
import { t } from "../../words";
import { Picture } from "./Card";
import { pointsText } from "./table";
import "./howto.css";

const art = (stem: string) => <Picture key={stem} src={`art/story/${stem}.svg`} />;

function step(text: string, children: ComponentChildren): HowToStep {
  const Scene = () => (
    <div class="story-how" aria-hidden="true">
      {children}
    </div>
  );
  return { text, Picture: Scene };
}

function scored(stem: string, points: number) {
  return (
    <div key={stem} class="story-how-scored">
      {art(stem)}
      <b class="story-stamp" data-points={points}>
        {pointsText(points)}
      </b>
    </div>
  );
}

export function howTo(): HowToStep[] {
  return [
    step(
      t("story-how-hand"),
      <div class="story-how-fan">{["snail", "whale", "owl"].map(art)}</div>,
    ),
    step(
      t("story-how-tell"),
      <>
        <div class="story-how-pile">{["cat", "octopus", "whale"].map(art)}</div>
        <span class="story-how-clock">
          <Timer />
          2:00
        </span>
      </>,
    ),
    step(
      t("story-how-remember"),
      <>
        <div class="story-how-pile">{["back-neutral", "back-object", "back-animal"].map(art)}</div>
        <ArrowRight />
        <div class="story-how-pile">{art("snail")}</div>
      </>,
    ),
    step(t("story-how-score"), [scored("snail", 2), scored("whale", 1), scored("owl", -1)]),
  ];
}
