import { CircleAlert, Info, Lightbulb, RotateCw } from "lucide-preact";
import { type Problem, Refused } from "../../connection";
import type { Message } from "../../schemas/engine";
import { Button, explain, Loading } from "../../ui";
import { say, t } from "../../words";
import type { Loaded } from "./loaded";
import "./parts.css";

const ICONS = { problem: CircleAlert, note: Info, advice: Lightbulb };

/** Anything that the server found to say about a list, a deck or a card. */
interface Finding extends Problem {
  words: Message;
}

type Tone = keyof typeof ICONS;

export function Remarks({ tone, lines }: { tone: Tone; lines: string[] }) {
  const Icon = ICONS[tone];
  if (!lines.length) return null;
  return (
    <ul class={`shop-remarks shop-${tone}`} aria-label={t(`shop-remarks-${tone}`)}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>
          <Icon />
          <span>{line}</span>
        </li>
      ))}
    </ul>
  );
}

export function Findings({ tone, findings }: { tone: Tone; findings: Finding[] }) {
  return <Remarks tone={tone} lines={findings.map(({ words }) => say(words))} />;
}

/** A refusal, by each of its problems if it lists them. */
export function Failure({ error }: { error: unknown }) {
  const problems = error instanceof Refused ? (error.problems as Finding[]) : [];
  const lines = problems.length ? problems.map(({ words }) => say(words)) : [explain(error)];
  return (
    <div role="alert">
      <Remarks tone="problem" lines={lines} />
    </div>
  );
}

/** Stands in for what has not come yet, or could not. */
export function Waiting({ on }: { on: Loaded<unknown>[] }) {
  const failed = on.filter(({ error }) => error);
  if (!failed.length) return <Loading />;
  const retry = () => {
    for (const each of failed) each.retry();
  };
  return (
    <div class="stack shop-waiting">
      <Failure error={failed[0]?.error} />
      <Button icon={RotateCw} onClick={retry}>
        {t("shop-try-again")}
      </Button>
    </div>
  );
}
