import type { DuelAction, DuelView } from "../../../schemas/duel";
import { Button, Sheet } from "../../../ui";
import { t } from "../../../words";
import type { Cast, Logged } from "../types";
import { lineOf, moveToTakeBack } from "./log/lines";

interface ConsentProps {
  view: DuelView;
  controls: DuelAction[];
  log: Logged[];
  cast: Cast;
  send(control: DuelAction): void;
}

/** Asks the seat on screen to agree to a take-back, naming the move as that seat saw it. */
export function Consent({ view, controls, log, cast, send }: ConsentProps) {
  const allow = controls.find(({ type }) => type === "allow_take_back");
  const refuse = controls.find(({ type }) => type === "refuse_take_back");
  if (!allow || !refuse) return null;
  const footer = (
    <>
      <Button onClick={() => send(refuse)}>{t("duel-consent-no")}</Button>
      <Button kind="primary" onClick={() => send(allow)}>
        {t("duel-consent-yes")}
      </Button>
    </>
  );
  const names = { name: cast.nameOf(view.active), other: cast.nameOf(1 - view.active) };
  const move = moveToTakeBack(log);
  return (
    <Sheet title={t("duel-take-back")} footer={footer}>
      <p>{t("duel-consent-text", names)}</p>
      {move && (
        <p>
          <b>{lineOf(move, cast)}</b>
        </p>
      )}
    </Sheet>
  );
}
