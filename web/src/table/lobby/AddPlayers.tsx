import { Armchair, Bot, UserPlus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../../connection";
import { Button, LinkButton, Sheet } from "../../ui";
import { t } from "../../words";
import type { Sitting } from "../sitting";
import { NameForm } from "./NameForm";

const MOST_ON_ONE_DEVICE = 4;

/** A full table points to the way for more people to play its game at once. */
function ForACrowd({ sitting: { snapshot, facts } }: { sitting: Sitting }) {
  if (!hasServer() || !facts.pairings.includes("teams")) return null;
  return (
    <>
      <p class="soft">{t("tournament-crowd.full", { count: facts.max_seats })}</p>
      {snapshot.host && (
        <LinkButton icon={Users} href={`#/club/new/${snapshot.game}`}>
          {t("tournament-crowd")}
        </LinkButton>
      )}
    </>
  );
}

/** The ways to fill an empty seat from this device. */
export function AddPlayers({ sitting, secretHands }: { sitting: Sitting; secretHands: boolean }) {
  const { connection, snapshot, ours, seats, facts, tv } = sitting;
  const [adding, setAdding] = useState<"bot" | "person" | null>(null);
  const close = () => setAdding(null);
  const addBot = (bot: string) => connection.post("/seats", { bot }).then(close);
  // `random` is for scripts and tests; nobody enjoys playing with it.
  const levels = facts.bot_levels.filter((level) => level !== "random");
  const watcher = ours.find(({ seat }) => seat === null);
  if (seats.length >= facts.max_seats) return <ForACrowd sitting={sitting} />;
  return (
    <div class="add-players">
      {watcher && (
        <Button
          kind="primary"
          icon={Armchair}
          onClick={() => connection.command({ op: "take_seat" }, watcher.id)}
        >
          {t("lobby-sit-down")}
        </Button>
      )}
      {snapshot.host && (
        <Button
          icon={Bot}
          onClick={() => (levels.length > 1 ? setAdding("bot") : addBot("normal"))}
        >
          {t("lobby-add-bot")}
        </Button>
      )}
      {!tv && ours.length < MOST_ON_ONE_DEVICE && (
        <Button icon={UserPlus} onClick={() => setAdding("person")}>
          {t("lobby-add-person")}
        </Button>
      )}
      {adding === "bot" && (
        <Sheet title={t("lobby-add-bot")} onClose={close}>
          {levels.map((level) => (
            <Button key={level} size="large" onClick={() => addBot(level)}>
              {t(`table-level-${level}`)}
            </Button>
          ))}
        </Sheet>
      )}
      {adding === "person" && (
        <Sheet title={t("lobby-add-person")} onClose={close}>
          <p class="soft">{t(secretHands ? "lobby-share-secret" : "lobby-share-open")}</p>
          <NameForm
            label={t("lobby-their-name")}
            submit={t("lobby-add")}
            others={snapshot.people}
            players="guest"
            onName={(name) => connection.join(name).then(close)}
          />
        </Sheet>
      )}
    </div>
  );
}
