import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CardFace } from "../../../schemas/duel";
import { IconButton } from "../../../ui";
import { t } from "../../../words";
import { type Faces, KIND_ICONS } from "../cards";
import { KINDS } from "../catalogue/filter";
import { type Counts, facesIn, sizeOf } from "./deck";
import "./decks.css";

interface CounterProps {
  face: CardFace;
  count: number;
  /** How many copies there are to add, in a deck that is built from a pool. */
  most?: number;
  onChange(face: CardFace, count: number): void;
}

export function Counter({ face, count, most, onChange }: CounterProps) {
  const card = face.name;
  if (face.token && !count) return <small class="soft">{t("shop-token-only")}</small>;
  return (
    <span class="shop-counter" data-held={count > 0 || undefined}>
      <IconButton
        icon={Minus}
        label={t("shop-remove-card", { card })}
        disabled={count === 0}
        onClick={() => onChange(face, count - 1)}
      />
      <b key={count}>{most === undefined ? count : `${count}/${most}`}</b>
      <IconButton
        icon={Plus}
        label={t("shop-add-card", { card })}
        disabled={count === most}
        onClick={() => onChange(face, count + 1)}
      />
    </span>
  );
}

interface ContentsProps {
  cards: Counts;
  faces: Faces;
  onOpen(face: CardFace): void;
  /** Drawn in place of the plain count. */
  counter?(face: CardFace): ComponentChildren;
}

/** A deck's cards by kind, under a bar that shows the mix. */
export function Contents({ cards, faces, onOpen, counter }: ContentsProps) {
  const held = facesIn(cards, faces);
  const groups = KINDS.map((kind) => {
    const members = held.filter((face) => face.kind === kind);
    const size = sizeOf(Object.fromEntries(members.map(({ id }) => [id, cards[id] ?? 0])));
    return { kind, members, size, Icon: KIND_ICONS[kind] };
  }).filter(({ size }) => size);
  if (!groups.length) return null;
  return (
    <div class="stack">
      <div class="shop-mix" aria-hidden="true">
        {groups.map(({ kind, size }) => (
          <i key={kind} data-kind={kind} style={{ flexGrow: size }} />
        ))}
      </div>
      <div class="shop-groups">
        {groups.map(({ kind, members, size, Icon }) => (
          <section key={kind} class="shop-group" data-kind={kind}>
            <h3>
              <Icon /> {t(`decklist-kind-${kind}`)} <small>{size}</small>
            </h3>
            <ul class="shop-lines">
              {members.map((face) => (
                <li key={face.id}>
                  <button type="button" onClick={() => onOpen(face)}>
                    <img src={face.picture} alt="" loading="lazy" />
                    <span>{face.name}</span>
                  </button>
                  {counter?.(face) ?? <b class="shop-copies">×{cards[face.id]}</b>}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
