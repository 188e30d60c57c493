import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { toastError } from "./toast";
import "./button.css";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  wide?: boolean;
  icon?: LucideIcon;
  class?: string;
  children?: ComponentChildren;
}

type Native = Omit<ComponentProps<"button">, keyof Look | "onClick" | "disabled">;

export interface ButtonProps extends Look, Native {
  /** It keeps its focus while disabled. */
  disabled?: boolean;
  /** While a returned promise is pending, taps are ignored. If it fails, a toast says why. */
  onClick?(event: MouseEvent): unknown;
}

function lookOf({ kind = "plain", size, wide, class: extra }: Look): string {
  return classes(
    "button",
    `button-${kind}`,
    size && `button-${size}`,
    wide && "button-wide",
    extra,
  );
}

/** Runs one task at a time, and tells whether one is running. */
export function useTask(): [boolean, (task: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  function run(task: () => unknown) {
    if (running.current) return;
    const result = task();
    if (!(result instanceof Promise)) return;
    running.current = true;
    setBusy(true);
    result.catch(toastError).finally(() => {
      running.current = false;
      setBusy(false);
    });
  }
  return [busy, run];
}

export function Button(props: ButtonProps) {
  const { kind, size, wide, icon: Icon, disabled, onClick, children, ...native } = props;
  const [busy, run] = useTask();
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      {...native}
      class={lookOf(props)}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : run(() => onClick?.(event)))}
    >
      {Icon && <Icon />}
      {children != null && <span>{children}</span>}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { icon: LucideIcon; label: string }) {
  const look = classes("button-round", props.class);
  return <Button kind="quiet" {...props} class={look} aria-label={label} title={label} />;
}

export function LinkButton(props: Look & { href: string; label?: string }) {
  const { icon: Icon, href, label, children } = props;
  return (
    <a href={href} class={classes(lookOf(props), !children && "button-round")} aria-label={label}>
      {Icon && <Icon />}
      {children && <span>{children}</span>}
    </a>
  );
}

interface FileButtonProps extends Look {
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): unknown;
}

export function FileButton(props: FileButtonProps) {
  const { icon: Icon, accept, multiple, onFiles, children } = props;
  const [busy, run] = useTask();
  return (
    <label class={lookOf(props)} aria-busy={busy || undefined}>
      {Icon && <Icon />}
      <span>{children}</span>
      <input
        class="cover"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // The same file, picked again after a fix, must count as a change.
          input.value = "";
          if (files.length) run(() => onFiles(files));
        }}
      />
    </label>
  );
}
