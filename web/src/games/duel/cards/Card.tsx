import {
  Ghost,
  Heart,
  type LucideIcon,
  Moon,
  Mountain,
  PawPrint,
  Shield,
  Sparkles,
  Sun,
  Swords,
  User,
  WandSparkles,
  Zap,
} from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { CardFace } from "../../../schemas/duel";
import { classes } from "../../../ui";
import { language, t } from "../../../words";
import "./card.css";

export const KIND_ICONS: Record<CardFace["kind"], LucideIcon> = {
  monster: PawPrint,
  dreamweaver: Sparkles,
  human: User,
  shadow: Ghost,
  equip: Shield,
  field: Mountain,
  trick: WandSparkles,
  trap: Zap,
};

const ROOM_FOR_FLAVOUR = 170;

/** Present numbers, where they differ from the printed ones. */
export interface Stats {
  atk: number;
  hp: number;
  max_hp: number;
}

interface CardProps {
  face: CardFace;
  /** `full` reads from 150 px wide. `small` has no rules text. `tile` fills a box of any shape. */
  size?: "full" | "small" | "tile";
  stats?: Stats;
  class?: string;
}

/** A card as wide as its parent. To a screen reader it is one picture, named by `describe`. */
export function Card(props: CardProps) {
  // A board redraws at every tap, and few of its cards change.
  const drawnFrom = [props.face, props.size, props.stats, props.class, language()];
  return useMemo(() => <Drawn {...props} />, drawnFrom);
}

function lengthOfRules({ text }: CardFace): number {
  return text.join("").length + 22 * text.length;
}

/** Rules come first: a crowded card leaves its flavour to `Flavour`. */
function hasRoomForFlavour(face: CardFace): boolean {
  return lengthOfRules(face) + face.flavour.length <= ROOM_FOR_FLAVOUR;
}

function Drawn({ face, size = "full", stats, class: extra }: CardProps) {
  const { kind, side, name, text } = face;
  const Kind = KIND_ICONS[kind];
  const longestWord = Math.max(...name.split(/[\s/-]/).map((word) => word.length));
  const rules = lengthOfRules(face);
  const flavour = hasRoomForFlavour(face) ? face.flavour : "";
  const lengths = {
    "--letters": name.length,
    "--longest": longestWord,
    "--text-scale": Math.min(
      1,
      Math.sqrt(100 / (rules + (flavour ? flavour.length + 10 : 0) || 1)),
    ),
  };
  return (
    <span
      class={classes("duel-card", `duel-card-${size}`, extra)}
      data-kind={kind}
      data-side={side}
      style={lengths}
      role="img"
      aria-label={describe(face, stats)}
    >
      <span class="duel-card-frame">
        <img class="duel-card-art" src={face.picture} alt="" loading="lazy" draggable={false} />
        <span class="duel-card-kind">
          <Kind />
        </span>
        {side !== "neutral" && (
          <span class="duel-card-side">{side === "dream" ? <Sun /> : <Moon />}</span>
        )}
        <span class="duel-card-name">{name.replaceAll("/", "/\u200b")}</span>
        {size === "full" && (
          <span class="duel-card-rules">
            <span class="duel-card-type">{typeLine(face)}</span>
            <span class="duel-card-text">
              {text.map((paragraph) => (
                <span key={paragraph}>{paragraph}</span>
              ))}
              {flavour && <i>{flavour}</i>}
            </span>
          </span>
        )}
        <Numbers face={face} stats={stats} />
      </span>
    </span>
  );
}

function Numbers({ face, stats }: Pick<CardProps, "face" | "stats">) {
  if (face.atk === null || face.hp === null) return null;
  const { atk, hp, max_hp } = stats ?? { atk: face.atk, hp: face.hp, max_hp: face.hp };
  return (
    <span class="duel-card-numbers" style={{ "--digits": `${atk}${hp}`.length }}>
      <span class="duel-card-atk" data-change={Math.sign(atk - face.atk)}>
        <Swords />
        {atk}
      </span>
      <span class="duel-card-hp" data-change={hp < max_hp ? -1 : Math.sign(hp - face.hp)}>
        <Heart />
        {hp}
      </span>
    </span>
  );
}

/** The line that has no effect on play, for wherever a card is enlarged. */
export function Flavour({ face }: { face: CardFace }) {
  if (!face.flavour) return null;
  return <p class={hasRoomForFlavour(face) ? "sr-only" : "duel-flavour"}>{face.flavour}</p>;
}

export function CardBack({ class: extra }: { class?: string }) {
  return (
    <span class={classes("duel-back", extra)}>
      <img src="art/duel/back.svg" alt="" draggable={false} />
    </span>
  );
}

/** Such as "Monster · Dream · dragon · fire". */
export function typeLine({ kind_name, side, tag_names }: CardFace): string {
  const sided = side === "neutral" ? [] : [t(`duel-face-side-${side}`)];
  return [kind_name, ...sided, ...tag_names].join(" · ");
}

/** The whole card, to be spoken. Its flavour is read only where it is enlarged. */
export function describe(face: CardFace, stats?: Stats): string {
  const { atk, hp } = stats ?? face;
  const numbers = atk === null || hp === null ? [] : [t("duel-face-numbers", { atk, hp })];
  const heading = `${face.name}. ${typeLine(face).replaceAll(" ·", ",")}.`;
  return [heading, ...numbers, ...face.text].join(" ");
}
