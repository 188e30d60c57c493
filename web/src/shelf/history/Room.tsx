import type { HistoryRoom } from "../../schemas/history";
import { language, t } from "../../words";
import { Remarks } from "../parts/Findings";

function megabytes(bytes: number): string {
  const unit = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 } as const;
  return (Math.ceil(bytes / 1e5) / 10).toLocaleString(language(), unit);
}

/** How much of its allowance the history takes. */
export function Usage({ room }: { room: HistoryRoom }) {
  const sizes = { used: megabytes(room.bytes), allowance: megabytes(room.allowance) };
  return room.rounds ? (
    <p class="soft">{t("history-usage", { count: room.rounds, ...sizes })}</p>
  ) : null;
}

/** Says so when finished rounds wait for room. */
export function FullNotice({ room }: { room?: HistoryRoom }) {
  if (!room?.refusal) return null;
  const { code, params } = room.refusal;
  const lines = [t(`refusal-${code}`, params), t("history-waiting", { count: room.waiting })];
  return (
    <div role="alert">
      <Remarks tone="problem" lines={lines} />
    </div>
  );
}
