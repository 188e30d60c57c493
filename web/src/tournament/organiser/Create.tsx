import { DoorOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { about, hasServer } from "../../connection";
import { post } from "../../connection/api";
import { go } from "../../route";
import { Button, Screen } from "../../ui";
import { Notice } from "../../ui/Notice";
import { t } from "../../words";
import { keepTournament } from "../kept";
import { type Format, FormatFields } from "./Settings";

/** Every choice has a default, so one tap is enough here. */
export function Create({ game }: { game: string }) {
  const [pairing] = about().games[game]?.pairings ?? [];
  const [format, setFormat] = useState<Format>({
    pairing: pairing ?? "",
    best_of: 1,
    decks: "own",
  });
  if (!pairing) return <Notice title={t("app-lost-title")} text={t("app-lost")} />;

  async function open() {
    const made = await post<{ code: string; token: string }>("api/tournaments", {
      game,
      ...format,
    });
    keepTournament({ ...made, game, organiser: true });
    go(`club/${made.code}`, { replace: true });
  }

  const teams = pairing === "teams";
  return (
    <Screen
      title={t(teams ? "tournament-crowd" : "tournament-title")}
      back={`#/g/${game}`}
      class="club club-create"
    >
      <div class="panel stack">
        {teams && <img class="teams-art" src={`art/ui/box-${game}.svg`} alt="" />}
        <p>
          {teams
            ? t("tournament-pairing-teams.hint")
            : t(hasServer() ? "club-about" : "club-about-alone")}
        </p>
        <FormatFields {...{ game, format }} change={(part) => setFormat({ ...format, ...part })} />
        <Button kind="primary" size="large" wide icon={DoorOpen} onClick={open}>
          {t("club-open")}
        </Button>
      </div>
    </Screen>
  );
}
