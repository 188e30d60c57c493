import { ChevronDown, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Observable, useObserved } from "../observable";
import { t } from "../words";
import { Button, IconButton } from "./Button";
import { classes } from "./classes";
import { useBack } from "./device/back";
import { useMoreBelow } from "./scrolling";
import "./sheet.css";

interface SheetProps {
  title: string;
  /** Called on Back, Escape, the cross or a tap outside. Without it, the sheet must be answered. */
  onClose?: (() => void) | null;
  /** Stays in sight under the scrolling body. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal that is open for as long as it is drawn: a bottom sheet on a phone. */
export function Sheet({ title, onClose, footer, wide, class: extra, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  const body = useRef<HTMLDivElement>(null);
  const more = useMoreBelow(body);
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>("[autofocus]") ?? element?.querySelector("h2"))?.focus();
    // Closing before removal gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `cancel`
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "sheet-wide", extra)}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker's `cancel` bubbles up here too.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // A second Escape closes a dialog whatever the page says.
      onClose={({ currentTarget: element }) => element.isConnected && element.showModal()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && onClose?.()}
    >
      <div class="sheet-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <IconButton icon={X} label={t("ui-close")} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      <div class="sheet-more">{more && <ChevronDown />}</div>
      {footer && <div class="sheet-foot">{footer}</div>}
      <div class="announcer sr-only" aria-live="polite" />
    </dialog>
  );
}

interface Question {
  title: string;
  text?: string;
  yes: string;
  no?: string;
  danger?: boolean;
}

const asked = new Observable<(Question & { answer(yes: boolean): void }) | null>(null);

/** Asks for a written confirmation. */
export function ask(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    function answer(yes: boolean) {
      asked.set(null);
      resolve(yes);
    }
    asked.set({ ...question, answer });
  });
}

/** Closes the question that `ask` has open, if any, with a no. */
export function dismissQuestion(): void {
  asked.value?.answer(false);
}

export function Questions() {
  const question = useObserved(asked);
  if (!question) return null;
  const { title, text, yes, no, danger, answer } = question;
  const footer = (
    <>
      <Button onClick={() => answer(false)}>{no ?? t("ui-cancel")}</Button>
      <Button kind={danger ? "danger" : "primary"} onClick={() => answer(true)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={() => answer(false)} footer={footer}>
      {text && <p>{text}</p>}
    </Sheet>
  );
}
