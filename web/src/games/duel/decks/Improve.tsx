import { ArrowRight, Check, Replace, RotateCw, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Improvements, Suggestion } from "../../../schemas/lab";
import { callJson } from "../../../shelf/api";
import { Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { announce, Button, playSound, Sheet, useObserved } from "../../../ui";
import { t } from "../../../words";
import { Card, type Faces } from "../cards";
import { type Counts, withCount } from "./deck";
import type { Saver } from "./saving";
import "./strength.css";

const points = (share: number) => Math.round(share * 100);
const signed = (share: number) => `${points(share) < 0 ? "−" : "+"}${Math.abs(points(share))}`;

interface SwapProps {
  swap: Suggestion;
  /** The cards that the swap was measured with. */
  measured: Counts;
  saver: Saver;
  faces: Faces;
}

function Swap({ swap: { remove, add, copies, gain }, measured, saver, faces }: SwapProps) {
  const { cards } = useObserved(saver.draft).deck;
  const [out, into] = [faces.get(remove), faces.get(add)];
  if (!out || !into) return null;
  // Counts are set and not added to, so a second tap changes nothing.
  const [left, wanted] = [(measured[remove] ?? 0) - copies, (measured[add] ?? 0) + copies];
  const done = (cards[remove] ?? 0) === left && cards[add] === wanted;
  const what = t("improve-swap-what", { count: copies, out: out.name, in: into.name });
  function apply() {
    const present = saver.draft.value.deck.cards;
    saver.change({ cards: withCount(withCount(present, remove, left), add, wanted) });
    playSound("card");
    announce(t("improve-swapped"));
  }
  return (
    <li aria-label={what} data-done={done}>
      <div class="shop-swap-cards">
        <Card face={out} />
        <ArrowRight />
        <Card face={into} />
      </div>
      <div class="shop-swap-text">
        <b>{what}</b>
        <span class="shop-swap-gain">{t("improve-gain", { count: points(gain.value) })}</span>
        <small class="soft">
          {t(gain.low > 0 ? "improve-range" : "improve-range-unsure", {
            low: signed(gain.low),
            high: signed(gain.high),
          })}
        </small>
        <Button
          size="small"
          kind={done ? "plain" : "primary"}
          icon={done ? Check : Replace}
          disabled={done}
          onClick={apply}
        >
          {t(done ? "improve-swapped" : "improve-swap")}
        </Button>
      </div>
    </li>
  );
}

interface ImproveProps {
  saver: Saver;
  faces: Faces;
  onClose(): void;
}

/** A few swaps that bots won more with. Closing the sheet ends the search. */
export function Improve({ saver, faces, onClose }: ImproveProps) {
  const [run, setRun] = useState(0);
  const found = useLoaded(async (signal) => {
    const { deck } = saver.draft.value;
    const answer = await callJson<Improvements>("decks/improve", { json: deck, signal });
    return { ...answer, measured: deck.cards };
  }, run);
  const { value } = found;
  const running = !value && !found.error;
  const footer = running ? (
    <Button icon={X} onClick={onClose}>
      {t("improve-stop")}
    </Button>
  ) : (
    <Button icon={RotateCw} onClick={() => setRun(run + 1)}>
      {t("improve-again")}
    </Button>
  );
  return (
    <Sheet title={t("improve")} onClose={onClose} footer={footer}>
      <p role="status" class={value?.swaps.length ? "sr-only" : "shop-empty"}>
        {running && t("improve-running")}
        {value && t("improve-found", { count: value.swaps.length })}
      </p>
      {value ? (
        <>
          <ul class="shop-swaps">
            {value.swaps.map((swap) => (
              <Swap key={swap.remove} measured={value.measured} {...{ swap, saver, faces }} />
            ))}
          </ul>
          {value.swaps.length > 0 && (
            <p class="soft shop-small">
              {t(`improve-method-${value.against}`, { games: value.games })}
            </p>
          )}
        </>
      ) : (
        <Waiting on={[found]} />
      )}
    </Sheet>
  );
}
