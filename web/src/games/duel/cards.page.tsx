import { Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import type { CardFace } from "../../schemas/duel";
import { LinkButton, Loading, Screen } from "../../ui";
import { t } from "../../words";
import { useFaces } from "./cards";
import { CardSheet } from "./catalogue/CardSheet";
import { Catalogue } from "./catalogue/Catalogue";

export default function CardsPage() {
  const faces = useFaces();
  const [open, setOpen] = useState<CardFace | null>(null);
  const toDecks = (
    <LinkButton size="small" icon={Layers} href="#/decks">
      {t("shop-decks")}
    </LinkButton>
  );
  return (
    <Screen title={t("shop-cards")} back="#/g/duel" actions={toDecks}>
      <p class="soft shop-small">
        {t("shop-cards-are-ours")} <a href="#/workshop">{t("shop-cards-enter-yours")}</a>
      </p>
      {faces ? <Catalogue faces={faces} onOpen={setOpen} /> : <Loading />}
      {faces && open && <CardSheet face={open} faces={faces} onOpen={setOpen} />}
    </Screen>
  );
}
