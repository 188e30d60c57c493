import { Play } from "lucide-preact";
import { playerName } from "../../connection/name";
import type { PageProps } from "../../game";
import { Button, Loading, Screen } from "../../ui";
import { t } from "../../words";
import { faceIn, useFaces } from "./cards";
import { guidedPlan } from "./guide/deal";
import { Fan } from "./howTo";
import "./intro.css";

export default function Tutorial({ start }: PageProps) {
  const faces = useFaces();
  const name = playerName();
  return (
    <Screen title={t("duel-guide-title")} back="#/g/duel">
      {faces ? (
        <div class="panel stack duel-intro">
          <Fan ids={["elf", "elf-queen", "black-dragon"]} />
          <p>{t("duel-guide-intro")}</p>
          <Button
            kind="primary"
            size="large"
            icon={Play}
            onClick={() =>
              start(
                "duel",
                guidedPlan(name, (id) => faceIn(faces, id)),
              )
            }
          >
            {t("duel-guide-start")}
          </Button>
        </div>
      ) : (
        <Loading />
      )}
    </Screen>
  );
}
