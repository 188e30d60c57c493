// Everyone's books. Each is read at its finished table, which shows only what any watcher may see.
import { ArrowLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { OnwardContext, TableTitle } from "../../table/Onward";
import { Table } from "../../table/Table";
import { Button, seatColour, useBack } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";
import { TeamBadge, teamName } from "./names";

interface Book {
  team: number;
  round: number;
  table: string;
}

/** The book that this screen has open. A new round shuts it. */
export function useReading({ view }: Entry): [Book | null, (book: Book | null) => void] {
  const [open, setOpen] = useState<{ book: Book | null; during: number }>();
  const read = (book: Book | null) => setOpen({ book, during: view.round });
  return [open?.during === view.round ? open.book : null, read];
}

export function Reading({ book, onClose }: { book: Book; onClose(): void }) {
  useBack(onClose);
  const back = (
    <Button size="large" icon={ArrowLeft} onClick={onClose}>
      {t("teams-scoreboard")}
    </Button>
  );
  return (
    <OnwardContext.Provider value={back}>
      <TableTitle.Provider value={teamName(book.team)}>
        <Table code={book.table} watching />
      </TableTitle.Provider>
    </OnwardContext.Provider>
  );
}

/** The latest round's first. A team has none until it has played to the end. */
export function Books({ entry: { view }, read }: { entry: Entry; read(book: Book): void }) {
  const books = view.teams
    .flatMap(({ team, rounds }) =>
      rounds.flatMap(({ round, table, decided }) =>
        decided === "played" && table ? [{ team, round, table }] : [],
      ),
    )
    .sort((one, other) => other.round - one.round);
  return (
    <section class="panel stack teams-books" aria-labelledby="teams-books">
      <h2 id="teams-books">{t("teams-books")}</h2>
      {!books.length && <p class="soft">{t("teams-no-books")}</p>}
      <div>
        {books.map((book) => (
          <button
            key={book.table}
            type="button"
            style={{ "--cover": seatColour(book.team) }}
            onClick={() => read(book)}
          >
            <TeamBadge team={book.team} size="2.75em" />
            <b>{teamName(book.team)}</b> <small>{t("teams-round", { round: book.round })}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
