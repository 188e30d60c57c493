// The parts of the card editor that are not abilities.
import { ImagePlus, Plus, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CardFields } from "../../../schemas/cardsets";
import type { PictureView } from "../../../schemas/shelf";
import { bodyOf, callJson } from "../../../shelf/api";
import { FitPhoto } from "../../../shelf/framing/FitPhoto";
import { Chips } from "../../../shelf/parts/Chips";
import { Remarks } from "../../../shelf/parts/Findings";
import { PICTURE_TYPES } from "../../../shelf/parts/files";
import { Button, Choice, FileButton, IconButton, Select, Switch, TextField } from "../../../ui";
import { t } from "../../../words";
import { type Faces, KIND_ICONS } from "../cards";
import { EVOLUTIONS, SIDES } from "../catalogue/Catalogue";
import { KINDS, tagsOf } from "../catalogue/filter";
import type { Palette } from "./Abilities";
import { NumberField } from "./fields";
import { PHOTO_FRAME } from "./frame";

interface PartProps {
  card: CardFields;
  faces: Faces;
  palette: Palette;
  set(part: Partial<CardFields>): void;
}

export function Picture({ card, set, setId }: PartProps & { setId: string }) {
  async function upload([file]: File[]) {
    if (!file) return;
    const init = { method: "POST", body: bodyOf(file, "picture") };
    set({ picture: (await callJson<PictureView>(`shelf/sets/${setId}/pictures`, init)).url });
  }
  return (
    <div class="shop-buttons">
      <FileButton icon={ImagePlus} accept={PICTURE_TYPES} onFiles={upload}>
        {card.picture ? t("shop-picture-change") : t("shop-picture-add")}
      </FileButton>
      {card.picture?.startsWith("_page/") && (
        <FitPhoto frame={PHOTO_FRAME} url={card.picture} onFitted={(picture) => set({ picture })} />
      )}
      {card.picture && (
        <IconButton
          icon={X}
          label={t("shop-picture-remove")}
          onClick={() => set({ picture: "" })}
        />
      )}
    </div>
  );
}

function Evolution({ card, faces, palette, set }: PartProps) {
  const { bases = [] } = card;
  const creatures = palette.cards.filter(
    ({ value }) => value !== card.id && faces.get(value)?.hp != null,
  );
  return (
    <>
      <Select
        label={t("shop-evolves")}
        options={[
          { value: undefined, label: t("shop-evolves-none") },
          ...EVOLUTIONS.map((value) => ({ value, label: t(`shop-evolves-${value}`) })),
        ]}
        value={card.evolves_by}
        onChange={(evolves_by) => set({ evolves_by })}
      />
      {bases.map((base, place) => (
        <Select
          key={place}
          label={place ? t("shop-second-base") : t("shop-base")}
          options={creatures}
          value={base}
          onChange={(picked) =>
            set({ bases: bases.map((old, at) => (at === place ? picked : old)) })
          }
        />
      ))}
    </>
  );
}

/** Its kind, and whatever that kind has. */
export function Nature(props: PartProps) {
  const { card, palette, set } = props;
  const { tag_names, limits } = palette.words;
  const { kind, atk, hp } = card;
  return (
    <>
      <div class="shop-kinds">
        <Choice
          label={t("shop-kind")}
          options={KINDS.map((value) => ({
            value,
            label: tag_names[value] ?? value,
            icon: KIND_ICONS[value],
          }))}
          value={kind}
          onChange={(picked) => set({ kind: picked })}
        />
      </div>
      {atk !== undefined && hp !== undefined && (
        <>
          <div class="shop-stats">
            <NumberField
              label={t("shop-atk")}
              min={0}
              max={limits.stat}
              value={atk}
              onChange={(value) => set({ atk: value })}
            />
            <NumberField
              label={t("shop-hp")}
              min={1}
              max={limits.stat}
              value={hp}
              onChange={(value) => set({ hp: value })}
            />
          </div>
          <Choice
            label={t("shop-side")}
            options={SIDES.map((value) => ({ value, label: t(`shop-side-${value}`) }))}
            value={card.side ?? "neutral"}
            onChange={(side) => set({ side })}
          />
          <div class="shop-fields">
            <Evolution {...props} />
          </div>
        </>
      )}
      {card.token !== undefined && (
        <Switch label={t("shop-token")} value={card.token} onChange={(token) => set({ token })} />
      )}
      {card.lasting !== undefined && (
        <Switch
          label={t("shop-lasting")}
          value={!!card.lasting}
          onChange={(lasting) => set({ lasting })}
        />
      )}
      {card.equips_enemy !== undefined && (
        <Switch
          label={t("shop-equips-enemy")}
          value={!!card.equips_enemy}
          onChange={(equips_enemy) => set({ equips_enemy })}
        />
      )}
    </>
  );
}

/** What is being typed is on the card at once, so that saving cannot leave it behind. */
export function Tags({ card, faces, palette: { words }, set }: PartProps) {
  const [typed, setTyped] = useState("");
  const [pending, setPending] = useState<string[]>([]);
  const [refused, setRefused] = useState(false);
  const limit = words.limits.tags;
  const tags = (card.tags ?? []).filter((tag) => !pending.includes(tag));
  const tooMany = tags.length + pending.length > limit;
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refused || tooMany) alert.current?.scrollIntoView({ block: "nearest" });
  }, [refused, tooMany]);
  const known = tagsOf(faces.values());
  const fresh = tags.filter((tag) => known.every(({ value }) => value !== tag));
  function update(picked: string[], text: string) {
    const parts = text.split(/[,;/|]/).map((part) => part.trim().toLowerCase());
    const named = (tag: string) => known.find(({ label }) => label.toLowerCase() === tag)?.value;
    const all = [...new Set([...picked, ...parts.filter(Boolean).map((tag) => named(tag) ?? tag)])];
    setTyped(text);
    setPending(all.slice(picked.length));
    setRefused(false);
    set({ tags: all });
  }
  function pick(picked: string[]) {
    if (picked.length > Math.max(limit, tags.length)) setRefused(true);
    else update(picked, typed);
  }
  const add = () => tooMany || update([...tags, ...pending], "");
  return (
    <>
      <Chips
        label={t("shop-tags")}
        chips={[...known, ...fresh.map((tag) => ({ value: tag, label: tag }))]}
        picked={tags}
        onChange={pick}
      />
      <div role="alert" ref={alert}>
        {(refused || tooMany) && (
          <Remarks tone="problem" lines={[t("cardset-tags-full", { limit })]} />
        )}
      </div>
      <div class="shop-inline">
        <TextField
          label={t("shop-own-tag")}
          placeholder={t("shop-own-tag")}
          hideLabel
          maxLength={words.limits.tag_length}
          value={typed}
          onChange={(text) => update(tags, text)}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <Button icon={Plus} disabled={!typed.trim() || tooMany} onClick={add}>
          {t("shop-add")}
        </Button>
      </div>
    </>
  );
}
