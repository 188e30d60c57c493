import { Tv } from "lucide-preact";
import { hasServer, recall, remember } from "../../connection";
import { go } from "../../route";
import { Button, Screen } from "../../ui";
import { SettingsButton } from "../../ui/Settings";
import { list, t } from "../../words";
import type { Sitting } from "../sitting";
import { NameForm } from "./NameForm";

/** All that a guest is asked: a name. */
export function Join({ sitting, displaced }: { sitting: Sitting; displaced?: boolean }) {
  const { connection, snapshot, seats, facts, nameOf } = sitting;
  const hasToken = snapshot.you !== null;
  const late = snapshot.status !== "lobby";
  const full = seats.length >= facts.max_seats;

  async function sit(name: string) {
    if (hasToken) await connection.command({ op: "sit", name });
    else if (!connection.adoptSeats()) await connection.join(name);
    remember("name", name);
  }

  return (
    <Screen title={t(`game-${snapshot.game}`)} actions={<SettingsButton />}>
      <div class="join panel">
        <img src={`art/ui/box-${snapshot.game}.svg`} alt="" />
        <div class="stack">
          <h2>{t("join-table", { code: snapshot.code })}</h2>
          {displaced && <p role="alert">{t("join-displaced")}</p>}
          {seats.length > 0 && (
            <p class="soft">
              {t("join-present", { count: seats.length, names: list(seats.map(nameOf)) })}
            </p>
          )}
          {(late || full) && <p class="soft">{t(late ? "join-late" : "join-full")}</p>}
          <NameForm
            label={t("join-name")}
            initial={recall("name", "")}
            submit={t(late || full ? "join-watch" : "join-sit")}
            others={snapshot.people}
            players="owner"
            onName={sit}
          />
          {!hasToken && hasServer() && (
            <Button
              kind="quiet"
              icon={Tv}
              onClick={() => go(`t/${snapshot.code}/tv`, { replace: true })}
            >
              {t("box-way-tv")}
            </Button>
          )}
        </div>
      </div>
    </Screen>
  );
}
