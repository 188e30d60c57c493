// A hint is told in steps: the idea, the card, and then the whole move.
import { useEffect, useState } from "preact/hooks";
import type { PuzzleHint } from "../../../schemas/puzzles";
import { t } from "../../../words";
import type { Advice } from "../board/hand/Dock";
import { cardOf } from "../board/moves";
import { moveText } from "../board/wording";
import type { Cast, DuelProps } from "../types";

const [IDEA, CARD, MOVE] = [1, 2, 3];

interface Told {
  mark?: string;
  hint: PuzzleHint;
  step: number;
}

interface Hints {
  /** What has been told of the present move, if anything. */
  advice: Advice | null;
  /** Tells one step more. Null once there is no more to tell. */
  more: (() => Promise<void>) | null;
}

export function useHints({ snapshot, table }: DuelProps, cast: Cast): Hints {
  const { code, view, actions } = snapshot;
  const mark = actions[0]?.mark;
  const [latest, setLatest] = useState<Told>();
  const told = latest?.mark === mark ? latest : undefined;

  async function fetchHint(): Promise<PuzzleHint> {
    return (await table.request(`_page/tables/${code}/duel/puzzle-hint`)).json();
  }

  async function more() {
    if (told) return setLatest({ ...told, step: told.step + 1 });
    const hint = await fetchHint();
    setLatest({ mark, hint, step: latest?.hint.last_hit === hint.last_hit ? CARD : IDEA });
  }

  // A move that was told whole is told with the answers to its questions.
  useEffect(() => {
    if (!latest || told || latest.step < MOVE || !mark) return;
    if (!view.choice) return setLatest({ ...latest, step: CARD });
    // If this fails, the button still asks.
    fetchHint().then(
      (hint) => setLatest({ mark, hint, step: MOVE }),
      () => {},
    );
  }, [mark]);

  if (!told) return { advice: null, more };
  const { hint, step } = told;
  const action = actions[hint.action ?? -1];
  if (!action) {
    const text = hint.complete ? t("puzzle-hint-lost") : t("puzzle-hint-unknown");
    return { advice: { text }, more: null };
  }
  if (step === IDEA) {
    const idea = t(`puzzle-hint-by-${hint.last_hit}`);
    return { advice: { text: t("puzzle-hint-idea", { count: hint.moves, idea }) }, more };
  }
  const card = action.type !== "choose" && "card" in action && cardOf(view, action.card);
  if (step < MOVE && card) {
    return { advice: { text: t("puzzle-hint-card", { card: cast.face(card.id).name }) }, more };
  }
  const text = t("duel-hint-is", { move: moveText(view, cast, action) });
  return { advice: { text, action }, more: null };
}
