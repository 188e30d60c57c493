import { ChevronLeft, ChevronRight, Download, Trash2, Volume2 } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { hasServer } from "../../connection";
import { gameNames } from "../../modules";
import { go } from "../../route";
import type { KeepsakeView, Storybook, StoryPage } from "../../schemas/history";
import { Button, canSpeak, classes, IconButton, Screen, speak, stopSpeaking } from "../../ui";
import { t } from "../../words";
import { call, callJson, useShelfChanges } from "../api";
import { Waiting } from "../parts/Findings";
import { fileName } from "../parts/files";
import { useLoaded } from "../parts/loaded";
import { dayOf, deleteKeepsake } from "./api";
import { clothOf } from "./Bookshelf";
import { CaptionButton } from "./Caption";
import { useReaderExtras } from "./module";
import { savePrinted, usualPaper } from "./pdf";
import "./reader.css";

function Cover({ keepsake, book }: { keepsake: KeepsakeView; book: Storybook }) {
  return (
    <article class="reader-cover" style={{ "--cloth": clothOf(keepsake) }}>
      <div class={classes("reader-figures", book.cover_is_cards && "reader-fan")}>
        {book.cover.map((layers, index) => (
          <span key={index} style={{ "--place": index - (book.cover.length - 1) / 2 }}>
            {layers.map((layer) => (
              <img key={layer} src={layer} alt="" />
            ))}
          </span>
        ))}
      </div>
      <h2>{book.title}</h2>
      <p>{book.subtitle}</p>
      <small>{dayOf(keepsake)}</small>
    </article>
  );
}

function Page({ page, ending }: { page: StoryPage; ending: string | null }) {
  return (
    <article class="reader-page">
      <div class="reader-picture">
        <img src={page.picture} alt="" />
      </div>
      <div class="reader-words">
        {page.chapter && <small>{page.chapter}</small>}
        {page.heading && <h2>{page.heading}</h2>}
        {page.text && <p>{page.text}</p>}
        {page.caption && (
          <p class={classes(page.text && "reader-caption")} dir="auto">
            {page.caption}
          </p>
        )}
        {page.teller && <small>{page.teller}</small>}
        {ending !== null && <b class="reader-end">{t("story-the-end")}</b>}
        {ending && <small>{ending}</small>}
      </div>
    </article>
  );
}

/** Turns pages by the arrow keys, unless a sheet or a control has them. */
function useArrowKeys(turn: (by: number) => void): void {
  useLayoutEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent) {
      const busy = target instanceof Element && target.closest("dialog, input, audio");
      if (busy || altKey || metaKey) return;
      if (key === "ArrowLeft") turn(-1);
      if (key === "ArrowRight") turn(1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

interface ReaderProps {
  id: string;
  /** 0 is the cover, and n is the book's nth page. */
  place: number;
  /** The game from whose box it was opened. */
  from?: string;
}

/** A kept story, page by page. The place is in the address, so a reload keeps it. */
export function Reader({ id, place: wanted, from = "" }: ReaderProps) {
  const loaded = useLoaded(
    () => callJson<KeepsakeView>(`shelf/history/${id}`),
    id,
    useShelfChanges(),
  );
  const extras = useReaderExtras();
  const keepsake = loaded.value;
  const book = keepsake?.book;
  const pages = book?.pages ?? [];
  const place = Math.max(0, Math.min(Math.floor(wanted), pages.length));
  const page = pages[place - 1];
  const back = gameNames().includes(from) ? `g/${from}` : "shelf";

  function turn(by: number) {
    const next = place + by;
    if (book && next >= 0 && next <= pages.length) {
      go(`shelf/book/${id}/${next}/${from}`, { replace: true });
    }
  }
  useArrowKeys(turn);
  useEffect(() => {
    const next = pages[place];
    if (next) new Image().src = next.picture;
    return stopSpeaking;
  }, [place, !book]);

  if (!keepsake || !extras) {
    return (
      <Screen title={t("history-books")} back={`#/${back}`}>
        <Waiting on={[loaded]} />
      </Screen>
    );
  }

  const title = book?.title ?? t(`game-${keepsake.game}`);
  const savePdf = async () =>
    savePrinted(
      await call(`shelf/history/${id}/book?paper=${usualPaper()}`),
      fileName(title, "pdf"),
    );
  const remove = async () => {
    if (await deleteKeepsake(keepsake, t("history-delete-book", { title }))) {
      go(back, { replace: true });
    }
  };
  const words = page && [page.text, page.caption].filter(Boolean).join(" ");
  return (
    <Screen class="reader" title={title} back={`#/${back}`}>
      <div class="reader-book" aria-live="polite">
        {!book && <p class="panel">{t("history-no-pages")}</p>}
        {book && !page && <Cover keepsake={keepsake} book={book} />}
        {book && page && (
          <Page key={page.id} page={page} ending={place === pages.length ? book.ending : null} />
        )}
      </div>
      <div class="reader-tools">
        {page &&
          extras.map(
            ({ Page: Extra }, index) =>
              Extra && <Extra key={index} keepsake={keepsake} page={page} turn={() => turn(1)} />,
          )}
        {words && canSpeak() && (
          <Button
            kind="quiet"
            size="small"
            icon={Volume2}
            onClick={() => speak(words, { rate: 0.85 })}
          >
            {t("history-read-aloud")}
          </Button>
        )}
        {page && <CaptionButton key={page.id} id={id} page={page} />}
      </div>
      {book && (
        <div class="reader-turning">
          <IconButton
            kind="plain"
            icon={ChevronLeft}
            label={t("story-page-before")}
            disabled={!place}
            onClick={() => turn(-1)}
          />
          <span class="soft">
            {page ? t("story-page-of", { page: place, pages: pages.length }) : t("history-cover")}
          </span>
          <IconButton
            kind="primary"
            icon={ChevronRight}
            label={t("story-page-after")}
            disabled={place === pages.length}
            onClick={() => turn(1)}
          />
        </div>
      )}
      <div class="reader-tools">
        {book && hasServer() && (
          <Button icon={Download} onClick={savePdf}>
            {t("story-save-pdf")}
          </Button>
        )}
        {book &&
          extras.map(
            ({ Actions }, index) => Actions && <Actions key={index} keepsake={keepsake} />,
          )}
        <Button icon={Trash2} onClick={remove}>
          {t("history-delete")}
        </Button>
      </div>
    </Screen>
  );
}
