// People who sat down as an animal, with no name of their own.
import type { PersonView } from "../schemas/tables";
import { t } from "../words";

/** What the table stores as their name, since it is in no language. */
export const ANIMAL_SIGNS = {
  bear: "🐻",
  bunny: "🐰",
  fox: "🦊",
  mouse: "🐭",
  panda: "🐼",
  elephant: "🐘",
  frog: "🐸",
  koala: "🐨",
};

/** A person's own name, or else that of the animal that they have picked, in this language. */
export function shownName({ name, kit }: PersonView): string {
  const unnamed = Object.values(ANIMAL_SIGNS).includes(name);
  return unnamed && kit?.animal ? t(`bedtime-animal-${kit.animal}`) : name;
}
