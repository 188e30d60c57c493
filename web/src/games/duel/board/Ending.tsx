import { Film, GraduationCap, RotateCcw, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import type { DuelOutcome } from "../../../schemas/duel";
import { Onward } from "../../../table/Onward";
import { OriginLink } from "../../../table/OriginLink";
import { Button, LinkButton } from "../../../ui";
import { t } from "../../../words";
import { usePlay } from "./context";
import { causeOf, verdict } from "./log/lines";
import { Portrait } from "./mat/Weaver";
import "./ending.css";

interface EndingProps {
  outcome: DuelOutcome;
  /** The seat to call "you", unless the device is shared. */
  you: number | null;
  replay: string;
  playAgain: (() => void) | null;
  guided: boolean;
  /** The code of the tournament whose game this was. */
  tournament: string | null;
  /** The route of the page that dealt this duel. */
  origin: string | null;
}

export function Ending(props: EndingProps) {
  const { outcome, you, replay, playAgain, guided, tournament, origin } = props;
  const play = usePlay();
  const [aside, setAside] = useState(false);
  const { winner } = outcome;
  const role = play.view.sides[winner ?? -1]?.role;
  if (aside) {
    return (
      <Button kind="primary" size="small" class="duel-result" onClick={() => setAside(false)}>
        {t("duel-end-show")}
      </Button>
    );
  }
  return (
    <section class="duel-ending" aria-labelledby="duel-verdict">
      <div class="panel stack">
        {role && <Portrait of={role} picture={play.portraitOf?.(winner ?? -1)} />}
        <h2 id="duel-verdict" tabIndex={-1} ref={focusOnce}>
          {winner !== null && winner === you ? t("duel-end-you-win") : verdict(outcome, play)}
        </h2>
        <p>
          {role && t(`duel-end-as-${role}`)} <span class="soft">{causeOf(outcome, play)}</span>
        </p>
        {tournament ? (
          <Onward tournament={tournament} />
        ) : origin ? (
          <OriginLink origin={origin} />
        ) : guided ? (
          <LinkButton kind="primary" icon={Swords} href="#/g/duel">
            {t("duel-guide-onward")}
          </LinkButton>
        ) : playAgain ? (
          <Button kind="primary" icon={RotateCcw} onClick={playAgain}>
            {t("duel-end-again")}
          </Button>
        ) : (
          <p class="soft">{t("duel-end-wait")}</p>
        )}
        {!tournament && (
          <>
            <LinkButton icon={GraduationCap} href={`${replay}/review`}>
              {t("coach-invite")}
            </LinkButton>
            <LinkButton icon={Film} href={replay}>
              {t("duel-end-replay")}
            </LinkButton>
          </>
        )}
        <Button kind="quiet" size="small" onClick={() => setAside(true)}>
          {t("duel-see-board")}
        </Button>
      </div>
    </section>
  );
}

/** A `ref` that gives a verdict the focus when it appears. */
export function focusOnce(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}
