import { Crown } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { about } from "../../connection";
import { announce } from "../../ui";
import { t } from "../../words";
import type { Sitting } from "../sitting";

/** While every host is away: who will host instead, and how soon. Otherwise null. */
export function hostAwayText({ snapshot, ours, nameOf }: Sitting): string | null {
  const next = snapshot.people.find(({ id }) => id === snapshot.next_host);
  if (!next) return null;
  const minutes = Math.ceil(about().host_away_ms / 60_000);
  return ours.includes(next)
    ? t("table-host-away-you", { minutes })
    : t("table-host-away", { minutes, name: nameOf(next) });
}

/** Tells the guests of a round that they will not wait for the host for ever. */
export function HostAway({ sitting }: { sitting: Sitting }) {
  const text = hostAwayText(sitting);
  useEffect(() => void (text && announce(text)), [text]);
  if (!text) return null;
  return (
    <p class="host-away">
      <Crown />
      <span>{text}</span>
    </p>
  );
}
