// A tournament's stage before round 1: a player's picks and deck, or what the room may see of them.
import type { StageOptionsProps, StageProps } from "../../../game";
import type { LimitedView } from "../../../schemas/limited";
import { Choice, Loading, Switch } from "../../../ui";
import { t } from "../../../words";
import { useTableFaces } from "../cards";
import { Building, FinalDeck } from "./Building";
import { Picking } from "./Picking";
import { Pod, Room } from "./Pods";
import "./limited.css";

const PICK_SECONDS = [null, 20, 40, 60];

export function Stage({ view, tournament, table, send }: StageProps) {
  const stage = view as unknown as LimitedView;
  const faces = useTableFaces(tournament, table);
  const { own, pods } = stage;
  if (!own) return <Room {...{ stage, tournament }} />;
  if (!faces) return <Loading />;
  if (own.phase === "done") return <FinalDeck {...{ own, faces }} />;
  const [pod] = pods;
  if (own.phase === "building" || !pod) {
    return <Building {...{ own, faces, send }} size={stage.deck_size} />;
  }
  return (
    <Picking {...{ stage, own, faces, send }} now={table.now}>
      <Pod {...{ pod, tournament }} />
    </Picking>
  );
}

export function StageOptions({ tournament: { decks, dealer }, change }: StageOptionsProps) {
  if (decks !== "draft") return null;
  return (
    <>
      <Choice
        label={t("limited-timer")}
        hint={t("limited-timer.hint")}
        value={dealer.pick_seconds}
        onChange={change && ((pick_seconds) => change({ pick_seconds }))}
        options={PICK_SECONDS.map((value) => ({
          value,
          label: value ? t("limited-seconds", { count: value }) : t("limited-no-timer"),
        }))}
      />
      <Switch
        label={t("limited-fill")}
        hint={t("limited-fill.hint")}
        value={!!dealer.fill_pods}
        onChange={change && ((fill_pods) => change({ fill_pods }))}
      />
    </>
  );
}
