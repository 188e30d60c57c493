import { t } from "../../words";
import { toast } from "../toast";

/** Chrome and its kin hold back a file from plain HTTP, other than text, until told to keep it. */
function mayBeHeldBack({ type }: Blob): boolean {
  return !isSecureContext && /Chrome\//.test(navigator.userAgent) && !type.startsWith("text/plain");
}

/** Saves a file, and says what to tap where the browser will object. */
export function download(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  if (mayBeHeldBack(blob)) toast(t("ui-keep-download"));
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies, and says whether it worked. Call it from a tap: plain HTTP has no clipboard API. */
export function copyText(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement("textarea");
  field.className = "sr-only";
  field.readOnly = true;
  field.value = text;
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  if (copied) toast(t("ui-copied"));
  else toast(t("ui-not-copied"), "problem");
}
