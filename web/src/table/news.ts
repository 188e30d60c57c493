import { useEffect, useRef } from "preact/hooks";
import { announce, playSound, toast, useNewEvents } from "../ui";
import { hasMessage, t } from "../words";
import type { Sitting } from "./sitting";

interface News {
  n: number;
  type: string;
  person: number | null;
}

/** Tells of comings and goings. When `hushed`, only a screen reader hears of them. */
export function useNews({ snapshot, ours, nameOf }: Sitting, hushed: boolean): void {
  const known = useRef(new Map<number, { name: string; away: boolean }>());
  const tell = hushed ? announce : toast;

  useNewEvents(snapshot.news as unknown as News[], (fresh) => {
    for (const { type, person } of fresh) {
      const id = `table-news-${type.replaceAll("_", "-")}`;
      const name = known.current.get(person ?? -1)?.name ?? t("table-someone");
      if (hasMessage(id)) tell(t(id, { name }));
    }
  });

  useEffect(() => {
    const first = !known.current.size;
    for (const person of snapshot.people) {
      if (!person.name && !person.bot) continue;
      const before = known.current.get(person.id);
      const name = nameOf(person);
      known.current.set(person.id, { name, away: person.away });
      if (first || ours.includes(person)) continue;
      if (!before) {
        announce(t("table-joined", { name }));
        if (!hushed) playSound("turn");
      } else if (before.away !== person.away && person.seat !== null) {
        announce(t(person.away ? "table-is-away" : "table-is-back", { name }));
      }
    }
  }, [snapshot.people]);
}
