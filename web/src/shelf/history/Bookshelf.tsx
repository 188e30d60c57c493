import { ChevronDown } from "lucide-preact";
import { useId } from "preact/hooks";
import type { KeepsakeEntry } from "../../schemas/history";
import { Button } from "../../ui";
import { t } from "../../words";
import { Waiting } from "../parts/Findings";
import { dayOf, type Keepsakes, useKeepsakes } from "./api";
import type { Histories } from "./module";
import "./history.css";

const BOOKS_AT_ONCE = 24;
const CLOTHS = ["#3b2f86", "#1f5670", "#6d2f62", "#24584f", "#7a3a36", "#2c4590"];

/** The colour of a book's cover, which it keeps for life. */
export function clothOf({ id }: KeepsakeEntry): string | undefined {
  return CLOTHS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CLOTHS.length];
}

/** The button that shows a list's next page, and why that failed if it did. */
export function ShowMore({ list, label }: { list: Keepsakes; label: string }) {
  if (list.error) return <Waiting on={[list]} />;
  return (
    list.showMore && (
      <Button class="history-more" icon={ChevronDown} disabled={list.stale} onClick={list.showMore}>
        {label}
      </Button>
    )
  );
}

/** Every game's stories as covers, the latest first. */
export function Bookshelf({ histories }: { histories: Histories }) {
  const covers = new Map(histories.map(({ game, CoverPicture }) => [game, CoverPicture]));
  const list = useKeepsakes(
    [...covers.keys()].filter((game) => covers.get(game)),
    BOOKS_AT_ONCE,
  );
  const heading = useId();
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t("history-books")}</h2>
      {!list.value && !list.error && <Waiting on={[list]} />}
      {list.value?.length === 0 && (
        <div class="history-empty">
          <img src="art/bedtime/tile-books.svg" alt="" />
          <p>{t("history-no-books")}</p>
        </div>
      )}
      {!!list.value?.length && (
        <ul class="history-books">
          {list.value.map((entry) => {
            const Picture = covers.get(entry.game);
            return (
              <li key={entry.id}>
                <a
                  class="history-cover"
                  href={`#/shelf/book/${entry.id}`}
                  style={{ "--cloth": clothOf(entry) }}
                >
                  <span class="history-cover-picture">{Picture && <Picture entry={entry} />}</span>
                  <b>{entry.title ?? t(`game-${entry.game}`)}</b> <small>{dayOf(entry)}</small>
                </a>
              </li>
            );
          })}
        </ul>
      )}
      <ShowMore list={list} label={t("history-more-books")} />
    </section>
  );
}
