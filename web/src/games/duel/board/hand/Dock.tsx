import { Lightbulb, ScrollText, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { DuelAction } from "../../../../schemas/duel";
import { Button, IconButton } from "../../../../ui";
import { t } from "../../../../words";
import type { Logged } from "../../types";
import { type Play, usePlay } from "../context";
import { inBrief, latestMove } from "../log/lines";
import { questionOf } from "../wording";
import "./dock.css";

export interface Advice {
  text: string;
  action?: DuelAction;
  /** Set while the guide waits to be read. */
  next?(): void;
  /** More buttons for the dock, such as a puzzle's. */
  tools?: ComponentChildren;
}

interface DockProps {
  log: Logged[];
  advice: Advice | null;
  takeBack?: DuelAction;
  askHint?(): Promise<void>;
  backToChoice?(): void;
}

/** One line on what is going on, and the player's tools. */
export function Dock({ log, advice, takeBack, askHint, backToChoice }: DockProps) {
  const play = usePlay();
  const { actions, open, act } = play;
  return (
    <div class="duel-dock">
      {advice ? (
        <p class="duel-advice">{advice.text}</p>
      ) : (
        <p class="duel-ticker">
          <span>{waitingText(play) ?? movedText(play, log)}</span>
        </p>
      )}
      <div class="duel-tools">
        {advice?.tools}
        {advice?.next && (
          <Button kind="primary" size="small" data-focus onClick={advice.next}>
            {t("duel-guide-next")}
          </Button>
        )}
        {backToChoice && (
          <Button kind="primary" size="small" onClick={backToChoice}>
            {t("duel-do-choose")}
          </Button>
        )}
        {takeBack && (
          <IconButton icon={Undo2} label={t("duel-take-back")} onClick={() => act(takeBack)} />
        )}
        {askHint && actions.length > 0 && (
          <IconButton icon={Lightbulb} label={t("duel-hint")} onClick={askHint} />
        )}
        {!advice?.next && (
          <IconButton
            icon={ScrollText}
            class="duel-open-log"
            label={t("duel-log")}
            onClick={() => open({ sheet: "log" })}
          />
        )}
      </div>
    </div>
  );
}

/** The question that holds the duel up, if any. */
export function waitingText({ view, face, nameOf }: Play): string | null {
  const { choice, seat, active } = view;
  if (choice) {
    const card = face(choice.source).name;
    return choice.seat === seat
      ? t("duel-asks", { card, question: questionOf(choice) })
      : t("duel-is-choosing", { card, name: nameOf(choice.seat) });
  }
  if (!view.take_back_asked) return null;
  return t("duel-take-back-waiting", { name: nameOf(1 - active) });
}

function movedText(play: Play, log: Logged[]): string {
  const { view, nameOf, actions } = play;
  const move = latestMove(log);
  if (move.length > 0 && move[0]?.type !== "turn") return inBrief(move, play);
  if (!actions.length) return t("duel-their-turn", { name: nameOf(view.active) });
  return view.turn <= 2 ? t("duel-your-first-turn") : t("duel-your-turn");
}
