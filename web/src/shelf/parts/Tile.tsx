import type { ComponentChildren } from "preact";
import "./parts.css";

/** Up to three pictures, held like a hand of cards. */
export function Fan({ pictures }: { pictures: string[] }) {
  const shown = pictures.length ? pictures.slice(0, 3) : ["art/duel/back.svg"];
  return (
    <span class="shop-fan" data-count={shown.length}>
      {shown.map((picture, place) => (
        <img key={place} src={picture} alt="" loading="lazy" draggable={false} />
      ))}
    </span>
  );
}

interface TileProps {
  pictures: string[];
  title: string;
  lines: ComponentChildren[];
}

/** What goes inside a link, a button or a label of the class `shop-tile`. */
export function Tile({ pictures, title, lines }: TileProps) {
  return (
    <>
      <Fan pictures={pictures} />
      <span class="shop-tile-text">
        <b>
          <bdi>{title}</bdi>
        </b>
        {lines.filter(Boolean).map((line, place) => (
          <small key={place}>{line}</small>
        ))}
      </span>
    </>
  );
}

export function TileLink({ href, ...tile }: TileProps & { href: string }) {
  return (
    <li>
      <a class="shop-tile" href={href}>
        <Tile {...tile} />
      </a>
    </li>
  );
}
