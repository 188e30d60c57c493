// `#/draft`: one person drafts against seven bots, and then plays a Swiss with them.
import { PackageOpen } from "lucide-preact";
import { request } from "../../connection";
import { post } from "../../connection/api";
import { playerName } from "../../connection/name";
import { go } from "../../route";
import { Fan } from "../../shelf/parts/Tile";
import { tournamentPath } from "../../tournament/connection";
import { keepTournament } from "../../tournament/kept";
import { Button, Screen } from "../../ui";
import { t } from "../../words";

const PICTURES = ["kraken", "elf-queen", "thunderbird"].map((card) => `art/duel/${card}.svg`);

async function begin(): Promise<void> {
  const format = { game: "duel", decks: "draft" };
  const { code, token } = await post<{ code: string; token: string }>("api/tournaments", format);
  const sit = { op: "sit", name: playerName() };
  await request(tournamentPath(code, "/commands"), { token, json: sit });
  await request(tournamentPath(code, "/next"), { token, json: {} });
  keepTournament({ code, token, game: format.game, organiser: true });
  go(`club/${code}`, { replace: true });
}

export default function DraftPage() {
  return (
    <Screen title={t("box-mode-draft")} back="#/g/duel" class="shop-narrow">
      <div class="panel stack">
        <Fan pictures={PICTURES} />
        <p>{t("limited-solo")}</p>
        <Button kind="primary" size="large" wide icon={PackageOpen} onClick={begin}>
          {t("limited-solo-start")}
        </Button>
      </div>
    </Screen>
  );
}
