import { FileAudio, FileDown } from "lucide-preact";
import { Button } from "../../ui";
import { t } from "../../words";
import { saveHtmlBook, useVoices } from "./api";

/** Saves a book as one HTML file, with whatever recordings this shelf may hear. */
export function SaveHtmlBook({ book, title }: { book: string; title: string }) {
  const recorded = Object.keys(useVoices(book)?.pages ?? {}).length > 0;
  return (
    <Button icon={recorded ? FileAudio : FileDown} onClick={() => saveHtmlBook(book, title)}>
      {t(recorded ? "voices-save-with" : "voices-save")}
    </Button>
  );
}
