import { BookOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "../game";
import { useTableFaces } from "../games/duel/cards";
import { CardSheet } from "../games/duel/catalogue/CardSheet";
import { CardGrid } from "../games/duel/catalogue/Catalogue";
import type { CardFace } from "../schemas/duel";
import { Button, Loading, Select, Sheet, toastError } from "../ui";
import { t } from "../words";
import { putOnTable, useShelf } from "./api";

/** Stands for extras that came from another shelf or with the server, or have changed since. */
const FOREIGN = "";

type Label = {
  name: string;
  size: number;
  edition?: string;
};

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

function HostChoice({ snapshot: { code, game, extras }, table }: OptionsProps) {
  const shelf = useShelf().value;
  const duel = game === "duel";
  const packs = shelf?.packs.map((pack) => ({ ...pack, size: pack.pictures.length }));
  const items = (duel ? shelf?.sets : packs)?.filter(({ size }) => size > 0) ?? [];
  const inUse = extras as Label | null;
  const match = items.find(({ edition }) => edition === inUse?.edition);
  if (!shelf) return null;
  if (!items.length && !inUse) {
    return (
      <p class="shop-small">
        <a href="#/workshop">{duel ? t("shop-extras-make-set") : t("shop-extras-make-pack")}</a>
      </p>
    );
  }
  const foreign = inUse && !match ? [t("shop-extras-foreign", { name: inUse.name })] : [];
  function put(item: string | null) {
    if (item !== FOREIGN) putOnTable(table.request, code, item).catch(toastError);
  }
  return (
    <Select
      label={duel ? t("shop-card-set") : t("shop-extras-pack")}
      options={[
        { value: null, label: duel ? t("shop-no-set") : t("shop-extras-no-pack") },
        ...items.map(({ id, name, size }) => ({ value: id, label: `${name} (${size})` })),
        ...foreign.map((label) => ({ value: FOREIGN, label })),
      ]}
      value={inUse && (match?.id ?? FOREIGN)}
      onChange={put}
    />
  );
}

/** The table's own card set or picture pack: the host picks it, and everyone is told. */
export default function CustomContentPicker(props: OptionsProps) {
  const { snapshot, change } = props;
  const [reading, setReading] = useState(false);
  const { name, size } = (snapshot.extras ?? { name: "", size: 0 }) as Label;
  const duel = snapshot.game === "duel";
  return (
    <>
      {change && <HostChoice {...props} />}
      {!change && snapshot.extras && (
        <p>
          {duel
            ? t("shop-extras-set-used", { name })
            : t("shop-extras-pack-used", { name, count: size })}
        </p>
      )}
      {duel && snapshot.extras && (
        <Button icon={BookOpen} onClick={() => setReading(true)}>
          {t("shop-extras-read", { count: size })}
        </Button>
      )}
      {reading && snapshot.extras && <SetReader {...props} onClose={() => setReading(false)} />}
    </>
  );
}
