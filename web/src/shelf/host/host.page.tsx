import { Download, Tv } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Refused } from "../../connection";
import type { PageProps } from "../../game";
import { go } from "../../route";
import type { HostView, LiveTable } from "../../schemas/host";
import { Button, download, LinkButton, Loading, Screen } from "../../ui";
import { Notice } from "../../ui/Notice";
import { list, t } from "../../words";
import { Waiting } from "../parts/Findings";
import { datedFileName } from "../parts/files";
import { useLoaded } from "../parts/loaded";
import { callAsHost, hostKey, keepHostKey } from "./key";
import { changedText, Shelves } from "./Shelves";
import "./host.css";

const REFRESH_MS = 10_000;

function Tables({ tables }: { tables: LiveTable[] }) {
  return (
    <section class="panel stack" aria-labelledby="host-tables">
      <h2 id="host-tables">{t("host-tables")}</h2>
      {!tables.length && <p class="soft">{t("host-tables-none")}</p>}
      <ul class="host-rows">
        {tables.map(({ code, game, status, people, changed_at }) => (
          <li key={code} class="host-row">
            <img src={`art/ui/box-${game}.svg`} alt="" />
            <div>
              <h3>{t(`game-${game}`)}</h3>
              {people.length > 0 && <p>{list(people)}</p>}
              <small class="soft">
                {[code, t(`host-table-${status}`), changedText(changed_at)].join(" · ")}
              </small>
            </div>
            <LinkButton
              size="small"
              icon={Tv}
              href={`#/t/${code}/tv`}
              label={t("host-watch-table", { code })}
            >
              {t("host-watch")}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Backup() {
  async function save() {
    const answer = await callAsHost("/backup", { method: "POST" });
    download(await answer.blob(), datedFileName("nightstand", "db"));
  }
  return (
    <section class="panel stack" aria-labelledby="host-backup">
      <h2 id="host-backup">{t("host-backup")}</h2>
      <p class="soft">{t("host-backup-how")}</p>
      <Button icon={Download} onClick={save}>
        {t("host-backup-save")}
      </Button>
    </section>
  );
}

function Overview() {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);
  const load = async (): Promise<HostView> => (await callAsHost("")).json();
  const view = useLoaded(hostKey() ? load : null, "host", refreshes);
  const shut = !hostKey() || (view.error instanceof Refused && view.error.status === 401);
  useEffect(() => {
    if (shut) return;
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [shut]);
  if (shut) return <Notice title={t("host-title")} text={t("refusal-host-key")} />;
  return (
    <Screen title={t("host-title")}>
      <p class="soft">{t("host-about")}</p>
      {view.value ? (
        <div class="shop-halves">
          <Shelves shelves={view.value.shelves} onChange={refresh} />
          <div class="stack">
            <Backup />
            <Tables tables={view.value.tables} />
          </div>
        </div>
      ) : (
        <Waiting on={[view]} />
      )}
    </Screen>
  );
}

/** `#/host/<key>`: every shelf, the live tables and a backup. The key leaves the address at once. */
export default function HostPage({ path: [key] }: PageProps) {
  useLayoutEffect(() => {
    if (!key) return;
    keepHostKey(key);
    go("host", { replace: true });
  }, [key]);
  return key ? <Loading /> : <Overview />;
}
