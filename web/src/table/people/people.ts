import type { PersonView } from "../../schemas/tables";
import { shownName } from "../../ui/animals";
import { t } from "../../words";

const BOT_NAMES = 12;

export function seated(people: PersonView[]): PersonView[] {
  return people.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

/** A bot in its own right, and not one that stands in for someone. */
export function isBot({ bot, name }: PersonView): boolean {
  return bot !== null && !name;
}

/** Whether two names would be taken for one when read or said aloud. */
export function sameName(one: string, other: string): boolean {
  const plain = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

/** Each person's name by their id. No two are alike: namesakes are numbered, and bots avoid all. */
export function namesOf(people: PersonView[]): Map<number, string> {
  const taken = new Set(people.map(({ name }) => name));
  const names = new Map<number, string>();
  for (const person of [...people].sort((a, b) => a.id - b.id)) {
    if (person.name) names.set(person.id, numbered(shownName(person), [...names.values()]));
    if (!isBot(person)) continue;
    const candidates = Array.from({ length: BOT_NAMES }, (_, step) =>
      t(`table-bot-name-${(person.id + step) % BOT_NAMES}`),
    );
    const name = candidates.find((one) => !taken.has(one)) ?? t("table-bot");
    taken.add(name);
    names.set(person.id, name);
  }
  return names;
}

function numbered(name: string, earlier: string[]): string {
  let free = name;
  for (let n = 2; earlier.some((other) => sameName(other, free)); n++) free = `${name} (${n})`;
  return free;
}

/** The same circle of people, starting from one of them. */
export function startingFrom(ids: number[], first: number): number[] {
  const index = Math.max(0, ids.indexOf(first));
  return [...ids.slice(index), ...ids.slice(0, index)];
}

/** The order after one of them has moved a place earlier (-1) or later (1). */
export function moved(ids: number[], id: number, by: -1 | 1): number[] {
  const others = ids.filter((other) => other !== id);
  const place = Math.max(0, ids.indexOf(id) + by);
  return [...others.slice(0, place), id, ...others.slice(place)];
}
