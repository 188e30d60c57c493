import {
  ArrowRight,
  BedDouble,
  BookOpenText,
  MessagesSquare,
  Plus,
  Star,
  WifiOff,
} from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { BedtimeView, BookPage, Book as BookView } from "../../../schemas/bedtime";
import { classes, playSound, useBack, useObserved } from "../../../ui";
import { say, t } from "../../../words";
import { showOpenings } from "../device";
import { about, animalAt, type Night, offered } from "../night";
import { Art, Face, Figure, Tile } from "../pictures";
import { playTile, SOUNDS } from "../sounds";
import { Tap } from "../Tap";
import { usePrompt } from "../voice";
import { Caption } from "./Caption";
import "./book.css";

interface BookProps {
  night: Night;
  book: BookView;
}

export function Book({ night, book }: BookProps) {
  // The book is the whole table's, so Back cannot close it, and must not leave it.
  useBack();
  const page = book.pages[book.page];
  if (!page) return null;
  return (
    <div class="bed-book">
      <Page key={book.page} night={night} book={book} page={page} />
      <Turning night={night} book={book} />
    </div>
  );
}

function Page({ night, book, page }: BookProps & { page: BookPage }) {
  const { view } = night;
  const openings = useObserved(showOpenings);
  const teller = about(view, page.teller);
  // Amid a story that people invent, a bot tells its picture and leaves the plot to them.
  const lines = book.narrated ? page.lines : page.lines.slice(0, Number(night.isBot(page.teller)));
  const told = lines.map(say).join(" ");
  const cheer = !page.tile && view.winner !== null ? t("bedtime-cheer", teller) : "";
  const invitation = page.tile
    ? t("bedtime-prompt-tell", { ...teller, tile: say(page.tile.title) })
    : t("bedtime-prompt-begin", teller);
  const away = night.isAway(page.teller) ? t("bedtime-teller-away", teller) : "";
  usePrompt(`${cheer} ${told || away || invitation}`.trim(), night.speaksFor(page.teller));
  useEffect(() => {
    playSound(cheer ? SOUNDS.cheer : SOUNDS.page);
    if (page.tile) playTile(page.tile, view.greeting);
  }, []);
  return (
    <>
      <div class="bed-plate">{page.tile ? <Tile tile={page.tile} /> : <Cover view={view} />}</div>
      <Caption
        face={<Face animal={animalAt(view, page.teller)} label={t("bedtime-teller", teller)} />}
      >
        {away && (
          <p class="bed-absent">
            <WifiOff /> {away}
          </p>
        )}
        {book.narrated && !page.tile && <h3>{say(book.title)}</h3>}
        {told ? <p>{told}</p> : openings && <p class="bed-opening">{say(page.opening)}</p>}
      </Caption>
    </>
  );
}

function Cover({ view }: { view: BedtimeView }) {
  return (
    <div class="bed-cover" role="img" aria-label={t("bedtime-cover")}>
      {view.sleepers.map((sleeper, seat) => (
        <span key={sleeper.animal} class={classes(seat === view.winner && "bed-cheered")}>
          {seat === view.winner && (
            <span class="bed-stars">
              <Star />
              <Star />
              <Star />
            </span>
          )}
          <Figure {...sleeper} />
        </span>
      ))}
    </div>
  );
}

function Turning({ night: { offers, resting, play }, book }: BookProps) {
  const next = offered(offers, { type: "tell" }) ?? offered(offers, { type: "turn_page" });
  const oneMore = offered(offers, { type: "one_more" });
  const narrate = offered(offers, { type: book.narrated ? "tell_ourselves" : "tell_for_us" });
  const narrateLabel = t(book.narrated ? "bedtime-tell-ourselves" : "bedtime-tell-for-us");
  // A told story has its ending still to come.
  const last = book.page === book.pages.length - 1 && !book.narrated;
  return (
    <div class="bed-turning">
      {narrate && (
        <Tap
          class="bed-labelled bed-narrate"
          label={narrateLabel}
          resting={resting}
          onTap={() => play(narrate)}
        >
          {book.narrated ? <MessagesSquare /> : <BookOpenText />}
          <span>{narrateLabel}</span>
        </Tap>
      )}
      {oneMore && (
        <Tap
          class="bed-labelled bed-one-more"
          label={t("bedtime-one-more")}
          resting={resting}
          onTap={() => play(oneMore)}
        >
          <span class="bed-more">
            <Art stem="bag" />
            <Plus />
          </span>
          <span>{t("bedtime-one-more")}</span>
        </Tap>
      )}
      {next && (
        <Tap
          main
          class="bed-round bed-next"
          label={t(last ? "bedtime-to-bed" : "bedtime-next-page")}
          resting={resting}
          onTap={() => play(next)}
        >
          {last ? <BedDouble /> : <ArrowRight />}
        </Tap>
      )}
    </div>
  );
}
