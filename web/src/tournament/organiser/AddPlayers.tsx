import { Bot, Hand, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { about, hasServer, recall, remember } from "../../connection";
import { Invite } from "../../table/lobby/Invite";
import { NameForm } from "../../table/lobby/NameForm";
import { Button, Select, Sheet, Stepper } from "../../ui";
import { t } from "../../words";
import { asLobby, type Entry } from "../entry";

const MOST_BOTS = 127;

function Bots({ entry: { connection, view }, onDone }: { entry: Entry; onDone(): void }) {
  const levels = about().games[view.game]?.bot_levels.filter((one) => one !== "random") ?? [];
  const [level, setLevel] = useState("normal");
  const [count, setCount] = useState(1);
  const add = () => connection.command({ op: "add_bots", level, count }).then(onDone);
  return (
    <>
      {levels.length > 1 && (
        <Select
          label={t("club-bot-level")}
          value={level}
          onChange={setLevel}
          options={levels.map((value) => ({ value, label: t(`table-level-${value}`) }))}
        />
      )}
      <Stepper label={t("club-bots")} value={count} min={1} max={MOST_BOTS} onChange={setCount} />
      <Button kind="primary" icon={Bot} onClick={add}>
        {t("club-add-bots", { count })}
      </Button>
    </>
  );
}

/** The organiser enters themselves, bots, or people who have no device. */
export function AddPlayers({ entry }: { entry: Entry }) {
  const { connection, view } = entry;
  const [open, setOpen] = useState<"self" | "others" | null>(null);
  const close = () => setOpen(null);
  if (view.pairing === "knockout" && view.round > 0) return null;
  const names = {
    others: asLobby(entry).snapshot.people,
    taken: (name: string) => t("club-name-taken", { name }),
  };
  async function sit(name: string) {
    await connection.command({ op: "sit", name });
    remember("name", name);
    close();
  }
  return (
    <div class="add-players">
      {view.you === null && (
        <Button icon={Hand} onClick={() => setOpen("self")}>
          {t("club-play-too")}
        </Button>
      )}
      <Button icon={UserPlus} onClick={() => setOpen("others")}>
        {t("club-add-players")}
      </Button>
      {open === "self" && (
        <Sheet title={t("club-play-too")} onClose={close}>
          <NameForm
            {...names}
            label={t("join-name")}
            initial={recall("name", "")}
            submit={t("club-join")}
            onName={sit}
          />
        </Sheet>
      )}
      {open === "others" && (
        <Sheet title={t("club-add-players")} onClose={close}>
          {view.status !== "lobby" && hasServer() && <Invite code={view.code} tournament />}
          <Bots entry={entry} onDone={close} />
          {view.pairing !== "teams" && (
            <>
              <h3>{t("club-add-printed")}</h3>
              <p class="soft">{t("club-add-printed.hint")}</p>
              <NameForm
                {...names}
                label={t("lobby-their-name")}
                submit={t("lobby-add")}
                onName={(name) => connection.command({ op: "add", name }).then(close)}
                quiet
              />
            </>
          )}
        </Sheet>
      )}
    </div>
  );
}
