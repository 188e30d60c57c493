// Saving a book that the server prints.
import { download, toast } from "../../ui";
import { say } from "../../words";

const LETTER_PAPER = /-(US|CA|MX|PH)\b/i;

/** The paper that printers take where this browser's owner lives. */
export function usualPaper(): "letter" | "a4" {
  return LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
}

/** Downloads a printed answer, and passes on its warnings. */
export async function savePrinted(response: Response, name: string): Promise<void> {
  download(await response.blob(), name);
  const warnings = JSON.parse(response.headers.get("Nightstand-Warnings") ?? "[]");
  for (const warning of warnings) toast(say(warning), "problem");
}
