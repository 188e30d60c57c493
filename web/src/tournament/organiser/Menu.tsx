import { House, LogOut, Square, Tv } from "lucide-preact";
import { hasServer } from "../../connection";
import { ask, Button, LinkButton, Sheet } from "../../ui";
import { Settings } from "../../ui/Settings";
import { t } from "../../words";
import type { Entry } from "../entry";
import { drop, LinkMaker } from "./PlayerSheet";

/** What this device can do about itself, and the organiser about the whole tournament. */
export function Menu({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const { connection, view, own } = entry;
  const goesOn = view.status !== "over";

  async function end() {
    const question = { title: t("club-end.title"), text: t("club-end.text"), yes: t("club-end") };
    if (await ask({ ...question, danger: true })) await connection.command({ op: "end" });
    onClose();
  }

  return (
    <Sheet title={t("menu-title")} onClose={onClose}>
      <Settings />
      <div class="menu-buttons">
        <LinkButton icon={House} href="#/">
          {t("app-home")}
        </LinkButton>
        {hasServer() && (
          <LinkButton icon={Tv} href={`#/club/${view.code}/tv`}>
            {t("box-way-tv")}
          </LinkButton>
        )}
        {own && goesOn && <LinkMaker entry={entry} player={own.player} />}
        {view.organiser && <LinkMaker entry={entry} player={null} />}
        {own && goesOn && !own.dropped && (
          <Button kind="danger" icon={LogOut} onClick={() => drop(entry, own.player).then(onClose)}>
            {t("club-leave")}
          </Button>
        )}
        {view.organiser && goesOn && (
          <Button kind="danger" icon={Square} onClick={end}>
            {t("club-end")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
