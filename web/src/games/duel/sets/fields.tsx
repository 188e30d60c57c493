import { Minus, Plus, X } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { Chip } from "../../../shelf/parts/Chips";
import { IconButton, Select } from "../../../ui";
import { t } from "../../../words";

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Stepped for small numbers, and typed for large ones. */
export function NumberField({ label, value, min, max, onChange }: NumberProps) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const set = (number: number) => onChange(Math.min(max, Math.max(min, number)));
  const step = (by: number) => () => {
    setTyped(undefined);
    set(value + by);
  };
  return (
    <div class="field">
      <label for={id} class="field-label">
        {label}
      </label>
      <div class="shop-number">
        <IconButton
          kind="plain"
          icon={Minus}
          label={t("ui-less", { label })}
          disabled={value <= min}
          onClick={step(-1)}
        />
        <input
          id={id}
          class="input"
          inputMode="numeric"
          autocomplete="off"
          value={typed ?? value}
          onFocus={(event) => event.currentTarget.select()}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget: { value: text } }) => {
            setTyped(text);
            if (/^-?\d+$/.test(text)) set(Number(text));
          }}
        />
        <IconButton
          kind="plain"
          icon={Plus}
          label={t("ui-more", { label })}
          disabled={value >= max}
          onClick={step(1)}
        />
      </div>
    </div>
  );
}

interface SeveralProps {
  label: string;
  /** What the picker says while nothing is picked. */
  none: string;
  options: Chip[];
  picked: string[];
  most: number;
  onChange(picked: string[]): void;
}

/** A few from a long list. */
export function Several({ label, none, options, picked, most, onChange }: SeveralProps) {
  const rest = picked.length < most ? options.filter(({ value }) => !picked.includes(value)) : [];
  const nameOf = (value: string) => options.find((one) => one.value === value)?.label ?? value;
  return (
    <div class="field">
      <Select
        // Drawn anew after each pick, so that it shows its first line again.
        key={picked.length}
        label={label}
        options={[{ value: "", label: picked.length ? t("shop-or-another") : none }, ...rest]}
        value=""
        onChange={(value) => value && onChange([...picked, value])}
      />
      {picked.length > 0 && (
        <div class="shop-chips">
          {picked.map((value) => (
            <button
              key={value}
              type="button"
              class="shop-chip"
              aria-label={t("shop-take-off", { name: nameOf(value) })}
              onClick={() => onChange(picked.filter((other) => other !== value))}
            >
              {nameOf(value)}
              <X />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
