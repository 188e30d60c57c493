import { KeyRound, Smartphone, Undo2, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer, shareLink } from "../../connection";
import type { Standing } from "../../schemas/tournaments";
import { CopyLink } from "../../table/lobby/Invite";
import { ask, Button, QrCode, Sheet } from "../../ui";
import { t } from "../../words";
import type { Entry } from "../entry";

interface LinkProps {
  entry: Entry;
  /** With null, the link hands over the organiser's role. */
  player: number | null;
}

/** A button that shows a link which works once. */
export function LinkMaker({ entry: { connection, view, nameOf }, player }: LinkProps) {
  const [link, setLink] = useState<string>();
  const label = t(player === null ? "club-hand-over" : "club-move");
  async function make() {
    const { key } = await connection.command({ op: "link", player });
    setLink(shareLink(`club/${view.code}/claim/${key}`));
  }
  if (!hasServer()) return null;
  return (
    <>
      <Button icon={player === null ? KeyRound : Smartphone} onClick={make}>
        {label}
      </Button>
      {link && (
        <Sheet title={label} onClose={() => setLink(undefined)}>
          <div class="hand-over-link stack">
            <p>
              {player === null
                ? t("club-hand-over.text")
                : t("person-hand-over-text", { name: nameOf(player) })}
            </p>
            <QrCode text={link} label={t("club-link-qr")} />
            <CopyLink link={link} />
          </div>
        </Sheet>
      )}
    </>
  );
}

/** Asks, and then takes a player out of the tournament. */
export async function drop({ connection, view, nameOf }: Entry, player: number): Promise<void> {
  const title = t("club-drop.title", { name: nameOf(player) });
  const text = t(view.pairing === "teams" ? "teams-drop" : "club-drop.text");
  const question = { title, text, yes: t("club-drop"), danger: true };
  if (view.status === "lobby" || (await ask(question))) {
    await connection.command({ op: "drop", player });
  }
}

interface PlayerProps {
  entry: Entry;
  line: Standing;
  onClose(): void;
}

/** What the organiser can do about one player. */
export function PlayerSheet({ entry, line, onClose }: PlayerProps) {
  const { connection, view } = entry;
  const { player, name } = line;
  const goesOn = view.status !== "over";
  const restore = () => connection.command({ op: "restore", player }).then(onClose);

  async function handOver() {
    const question = { title: t("club-appoint.title", { name }), text: t("club-appoint.text") };
    if (await ask({ ...question, yes: t("club-appoint") })) {
      await connection.command({ op: "hand_over", player });
    }
  }

  return (
    <Sheet title={name} onClose={onClose}>
      {line.bot && <p class="soft">{t(`table-level-${line.bot}`)}</p>}
      {!line.bot && !line.has_device && <p class="soft">{t("club-add-printed.hint")}</p>}
      {!line.bot && <LinkMaker {...{ entry, player }} />}
      {line.has_device && player !== view.you && (
        <Button icon={KeyRound} onClick={handOver}>
          {t("club-appoint")}
        </Button>
      )}
      {goesOn && line.dropped && (
        <Button icon={Undo2} onClick={restore}>
          {t("club-restore")}
        </Button>
      )}
      {goesOn && !line.dropped && (
        <Button kind="danger" icon={UserX} onClick={() => drop(entry, player).then(onClose)}>
          {t("club-drop")}
        </Button>
      )}
    </Sheet>
  );
}
