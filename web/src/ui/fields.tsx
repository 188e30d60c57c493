import { Check, ChevronDown, CircleAlert, type LucideIcon, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./Button";
import { classes } from "./classes";
import "./fields.css";

interface Setting<T> {
  label: string;
  hint?: string;
  value: T;
  /** Null shows the value without letting it change. */
  onChange: ((value: T) => void) | null;
}

export function Switch({ label, hint, value, onChange }: Setting<boolean>) {
  const id = useId();
  return (
    <button
      type="button"
      class="setting switch"
      role="switch"
      aria-checked={value}
      aria-disabled={!onChange || undefined}
      aria-labelledby={id}
      aria-describedby={hint && `${id}-hint`}
      onClick={() => onChange?.(!value)}
    >
      <span class="setting-text">
        <b id={id}>{label}</b>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
      <span class="switch-track">
        <span class="switch-knob">{value && <Check />}</span>
      </span>
    </button>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  icon?: LucideIcon;
  lang?: string;
}

type ChoiceProps<T> = Setting<T> & { options: Option<T>[]; hideLabel?: boolean };

/** A few options side by side. */
export function Choice<T>({ label, hint, value, onChange, options, hideLabel }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field" disabled={!onChange}>
      <legend class={hideLabel ? "sr-only" : "field-label"}>{label}</legend>
      <div class="choice">
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.label} lang={option.lang}>
            <input
              class="cover"
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange?.(option.value)}
            />
            {Icon && <Icon />}
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

/** One of many options, in the device's own picker. */
export function Select<T>({ label, hint, value, onChange, options, hideLabel }: ChoiceProps<T>) {
  return (
    <Field label={label} hint={hint} hideLabel={hideLabel}>
      {(described) => (
        <span class="select">
          <select
            {...described}
            disabled={!onChange}
            value={options.findIndex((option) => option.value === value)}
            onChange={({ currentTarget }) => {
              const option = options[currentTarget.selectedIndex];
              if (option) onChange?.(option.value);
            }}
          >
            {options.map((option, index) => (
              <option key={option.label} value={index}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown />
        </span>
      )}
    </Field>
  );
}

interface StepperProps extends Setting<number> {
  min: number;
  max: number;
  step?: number;
  format?(value: number): string;
}

export function Stepper(props: StepperProps) {
  const { label, hint, value, onChange, min, max, step = 1, format = String } = props;
  const stepButton = (icon: LucideIcon, id: string, next: number) =>
    onChange && (
      <IconButton
        kind="plain"
        icon={icon}
        label={t(id, { label })}
        disabled={next === value}
        onClick={() => void onChange(next)}
      />
    );
  return (
    <div class="setting stepper">
      <span class="setting-text">
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <span class="stepper-controls">
        {stepButton(Minus, "ui-less", Math.max(min, value - step))}
        <output aria-label={label}>{format(value)}</output>
        {stepButton(Plus, "ui-more", Math.min(max, value + step))}
      </span>
    </div>
  );
}

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
  class?: string;
}

interface Described {
  id: string;
  class: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

function Field(props: Labelled & { children(described: Described): ComponentChildren }) {
  const { label, hideLabel, hint, error } = props;
  const id = useId();
  const note = `${id}-note`;
  return (
    <div class={classes("field", props.class)}>
      <label for={id} class={hideLabel ? "sr-only" : "field-label"}>
        {label}
      </label>
      {props.children({
        id,
        class: "input",
        "aria-describedby": error || hint ? note : undefined,
        "aria-invalid": error ? true : undefined,
      })}
      {error ? (
        <p key="error" id={note} class="field-error" role="alert">
          <CircleAlert />
          <span>{error}</span>
        </p>
      ) : (
        hint && <small id={note}>{hint}</small>
      )}
    </div>
  );
}

type TextProps<Tag extends "input" | "textarea"> = Labelled &
  Omit<ComponentProps<Tag>, keyof Labelled | "value" | "onChange"> & {
    value: string;
    /** Called at each keystroke. */
    onChange(value: string): void;
  };

export function TextField(props: TextProps<"input">) {
  const { label, hideLabel, hint, error, class: extra, onChange, ...native } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, class: extra }}>
      {(described) => (
        <input
          autocomplete="off"
          {...(native as ComponentProps<"input">)}
          {...described}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextArea(props: TextProps<"textarea">) {
  const { label, hideLabel, hint, error, class: extra, onChange, ...native } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, class: extra }}>
      {(described) => (
        <textarea
          {...native}
          {...described}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
