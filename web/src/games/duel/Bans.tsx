import { X } from "lucide-preact";
import type { BansProps } from "../../game";
import { Button, Select } from "../../ui";
import { language, list, t } from "../../words";
import { faceIn, useTableFaces } from "./cards";

/** The cards that no deck in a tournament may hold. */
export function Bans({ snapshot, table, banned, change }: BansProps) {
  const faces = useTableFaces(snapshot, table);
  if (!faces) return null;
  const nameOf = (id: string) => faceIn(faces, id).name;
  if (!change) {
    return banned.length ? <p>{t("club-banned", { names: list(banned.map(nameOf)) })}</p> : null;
  }
  const known = banned.filter((id) => faces.has(id));
  const allowed = [...faces.values()]
    .filter(({ id, token }) => !token && !banned.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label, language()));
  return (
    <>
      <Select
        key={banned.length}
        label={t("club-ban")}
        value=""
        options={[{ value: "", label: t("club-ban.choose") }, ...allowed]}
        onChange={(id) => id && change([...known, id])}
      />
      {known.length > 0 && (
        <div class="row">
          {known.map((id) => (
            <Button
              key={id}
              size="small"
              icon={X}
              aria-label={t("club-unban", { name: nameOf(id) })}
              onClick={() => change(known.filter((other) => other !== id))}
            >
              {nameOf(id)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
