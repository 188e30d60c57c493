import { ChevronLeft, ChevronRight, Download } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { hasServer } from "../../../connection";
import type { KeptRound } from "../../../schemas/history";
import type { OverPhase } from "../../../schemas/story";
import { savePrinted, usualPaper } from "../../../shelf/history/pdf";
import { shelfHeaders } from "../../../shelf/key";
import { useLoaded } from "../../../shelf/parts/loaded";
import { PageVoice } from "../../../shelf/voices/PageVoice";
import { SaveHtmlBook } from "../../../shelf/voices/SaveHtmlBook";
import { Button, IconButton, Sheet } from "../../../ui";
import { say, t } from "../../../words";
import { CardFace, PileLabel } from "../Card";
import { keyOf, type Story } from "../table";
import "./book.css";

interface BookProps {
  story: Story;
  view: OverPhase;
  page: number;
  setPage(page: number | null): void;
}

async function savePdf({ snapshot, table }: Story): Promise<void> {
  const paper = usualPaper();
  const names = snapshot.people
    .flatMap(({ seat }) => seat ?? [])
    .sort()
    .map((seat) => table.nameOf(seat));
  const response = await table.request(`_page/tables/${snapshot.code}/story/book`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ paper, names }),
  });
  await savePrinted(response, t("story-book-file"));
}

/** The id of this round's book on the device's shelf, if it is there. */
function useKeptBook({ snapshot, table }: Story): string | null {
  async function load(): Promise<KeptRound> {
    const path = `_page/tables/${snapshot.code}/keepsake`;
    return (await table.request(path, { headers: shelfHeaders() })).json();
  }
  return useLoaded(load, snapshot.round).value?.id ?? null;
}

export function Book({ story, view, page, setPage }: BookProps) {
  const pages = view.stories.flat();
  const card = pages[page];
  const kept = useKeptBook(story);
  const turnTo = (next: number) => pages[next] && setPage(next);
  useLayoutEffect(() => {
    function onKey({ key }: KeyboardEvent) {
      if (key === "ArrowLeft") turnTo(page - 1);
      if (key === "ArrowRight") turnTo(page + 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (!card) return null;

  const last = page === pages.length - 1;
  const footer = (
    <>
      <IconButton
        kind="plain"
        icon={ChevronLeft}
        label={t("story-page-before")}
        disabled={!page}
        onClick={() => turnTo(page - 1)}
      />
      {hasServer() && (
        <Button icon={Download} onClick={() => savePdf(story)}>
          {t("story-save-pdf")}
        </Button>
      )}
      <IconButton
        kind="primary"
        icon={ChevronRight}
        label={t("story-page-after")}
        disabled={last}
        onClick={() => turnTo(page + 1)}
      />
    </>
  );
  return (
    <Sheet
      wide
      class="story-book"
      title={t("story-book")}
      onClose={() => setPage(null)}
      footer={footer}
    >
      <div aria-live="polite">
        <article key={page} class="story-page">
          <CardFace face={card.face} />
          <div>
            {card.pile !== "story" && <PileLabel pile={card.pile} />}
            <h3>{say(card.face.title)}</h3>
            <p class="story-page-line" dir="auto">
              {say(card.line ?? card.face.description)}
            </p>
            <p>{t("story-told-by", { name: story.table.nameOf(card.teller) })}</p>
            {last && <p class="story-the-end">{t("story-the-end")}</p>}
            <small>{t("story-page-of", { page: page + 1, pages: pages.length })}</small>
          </div>
        </article>
      </div>
      {kept && (
        <div class="story-voices">
          <PageVoice
            book={kept}
            pages={pages.map(keyOf)}
            page={keyOf(card)}
            turn={() => turnTo(page + 1)}
          />
          <SaveHtmlBook book={kept} title={t("story-book")} />
        </div>
      )}
    </Sheet>
  );
}
