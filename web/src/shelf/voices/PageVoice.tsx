import { Mic, Square, Trash2, Volume2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Observable } from "../../observable";
import type { BookVoices } from "../../schemas/recordings";
import {
  Button,
  clockText,
  IconButton,
  Sheet,
  Switch,
  stopSpeaking,
  toast,
  toastError,
  useObserved,
} from "../../ui";
import { t } from "../../words";
import { deleteRecordings, setShared, useVoices } from "./api";
import { unsent } from "./state";
import "./voices.css";

/** How long a page with no recording is shown, on the way to one that has. */
const SILENT_PAGE_MS = 4000;

/** One for every page: a phone lets only a player that a tap has started go on by itself. */
const player = new Audio();
const listening = new Observable(false);
let pagesShown = 0;

interface PageVoiceProps {
  book: string;
  /** The ids of the book's pages, in order. */
  pages: string[];
  page: string;
  turn(): void;
}

/** While someone listens, plays this page and then calls `onEnd`. Closing the book stops it. */
function usePlayer(page: string, url: string | undefined, onEnd: () => void): boolean {
  const on = useObserved(listening);
  const end = useRef(onEnd);
  end.current = onEnd;
  useLayoutEffect(() => {
    pagesShown++;
    return () => {
      pagesShown--;
      queueMicrotask(() => pagesShown || listening.set(false));
    };
  }, []);
  useLayoutEffect(() => {
    if (!on) return;
    if (!url) {
      const timer = setTimeout(() => end.current(), SILENT_PAGE_MS);
      return () => clearTimeout(timer);
    }
    stopSpeaking();
    player.src = url;
    player.onended = () => end.current();
    player.play().catch((error: DOMException) => {
      if (error.name === "AbortError") return;
      listening.set(false);
      toast(t("voices-unplayable"), "problem");
    });
    return () => player.pause();
  }, [on, page, url]);
  return on;
}

function Manage(props: { book: string; page: string; voices: BookVoices; onClose(): void }) {
  const { book, page, voices, onClose } = props;
  const deleteButton = (label: string, only?: string) => (
    <Button
      wide
      kind="danger"
      icon={Trash2}
      onClick={async () => (await deleteRecordings(label, [book], only)) && onClose()}
    >
      {label}
    </Button>
  );
  return (
    <Sheet title={t("voices-manage")} onClose={onClose}>
      <Switch
        label={t("voices-share")}
        hint={t("voices-share-hint")}
        value={voices.shared}
        onChange={(shared) => setShared(book, shared).catch(toastError)}
      />
      {voices.pages[page]?.own && deleteButton(t("voices-delete-page"), page)}
      {deleteButton(t("voices-delete"))}
    </Sheet>
  );
}

/** A page's recording. "Listen" plays it, and goes on turning the pages to the last recorded one. */
export function PageVoice({ book, pages, page, turn }: PageVoiceProps) {
  const voices = useVoices(book);
  const [managing, setManaging] = useState(false);
  const waiting = useObserved(unsent).filter((other) => other === book).length;
  const sound = voices?.pages[page];
  const more = pages.slice(pages.indexOf(page) + 1).some((later) => voices?.pages[later]);
  const on = usePlayer(page, sound?.url, () => (more ? turn() : listening.set(false)));
  const own = Object.values(voices?.pages ?? {}).some((each) => each.own);
  if (!(sound || more || own || on || waiting)) return null;
  return (
    <div class="page-voice">
      {(sound || more || on) && (
        <Button kind="primary" icon={on ? Square : Volume2} onClick={() => listening.set(!on)}>
          {t(on ? "voices-stop" : "voices-listen")}
        </Button>
      )}
      {sound && <span>{clockText(sound.seconds)}</span>}
      {own && (
        <IconButton
          kind="plain"
          icon={Mic}
          label={t("voices-manage")}
          onClick={() => setManaging(true)}
        />
      )}
      {waiting > 0 && <small>{t("voices-unsent", { count: waiting })}</small>}
      {managing && voices && (
        <Manage book={book} page={page} voices={voices} onClose={() => setManaging(false)} />
      )}
    </div>
  );
}
