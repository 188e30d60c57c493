import { CircleAlert } from "lucide-preact";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refused } from "../connection/request";
import { Observable, useObserved } from "../observable";
import { t } from "../words";
import { classes } from "./classes";
import { announce } from "./device/announce";
import "./toast.css";

interface Toast {
  text: string;
  tone: "news" | "problem";
}

const MOST_SHOWN = 2;
const shown = new Observable<Toast[]>([]);

/** Shows and announces a line for long enough to read it. It takes no taps. */
export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const added = { text, tone };
  shown.set([...shown.value.filter((other) => other.text !== text), added].slice(-MOST_SHOWN));
  announce(text);
  const readingMs = 2500 + 55 * text.length;
  setTimeout(() => shown.set(shown.value.filter((other) => other !== added)), readingMs);
}

/** Removes the lines on show before their time is up. */
export function clearToasts(): void {
  shown.set([]);
}

/** What to tell a person about anything thrown. */
export function explain(error: unknown): string {
  if (error instanceof Refused) return error.message;
  console.error(error);
  return t("ui-went-wrong");
}

export function toastError(error: unknown): void {
  toast(explain(error), "problem");
}

/** Shows a popover while it has content, above any dialog opened before that content came. */
export function useOnTop(layer: RefObject<HTMLElement | null>, content: { length: number }): void {
  useLayoutEffect(() => {
    layer.current?.togglePopover?.(false);
    if (content.length) layer.current?.togglePopover?.(true);
  }, [content]);
}

export function Toasts() {
  const toasts = useObserved(shown);
  const layer = useRef<HTMLDivElement>(null);
  useOnTop(layer, toasts);
  return (
    <div ref={layer} class="toasts" popover="manual" aria-hidden="true">
      {toasts.map(({ text, tone }) => (
        <p key={text} class={classes("toast", `toast-${tone}`)}>
          {tone === "problem" && <CircleAlert />}
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}
