import { ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../connection";
import { publicSnapshot } from "../connection/api";
import { forgetTable, keptTables } from "../connection/kept";
import type { Snapshot } from "../shapes/tables";
import { namesOf } from "../table/people";
import { Button } from "../ui";
import { list, t } from "../words";

const SHOWN_AT_FIRST = 2;

async function lookAt(code: string): Promise<Snapshot | null> {
  try {
    // With a token, merely looking would tell the table that this person is back.
    return await publicSnapshot(code);
  } catch (error) {
    if (error instanceof Refused && error.status === 404) forgetTable(code);
    return null;
  }
}

/** This device's tables that are still waiting or being played. */
export function Unfinished() {
  const [tables, setTables] = useState<Snapshot[]>([]);
  const [all, setAll] = useState(false);
  useEffect(() => {
    void Promise.all(keptTables().map(({ code }) => lookAt(code))).then((found) =>
      setTables(found.flatMap((table) => (table && table.status !== "over" ? table : []))),
    );
  }, []);
  if (!tables.length) return null;
  const shown = all ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{t("home-unfinished")}</h2>
      <ul class="unfinished-list">
        {shown.map(({ code, game, people }) => (
          <li key={code}>
            <a href={`#/t/${code}`}>
              <img src={`art/ui/box-${game}.svg`} alt="" />
              <span>
                <b>{t(`game-${game}`)}</b>
                <small>
                  {[code, list([...namesOf(people).values()])].filter(Boolean).join(" · ")}
                </small>
              </span>
              <ChevronRight />
            </a>
          </li>
        ))}
      </ul>
      {shown.length < tables.length && (
        <Button kind="quiet" size="small" onClick={() => setAll(true)}>
          {t("home-unfinished-more", { count: tables.length - shown.length })}
        </Button>
      )}
    </section>
  );
}
