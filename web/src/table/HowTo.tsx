import { ChevronLeft } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { GAMES, useLazy } from "../modules";
import { announce, Button, classes, IconButton, Sheet } from "../ui";
import { t } from "../words";
import "./howto.css";

export function HowTo({ game, onClose }: { game: string; onClose(): void }) {
  const steps = useLazy(GAMES.get(game))?.howTo() ?? [];
  const [index, setIndex] = useState(0);
  const step = steps[index];
  const words = useRef<HTMLParagraphElement>(null);
  if (!step) return null;
  const last = index === steps.length - 1;

  function turnTo(next: number) {
    setIndex(next);
    words.current?.parentElement?.scrollTo(0, 0);
    announce(steps[next]?.text ?? "");
  }

  const footer = (
    <>
      <IconButton
        kind="plain"
        icon={ChevronLeft}
        label={t("howto-previous")}
        disabled={index === 0}
        onClick={() => turnTo(index - 1)}
      />
      <Button kind="primary" onClick={last ? onClose : () => turnTo(index + 1)}>
        {t(last ? "howto-done" : "howto-next")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("howto-title")} onClose={onClose} footer={footer} class="howto">
      <div class="howto-picture" key={index}>
        <step.Picture />
      </div>
      <p class="howto-text" ref={words}>
        {step.text}
      </p>
      <div
        class="howto-dots"
        role="img"
        aria-label={t("howto-step", { step: index + 1, steps: steps.length })}
      >
        {steps.map(({ text }, dot) => (
          <i key={text} class={classes(dot === index && "howto-here")} />
        ))}
      </div>
    </Sheet>
  );
}
