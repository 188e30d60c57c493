import { Undo2, WifiOff, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../connection";
import { publicSnapshot } from "../../connection/api";
import { forgetTable, keptTables } from "../../connection/kept";
import { noteStatus, setDismissed, type Visit, visitTo } from "../../connection/visits";
import type { Snapshot } from "../../schemas/tables";
import { namesOf } from "../../table/people/people";
import { announce, Button, IconButton } from "../../ui";
import { language, list, t } from "../../words";
import "./unfinished.css";

const SHOWN_AT_FIRST = 2;
const RETRY_MS = 2000;

interface Row {
  code: string;
  visit: Visit;
  /** Missing while the server does not answer. */
  table?: Snapshot;
}

async function lookAt(code: string): Promise<Row[]> {
  try {
    // With a token, merely looking would tell the table that this person is back.
    const table = await publicSnapshot(code);
    noteStatus(table);
    return [{ code, visit: visitTo(code), table }];
  } catch (error) {
    if (!(error instanceof Refused && error.status === 404))
      return [{ code, visit: visitTo(code) }];
    forgetTable(code);
    return [];
  }
}

/** This device's unfinished tables. Those that get no answer are asked for until they do. */
function useRows(): Row[] {
  const [rows, setRows] = useState<Row[]>([]);
  useEffect(() => {
    let timer = 0;
    let gone = false;
    async function load(wanted: Omit<Row, "visit">[]) {
      const asked = wanted.map((row) => (row.table ? [row as Row] : lookAt(row.code)));
      const found = (await Promise.all(asked)).flat();
      if (gone) return;
      setRows(found.filter(({ visit, table }) => visit.status !== "over" && !table?.tournament));
      if (found.some(({ table }) => !table)) timer = window.setTimeout(load, RETRY_MS, found);
    }
    void load(keptTables().filter(({ code }) => !visitTo(code).dismissed));
    return () => {
      gone = true;
      clearTimeout(timer);
    };
  }, []);
  return rows;
}

/** The time if it was today, and otherwise the day. */
function dateText(at: number): string {
  const date = new Date(at);
  if (date.toDateString() !== new Date().toDateString()) {
    return date.toLocaleDateString(language(), { dateStyle: "medium" });
  }
  const time = date.toLocaleTimeString(language(), { timeStyle: "short" });
  return t("home-unfinished-today", { time });
}

function progressText({ status, moves }: Snapshot): string {
  return status === "lobby" ? t("home-unfinished-lobby") : t("home-unfinished-moves", { moves });
}

function TableRow({ row: { code, visit, table }, dismiss }: { row: Row; dismiss(): void }) {
  const game = table?.game ?? visit.game;
  const names = list([...namesOf(table?.people ?? []).values()]);
  const details = [visit.at && dateText(visit.at), table && progressText(table)].filter(Boolean);
  return (
    <li>
      <img src={game ? `art/ui/box-${game}.svg` : "art/ui/nightstand.svg"} alt="" />
      <div>
        <a href={`#/t/${code}`} aria-describedby={`unfinished-${code}`}>
          <b>{game ? t(`game-${game}`) : t("join-table", { code })}</b>
          {game && <small>{[code, names].filter(Boolean).join(" · ")}</small>}
        </a>
        <small id={`unfinished-${code}`}>{details.join(" · ")}</small>
      </div>
      <IconButton icon={X} label={t("home-unfinished-dismiss", { code })} onClick={dismiss} />
    </li>
  );
}

/** This device's tables that are still waiting or being played. */
export function Unfinished() {
  const found = useRows();
  const [all, setAll] = useState(false);
  const [dismissed, setAllDismissed] = useState<string[]>([]);
  const rows = found.filter(({ code }) => !dismissed.includes(code));
  const away = rows.some(({ table }) => !table);
  useEffect(() => void (away && announce(t("home-unfinished-away"))), [away]);
  if (!found.length) return null;
  const shown = all ? rows : rows.slice(0, SHOWN_AT_FIRST);
  const latest = dismissed.at(-1);

  function dismiss(code: string) {
    setDismissed(code, true);
    setAllDismissed([...dismissed, code]);
  }

  function undo(code: string) {
    setDismissed(code, false);
    setAllDismissed(dismissed.slice(0, -1));
  }

  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{t("home-unfinished")}</h2>
      {away && (
        <p class="unfinished-away">
          <WifiOff />
          <span>{t("home-unfinished-away")}</span>
        </p>
      )}
      <ul class="unfinished-list">
        {shown.map((row) => (
          <TableRow key={row.code} row={row} dismiss={() => dismiss(row.code)} />
        ))}
      </ul>
      {shown.length < rows.length && (
        <Button kind="quiet" size="small" onClick={() => setAll(true)}>
          {t("home-unfinished-more", { count: rows.length - shown.length })}
        </Button>
      )}
      {latest && (
        <Button kind="quiet" size="small" icon={Undo2} onClick={() => undo(latest)}>
          {t("home-unfinished-undo", { code: latest })}
        </Button>
      )}
    </section>
  );
}
