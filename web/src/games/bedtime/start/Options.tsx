// The lobby's part: the night's options, and each person's animal.
import type { LoadoutProps, OptionsProps } from "../../../game";
import type { Animal, Draw, Greeting } from "../../../schemas/bedtime";
import { Choice, Switch, toastError } from "../../../ui";
import { t } from "../../../words";
import { animalName } from "../night";
import { Face } from "../pictures";
import { AnimalPicker } from "./AnimalPicker";

const DRAWS: Draw[] = ["lucky_dip", "feel", "whole_bag"];
const GREETINGS: Greeting[] = ["kiss", "wave", "hug"];

interface Setting<T> {
  value: T;
  onChange: ((value: T) => void) | null;
}

export function DrawChoice({ draws = DRAWS, ...setting }: Setting<Draw> & { draws?: Draw[] }) {
  return (
    <Choice
      {...setting}
      label={t("bedtime-option-draw")}
      hint={t(`bedtime-hint-${setting.value}`)}
      options={draws.map((value) => ({ value, label: t(`bedtime-draw-${value}`) }))}
    />
  );
}

export function GreetingChoice(setting: Setting<Greeting>) {
  return (
    <Choice
      {...setting}
      label={t("bedtime-option-greeting")}
      options={GREETINGS.map((value) => ({ value, label: t(`bedtime-tile-${value}`) }))}
    />
  );
}

export function Options({ snapshot: { options }, change }: OptionsProps) {
  return (
    <>
      <DrawChoice value={options.draw as Draw} onChange={change && ((draw) => change({ draw }))} />
      <GreetingChoice
        value={options.greeting as Greeting}
        onChange={change && ((greeting) => change({ greeting }))}
      />
      <Switch
        label={t("bedtime-option-short")}
        hint={t("bedtime-option-short-hint")}
        value={Boolean(options.short_night)}
        onChange={change && ((short_night) => change({ short_night }))}
      />
    </>
  );
}

export function Loadout({ snapshot, person, bring }: LoadoutProps) {
  const animal = person.kit?.animal as Animal | undefined;
  if (!bring) {
    return animal ? (
      <span class="bed-kit">
        <Face animal={animal} />
        {animalName(animal)}
      </span>
    ) : null;
  }
  const others = snapshot.people.filter(({ id, seat }) => id !== person.id && seat !== null);
  return (
    <AnimalPicker
      compact
      label={t("bedtime-pick-animal")}
      value={animal}
      taken={others.map(({ kit }) => kit?.animal)}
      onChange={(picked) => bring(picked).catch(toastError)}
    />
  );
}
