import type { CardFace } from "../../../schemas/duel";
import { language } from "../../../words";
import { KIND_ICONS, typeLine } from "../cards";

export const KINDS = Object.keys(KIND_ICONS) as CardFace["kind"][];
export const ORDERS = ["kind", "name", "atk", "hp"] as const;
export const OWN = "own";

export interface Filter {
  query: string;
  /** Also `OWN`. Within each list, any one will do. */
  kinds: string[];
  sides: string[];
  tags: string[];
  evolutions: string[];
  order: (typeof ORDERS)[number];
}

export const NO_FILTER: Filter = {
  query: "",
  kinds: [],
  sides: [],
  tags: [],
  evolutions: [],
  order: "kind",
};

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

function anyOf(wanted: string[], ...held: (string | null)[]): boolean {
  return !wanted.length || held.some((one) => one !== null && wanted.includes(one));
}

export function inKindOrder(a: CardFace, b: CardFace): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Number(b.custom) - Number(a.custom);
}

/** Cards whose names hold the words come before those whose text does. */
export function filtered(faces: Iterable<CardFace>, filter: Filter): CardFace[] {
  const words = folded(filter.query).split(/\s+/).filter(Boolean);
  const holds = (text: string) => words.every((word) => folded(text).includes(word));
  const kinds = filter.kinds.filter((kind) => kind !== OWN);
  const orders: Record<Filter["order"], typeof inKindOrder> = {
    kind: (a, b) => Number(b.custom) - Number(a.custom) || inKindOrder(a, b),
    name: (a, b) => a.name.localeCompare(b.name, language()),
    atk: (a, b) => (b.atk ?? -1) - (a.atk ?? -1),
    hp: (a, b) => (b.hp ?? -1) - (a.hp ?? -1),
  };
  return [...faces]
    .filter(
      (face) =>
        (face.custom || !filter.kinds.includes(OWN)) &&
        anyOf(kinds, face.kind) &&
        anyOf(filter.sides, face.side) &&
        anyOf(filter.tags, ...face.tags) &&
        anyOf(filter.evolutions, face.evolves_by, face.enables) &&
        holds([face.name, typeLine(face), ...face.text].join(" ")),
    )
    .sort((a, b) => Number(holds(b.name)) - Number(holds(a.name)) || orders[filter.order](a, b));
}

/** Each tag on these cards with its name, in the order of the alphabet. */
export function tagsOf(faces: Iterable<CardFace>): { value: string; label: string }[] {
  const names = new Map(
    [...faces].flatMap(({ tags, tag_names }) => tags.map((tag, at) => [tag, tag_names[at] ?? tag])),
  );
  return [...names]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, language()));
}
