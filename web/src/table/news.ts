import { useEffect, useRef } from "preact/hooks";
import { announce, playSound, toast, useNewEvents } from "../ui";
import { t } from "../words";
import type { Sitting } from "./sitting";

/** Tells of comings and goings. When `hushed`, only a screen reader hears of them. */
export function useNews({ snapshot, ours, nameOf }: Sitting, hushed: boolean): void {
  const wasAway = useRef<Map<number, boolean>>(null);
  const tell = hushed ? announce : toast;

  useNewEvents(snapshot.news, (fresh) => {
    for (const { type, name } of fresh) {
      tell(t(`table-news-${type.replaceAll("_", "-")}`, { name: name || t("table-someone") }));
    }
  });

  useEffect(() => {
    const people = snapshot.people.filter(({ name, bot }) => name || bot);
    const before = wasAway.current;
    wasAway.current = new Map(people.map(({ id, away }) => [id, away]));
    if (!before) return;
    for (const person of people) {
      const name = nameOf(person);
      const standsIn = person.bot && person.name;
      if (ours.includes(person)) continue;
      if (!before.has(person.id)) {
        if (standsIn) continue;
        announce(t("table-joined", { name }));
        if (!hushed) playSound("turn");
      } else if (before.get(person.id) !== person.away && person.seat !== null) {
        announce(t(person.away ? "table-is-away" : "table-is-back", { name }));
      }
    }
  }, [snapshot.people]);
}
