import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "../../../game";
import type { CardFace } from "../../../schemas/duel";
import { type ContentLabel, CustomContentPicker } from "../../../shelf/CustomContentPicker";
import { Button, Loading, Sheet } from "../../../ui";
import { t } from "../../../words";
import { useTableFaces } from "../cards";
import { CardSheet } from "../catalogue/CardSheet";
import { CardGrid } from "../catalogue/Catalogue";

function SetReader({ snapshot, table, onClose }: OptionsProps & { onClose(): void }) {
  const faces = useTableFaces(snapshot, table);
  const [open, setOpen] = useState<CardFace | null>(null);
  const own = [...(faces?.values() ?? [])].filter(({ custom }) => custom);
  return (
    <Sheet title={String(snapshot.extras?.name)} onClose={onClose} wide>
      <p class="soft">{t("shop-extras-set-about")}</p>
      {faces ? <CardGrid faces={own} onOpen={setOpen} /> : <Loading />}
      {faces && open && <CardSheet face={open} faces={faces} onOpen={setOpen} />}
    </Sheet>
  );
}

/** The table's card set: the host picks it, and everyone can read its cards. */
export function SetPicker(props: OptionsProps) {
  const [reading, setReading] = useState(false);
  const inUse = props.snapshot.extras as ContentLabel | null;
  if (props.snapshot.extras?.position) return null;
  return (
    <>
      <CustomContentPicker
        {...props}
        itemsOn={({ sets }) => sets}
        label={t("shop-card-set")}
        none={t("shop-no-set")}
        invitation={t("shop-extras-make-set")}
        describe={({ name }) => t("shop-extras-set-used", { name })}
      />
      {inUse && (
        <Button icon={BookOpen} onClick={() => setReading(true)}>
          {t("shop-extras-read", { count: inUse.size })}
        </Button>
      )}
      {reading && inUse && <SetReader {...props} onClose={() => setReading(false)} />}
    </>
  );
}
