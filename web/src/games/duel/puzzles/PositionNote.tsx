import type { OptionsProps } from "../../../game";
import { putOnTable } from "../../../shelf/api";
import { Button } from "../../../ui";
import { t } from "../../../words";
import { puzzleAt, titleOf } from "./api";

/** In a lobby: says that the next round starts from a position, and offers an ordinary deal. */
export function PositionNote({ snapshot, table, change }: OptionsProps) {
  const id = puzzleAt(snapshot);
  const stored = Boolean(snapshot.extras?.position);
  if (!id && !stored) return null;

  async function clear() {
    if (stored) await putOnTable(table.request, snapshot.code, null);
    change?.({ puzzle: null });
  }

  return (
    <>
      <p>{id ? t("puzzle-in-lobby", { title: titleOf(id) }) : t("puzzle-position-in-lobby")}</p>
      {change && <Button onClick={clear}>{t("puzzle-deal-afresh")}</Button>}
    </>
  );
}
