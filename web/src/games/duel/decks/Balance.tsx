import { RotateCw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Findings, Matchup } from "../../../schemas/lab";
import { callJson } from "../../../shelf/api";
import { Remarks, Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { Button, Sheet } from "../../../ui";
import { list, say, t } from "../../../words";
import type { Deck } from "./deck";

const VERDICTS = ["strong", "weak", "unplayed"] as const;

const percent = (share: number) => Math.round(share * 100);

function Result({ matchup, opponent }: { matchup: Matchup; opponent: string }) {
  const { wins } = matchup;
  const [value, low, high] = [percent(wins.value), percent(wins.low), percent(wins.high)];
  return (
    <li>
      <b>{t("shop-balance-against", { deck: opponent })}</b>
      <b>{t("shop-balance-wins", { percent: value })}</b>
      <span class="shop-range" aria-hidden="true">
        <i style={{ left: `${low}%`, width: `${high - low}%` }} />
        <i style={{ left: `${value}%` }} />
      </span>
      <small class="soft">
        {t("shop-balance-range", { low, high, turns: Math.round(matchup.median_turns) })}
      </small>
    </li>
  );
}

function Report({ findings: { games, decks, matchups } }: { findings: Findings }) {
  const lines = VERDICTS.flatMap((verdict) => {
    const named = decks[0]?.cards.filter((card) => card.verdict === verdict) ?? [];
    const cards = list(named.map(({ name }) => say(name)));
    return named.length ? [t(`shop-verdict-${verdict}`, { cards })] : [];
  });
  return (
    <>
      <ul class="shop-matchups">
        {matchups.map((matchup) => (
          <Result
            key={matchup.opponent}
            matchup={matchup}
            opponent={say(decks[matchup.opponent]?.name ?? "")}
          />
        ))}
      </ul>
      <Remarks tone="advice" lines={lines.length ? lines : [t("shop-balance-even")]} />
      <p class="soft shop-small">{t("shop-balance-method", { games })}</p>
    </>
  );
}

/** The balance lab's quick form. */
export function Balance({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const [run, setRun] = useState(0);
  const findings = useLoaded(
    (signal) => callJson<Findings>("decks/balance", { json: deck, signal }),
    run,
  );
  const again = (
    <Button icon={RotateCw} disabled={!findings.value} onClick={() => setRun(run + 1)}>
      {t("shop-balance-again")}
    </Button>
  );
  return (
    <Sheet title={t("shop-balance")} onClose={onClose} footer={again}>
      <p role="status" class={findings.stale ? "shop-empty" : "sr-only"}>
        {findings.stale ? t("shop-balance-running") : t("shop-balance-done")}
      </p>
      {findings.value ? <Report findings={findings.value} /> : <Waiting on={[findings]} />}
    </Sheet>
  );
}
