import { Check } from "lucide-preact";
import { useId } from "preact/hooks";
import type { Animal } from "../../../schemas/bedtime";
import { classes } from "../../../ui";
import { ANIMALS, animalName } from "../night";
import { Art, Face } from "../pictures";
import "./start.css";

interface AnimalPickerProps {
  label: string;
  value: Animal | undefined;
  taken?: unknown[];
  /** Faces only, for a row of the lobby. */
  compact?: boolean;
  onChange(animal: Animal): void;
}

export function AnimalPicker({ label, value, taken = [], compact, onChange }: AnimalPickerProps) {
  const name = useId();
  return (
    <fieldset class={classes("bed-picker", compact && "bed-compact")}>
      <legend class={compact ? "sr-only" : undefined}>{label}</legend>
      <div class="bed-animals">
        {ANIMALS.map((animal) => (
          <label key={animal}>
            <input
              class="cover"
              type="radio"
              name={name}
              aria-label={animalName(animal)}
              checked={animal === value}
              disabled={animal !== value && taken.includes(animal)}
              onChange={() => onChange(animal)}
            />
            {compact ? <Face animal={animal} /> : <Art stem={`${animal}-body`} />}
            {animal === value && <Check />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
