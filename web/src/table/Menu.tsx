import { BookOpen, House, LogOut, Maximize, QrCode, RotateCcw, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../connection";
import { ask, Button, LinkButton, Sheet } from "../ui";
import { Settings } from "../ui/Settings";
import { t } from "../words";
import { HowTo } from "./HowTo";
import { Invite } from "./lobby/Invite";
import { TournamentLink } from "./Onward";
import { OriginLink } from "./OriginLink";
import { People } from "./people/People";
import { leave } from "./people/PersonSheet";
import { RecordSwitch } from "./recording/RecordSwitch";
import type { Sitting } from "./sitting";

export function Menu({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { connection, snapshot, ours, tv } = sitting;
  const { status, tournament, origin } = snapshot;
  const host = snapshot.host && !tournament;
  const [open, setOpen] = useState<"invite" | "howto" | null>(null);
  const back = () => setOpen(null);
  const alone = ours.length === 1 && !tournament && !origin ? ours[0] : undefined;

  async function endGame() {
    const question = { title: t("menu-end-title"), text: t("menu-end-text"), yes: t("menu-end") };
    if (await ask({ ...question, danger: true })) await connection.command({ op: "end" });
  }

  return (
    <Sheet title={t("menu-title")} onClose={onClose}>
      {status !== "lobby" && !origin && <People sitting={sitting} />}
      <Settings />
      {status !== "lobby" && <RecordSwitch />}
      <div class="menu-buttons">
        {tournament && <TournamentLink code={tournament} />}
        {origin && <OriginLink origin={origin} />}
        {status !== "lobby" && (
          <>
            <Button icon={BookOpen} onClick={() => setOpen("howto")}>
              {t("howto-title")}
            </Button>
            {hasServer() && !origin && (
              <Button icon={QrCode} onClick={() => setOpen("invite")}>
                {t("invite-title")}
              </Button>
            )}
          </>
        )}
        {tv && document.fullscreenEnabled && !document.fullscreenElement && (
          <Button
            icon={Maximize}
            onClick={() => document.documentElement.requestFullscreen().finally(onClose)}
          >
            {t("menu-full-screen")}
          </Button>
        )}
        <LinkButton icon={House} href="#/">
          {t("app-home")}
        </LinkButton>
        {host && status === "over" && (
          <Button icon={RotateCcw} onClick={() => connection.post("/again")}>
            {t("menu-again")}
          </Button>
        )}
        {host && status === "playing" && (
          <Button kind="danger" icon={Square} onClick={endGame}>
            {t("menu-end")}
          </Button>
        )}
        {alone && (
          <Button kind="danger" icon={LogOut} onClick={() => leave(sitting, alone)}>
            {t("person-leave")}
          </Button>
        )}
      </div>
      {open === "howto" && <HowTo game={snapshot.game} onClose={back} />}
      {open === "invite" && (
        <Sheet title={t("invite-title")} onClose={back}>
          <Invite code={tournament ?? snapshot.code} tournament={!!tournament} />
        </Sheet>
      )}
    </Sheet>
  );
}
