import { Play } from "lucide-preact";
import { recall } from "../connection";
import type { PageProps } from "../game";
import { Button, Loading, Screen } from "../ui";
import { t } from "../words";
import { faceIn, useFaces } from "./cards";
import { guidedPlan } from "./guide/deal";
import { Fan } from "./howTo";
import "./intro.css";

export default function Tutorial({ start }: PageProps) {
  const faces = useFaces();
  const name = recall("name", t("home-default-name"));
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
