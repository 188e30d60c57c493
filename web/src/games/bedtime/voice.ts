// Prompts and news, for a screen reader and for a child who cannot read.
import { useEffect } from "preact/hooks";
import type { BedtimeEvent, BedtimeView } from "../../schemas/bedtime";
import { announce, speak } from "../../ui";
import { say, t } from "../../words";
import { about } from "./night";

export function murmur(text: string, queue = false): void {
  speak(text, { rate: 0.85, volume: 0.7, queue });
}

/** Says a screen's prompt when it appears or changes. `queue` lets the last words finish. */
export function usePrompt(text: string, aloud: boolean, queue = false): void {
  useEffect(() => {
    announce(text);
    if (aloud) murmur(text, queue);
  }, [text, aloud, queue]);
}

/** What happened, where no prompt says it. */
export function newsOf(event: BedtimeEvent, view: BedtimeView): string {
  if (!("seat" in event)) return "";
  const who = about(view, event.seat);
  switch (event.type) {
    case "drew":
      return t(`bedtime-news-${event.fate}`, { ...who, tile: say(event.tile.title) });
    case "gave":
      return t("bedtime-news-gave", { ...who, friend: about(view, event.to).animal });
    case "put_back":
      return t("bedtime-news-put-back");
    case "let_go":
      return t("bedtime-news-let-go", who);
    case "skipped":
      return t("bedtime-news-skipped", who);
    case "tucked":
      return t("bedtime-news-tucked", who);
    default:
      return "";
  }
}
