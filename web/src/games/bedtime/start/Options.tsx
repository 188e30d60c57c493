// The lobby's part: the night's options, and each person's animal.
import { useEffect, useState } from "preact/hooks";
import type { LoadoutProps, OptionsProps } from "../../../game";
import type { Animal, Draw, Greeting, Length } from "../../../schemas/bedtime";
import { Choice, Switch, TextField, toastError } from "../../../ui";
import { t } from "../../../words";
import { LENGTHS } from "../device";
import { animalName } from "../night";
import { Face } from "../pictures";
import { AnimalPicker } from "./AnimalPicker";

const DRAWS: Draw[] = ["lucky_dip", "feel", "whole_bag"];
const GREETINGS: Greeting[] = ["kiss", "wave", "hug"];
const NAME_LENGTH = 40;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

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

export function LengthChoice(setting: Setting<Length>) {
  return (
    <Choice
      {...setting}
      label={t("bedtime-option-length")}
      options={LENGTHS.map((value) => ({ value, label: t(`bedtime-length-${value}`) }))}
    />
  );
}

/** The name that the story uses. `onDone` is called on leaving the field, or on Enter. */
export function ChildField({ value, onChange, onDone }: Setting<string> & { onDone?(): void }) {
  return (
    <TextField
      label={t("bedtime-option-child")}
      hint={t("bedtime-option-child-hint")}
      value={value}
      maxLength={NAME_LENGTH}
      autocapitalize="words"
      enterkeyhint="done"
      disabled={!onChange}
      onChange={(typed) => onChange?.(typed.replace(UNPRINTABLE, ""))}
      onBlur={onDone}
      onKeyDown={({ key }) => key === "Enter" && onDone?.()}
    />
  );
}

/** Sends the name once it is typed, rather than each letter to every phone. */
function TableChild({ value, onChange }: Setting<string>) {
  const [typed, setTyped] = useState(value);
  useEffect(() => setTyped(value), [value]);
  const send = () => typed !== value && onChange?.(typed);
  return <ChildField value={typed} onChange={onChange && setTyped} onDone={send} />;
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
      <LengthChoice
        value={(options.length ?? "usual") as Length}
        onChange={change && ((length) => change({ length }))}
      />
      <TableChild
        value={String(options.child ?? "")}
        onChange={change && ((child) => change({ child }))}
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
