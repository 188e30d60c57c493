import { CloudLightning, type LucideIcon, Sun } from "lucide-preact";
import type { Face, MemoryPile, ToldCard } from "../../schemas/story";
import { Avatar, classes, seatColour } from "../../ui";
import { say, t } from "../../words";
import { type PileName, personAt, type Story } from "./table";
import "./card.css";

export type Back = NonNullable<MemoryPile["back"]>;

export const PILE_ICONS: Partial<Record<PileName, LucideIcon>> = {
  dream: Sun,
  nightmare: CloudLightning,
};

export function Picture({ src, alt = "" }: { src: string; alt?: string }) {
  return (
    <span class="story-card">
      <img src={src} alt={alt} draggable={false} />
    </span>
  );
}

export function CardFace({ face }: { face: Face }) {
  return <Picture src={face.picture} alt={say(face.description)} />;
}

export function CardBack({ back }: { back: Back }) {
  return <Picture src={`art/story/back-${back}.svg`} alt={t(`story-back-${back}`)} />;
}

/** The edges of the cards under the top one. */
export function CardEdges({ count }: { count: number }) {
  return (
    <>
      {[-5, 4, -2].slice(0, Math.max(0, count - 1)).map((degrees) => (
        <span key={degrees} class="story-card story-edge" style={{ rotate: `${degrees}deg` }} />
      ))}
    </>
  );
}

export function PileLabel({ pile, children }: { pile: PileName; children?: string }) {
  const Icon = PILE_ICONS[pile];
  return (
    <span class={`story-pile-label story-${pile}`}>
      {Icon && <Icon />}
      <b>{t(`story-pile-${pile}`)}</b>
      {children && <span>{children}</span>}
    </span>
  );
}

export function SeatAvatar({ story, seat, size }: { story: Story; seat: number; size?: string }) {
  const person = personAt(story, seat);
  const name = story.table.nameOf(seat);
  return <Avatar name={name} seat={seat} bot={person?.bot} away={person?.away} size={size} />;
}

interface SpeechProps {
  story: Story;
  seat: number;
  /** The seat's name, or a sentence about it. */
  label?: string;
  words: ToldCard["line"];
}

/** Who spoke, and what they said if the game knows it. */
export function Speech({ story, seat, label, words }: SpeechProps) {
  const text = words ? say(words) : "";
  return (
    <div
      class={classes(
        "story-speech",
        !text && "story-speech-silent",
        text.length > 150 && "story-speech-long",
      )}
      style={{ "--seat": seatColour(seat) }}
    >
      <span class="story-speaker">
        <SeatAvatar story={story} seat={seat} size="1.5em" />
        <b>{label ?? story.table.nameOf(seat)}</b>
      </span>
      {text && <p dir="auto">{text}</p>}
    </div>
  );
}
