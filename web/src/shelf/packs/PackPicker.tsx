import type { OptionsProps } from "../../game";
import { t } from "../../words";
import { CustomContentPicker } from "../CustomContentPicker";

/** The lobby's choice of a picture pack, for any game that the server says can take one. */
export function PackPicker(props: OptionsProps) {
  return (
    <CustomContentPicker
      {...props}
      itemsOn={({ packs }) => packs.map((pack) => ({ ...pack, size: pack.pictures.length }))}
      label={t("shop-extras-pack")}
      none={t("shop-extras-no-pack")}
      invitation={t("shop-extras-make-pack")}
      describe={({ name, size }) => t("shop-extras-pack-used", { name, count: size })}
    />
  );
}
