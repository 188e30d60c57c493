import { Paintbrush, Search, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CardFace } from "../../../schemas/duel";
import { Chips } from "../../../shelf/parts/Chips";
import { Button, Choice, IconButton, Sheet, TextField } from "../../../ui";
import { t } from "../../../words";
import { Card, type Faces, KIND_ICONS } from "../cards";
import { type Filter, filtered, KINDS, NO_FILTER, ORDERS, OWN, tagsOf } from "./filter";
import "./catalogue.css";

export const SIDES = ["neutral", "dream", "nightmare"] as const;
export const EVOLUTIONS = ["upgrade", "morph", "fuse"] as const;

interface GridProps {
  faces: CardFace[];
  onOpen(face: CardFace): void;
  below?(face: CardFace): ComponentChildren;
}

export function CardGrid({ faces, onOpen, below }: GridProps) {
  return (
    <ul class="shop-grid">
      {faces.map((face) => (
        <li key={face.id}>
          <button type="button" class="shop-card" onClick={() => onOpen(face)}>
            <StillCard face={face} />
          </button>
          {below?.(face)}
        </li>
      ))}
    </ul>
  );
}

/** A hundred cards need not be drawn again for each tap on a counter. */
function StillCard({ face }: { face: CardFace }) {
  return useMemo(() => <Card face={face} />, [face]);
}

interface FiltersProps {
  faces: Faces;
  filter: Filter;
  found: number;
  set(filter: Partial<Filter>): void;
  onClose(): void;
}

function Filters({ faces, filter, found, set, onClose }: FiltersProps) {
  const footer = (
    <>
      <Button onClick={() => set(NO_FILTER)}>{t("shop-filters-clear")}</Button>
      <Button kind="primary" onClick={onClose}>
        {t("shop-filters-show", { count: found })}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shop-filters")} onClose={onClose} footer={footer}>
      <Chips
        label={t("shop-tags")}
        chips={tagsOf(faces.values())}
        picked={filter.tags}
        onChange={(tags) => set({ tags })}
      />
      <Chips
        label={t("shop-side")}
        chips={SIDES.map((value) => ({ value, label: t(`shop-side-${value}`) }))}
        picked={filter.sides}
        onChange={(sides) => set({ sides })}
      />
      <Chips
        label={t("shop-evolutions")}
        chips={EVOLUTIONS.map((value) => ({ value, label: t(`shop-evolution-${value}`) }))}
        picked={filter.evolutions}
        onChange={(evolutions) => set({ evolutions })}
      />
      <Choice
        label={t("shop-order")}
        options={ORDERS.map((value) => ({ value, label: t(`shop-order-${value}`) }))}
        value={filter.order}
        onChange={(order) => set({ order })}
      />
    </Sheet>
  );
}

/** Every card, with search and filters. */
export function Catalogue({ faces, ...grid }: Omit<GridProps, "faces"> & { faces: Faces }) {
  const [filter, setFilter] = useState(NO_FILTER);
  const [filtering, setFiltering] = useState(false);
  const found = useMemo(() => filtered(faces.values(), filter), [faces, filter]);
  const set = (part: Partial<Filter>) => setFilter({ ...filter, ...part });
  const hidden = filter.sides.length + filter.tags.length + filter.evolutions.length;
  const own = [...faces.values()].some(({ custom }) => custom);
  const kinds = [
    ...(own ? [{ value: OWN, label: t("shop-own-cards"), icon: Paintbrush }] : []),
    ...KINDS.map((value) => ({
      value,
      label: t(`decklist-kind-${value}`),
      icon: KIND_ICONS[value],
    })),
  ];
  return (
    <div class="stack shop-catalogue">
      <div class="shop-search">
        <Search />
        <TextField
          type="search"
          label={t("shop-search")}
          placeholder={t("shop-search")}
          hideLabel
          value={filter.query}
          onChange={(query) => set({ query })}
        />
        <IconButton
          kind={hidden ? "primary" : "plain"}
          icon={SlidersHorizontal}
          label={hidden ? t("shop-filters-on", { count: hidden }) : t("shop-filters")}
          onClick={() => setFiltering(true)}
        />
      </div>
      <Chips
        label={t("shop-kind")}
        hideLabel
        strip
        chips={kinds}
        picked={filter.kinds}
        onChange={(picked) => set({ kinds: picked })}
      />
      <p role="status" class={found.length ? "sr-only" : "shop-empty"}>
        {found.length ? t("shop-card-count", { count: found.length }) : t("shop-none-found")}
      </p>
      {!found.length && (
        <Button class="shop-centred" onClick={() => set(NO_FILTER)}>
          {t("shop-filters-clear")}
        </Button>
      )}
      <CardGrid faces={found} {...grid} />
      {filtering && (
        <Filters
          {...{ faces, filter, set }}
          found={found.length}
          onClose={() => setFiltering(false)}
        />
      )}
    </div>
  );
}
