import { Check, type LucideIcon } from "lucide-preact";
import "./parts.css";

export interface Chip {
  value: string;
  label: string;
  icon?: LucideIcon;
}

interface ChipsProps {
  label: string;
  hideLabel?: boolean;
  /** One line that scrolls sideways. */
  strip?: boolean;
  chips: Chip[];
  picked: string[];
  onChange(picked: string[]): void;
}

export function Chips({ label, hideLabel, strip, chips, picked, onChange }: ChipsProps) {
  const toggle = (value: string) =>
    onChange(picked.includes(value) ? picked.filter((one) => one !== value) : [...picked, value]);
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "sr-only" : "field-label"}>{label}</legend>
      <div class={strip ? "shop-chips shop-strip" : "shop-chips"}>
        {chips.map(({ value, label: name, icon: Icon }) => (
          <label key={value} class="shop-chip">
            <input
              class="cover"
              type="checkbox"
              checked={picked.includes(value)}
              onChange={() => toggle(value)}
            />
            {picked.includes(value) ? <Check /> : Icon && <Icon />}
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
