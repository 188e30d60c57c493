import type { DuelAction } from "../../shapes/duel";
import { Button, Loading, Sheet } from "../../ui";
import { t } from "../../words";
import { type Faces, faceIn, useTableFaces } from "../cards";
import { isGuided } from "../guide/deal";
import { useGuide } from "../guide/guide";
import type { Cast, DuelProps } from "../types";
import { Duel } from "./Duel";
import { Ending } from "./Ending";
import { useHistory } from "./history";

export function Board(props: DuelProps) {
  const faces = useTableFaces(props.snapshot, props.table);
  return faces ? <LiveDuel {...props} faces={faces} /> : <Loading />;
}

function LiveDuel(props: DuelProps & { faces: Faces }) {
  const { snapshot, local, table, send, playAgain, faces } = props;
  const { code, round, view, actions, controls, outcome, seat } = snapshot;
  const cast: Cast = { face: (id) => faceIn(faces, id), nameOf: table.nameOf };
  const log = useHistory(props);
  const guide = useGuide(snapshot, cast, log);

  async function hint(): Promise<DuelAction | null> {
    return (await table.request(`_page/tables/${code}/duel/hint`)).json();
  }

  return (
    <>
      <Duel
        key={seat}
        {...{ view, cast, actions, controls, log, guide, hint }}
        near={seat ?? 0}
        send={(action) => send(action)}
      >
        {outcome && (
          <Ending
            outcome={outcome}
            you={local.length === 1 ? seat : null}
            replay={`#/replay/${code}/${round}`}
            playAgain={playAgain}
            guided={isGuided(snapshot.options)}
          />
        )}
      </Duel>
      <Consent {...props} cast={cast} />
    </>
  );
}

/** Asks whichever seat on this device has to agree to a take-back. */
function Consent({ local, send, cast }: DuelProps & { cast: Cast }) {
  const asked = local.find(({ controls }) =>
    controls.some(({ type }) => type === "allow_take_back"),
  );
  if (!asked || asked.seat === null) return null;
  const { seat, controls, view } = asked;
  const answer = (type: DuelAction["type"]) => {
    const control = controls.find((each) => each.type === type);
    return control && send(control, seat);
  };
  const footer = (
    <>
      <Button onClick={() => answer("refuse_take_back")}>{t("duel-consent-no")}</Button>
      <Button kind="primary" onClick={() => answer("allow_take_back")}>
        {t("duel-consent-yes")}
      </Button>
    </>
  );
  const names = { name: cast.nameOf(view.active), other: cast.nameOf(seat) };
  return (
    <Sheet title={t("duel-take-back")} footer={footer}>
      <p>{t("duel-consent-text", names)}</p>
    </Sheet>
  );
}
