import type { Animal, Outline, Thing, TileView } from "../../schemas/bedtime";
import { classes } from "../../ui";
import { say } from "../../words";
import { THINGS } from "./night";
import "./pictures.css";

export function artUrl(stem: string): string {
  return `art/bedtime/${stem}.svg`;
}

/** A built picture. Without a label it is decoration. */
export function Art(props: { stem: string; label?: string; class?: string }) {
  const { stem, label = "" } = props;
  return <img class={classes("bed-art", props.class)} src={artUrl(stem)} alt={label} />;
}

export function Tile({ tile }: { tile: TileView }) {
  const own = tile.id.startsWith("own:");
  return (
    <img class={classes("bed-art", own && "bed-own")} src={tile.picture} alt={say(tile.title)} />
  );
}

export function OutlineOf({ outline, label }: { outline: Outline; label?: string }) {
  return <Art stem={`outline-${outline}`} label={label} />;
}

export function Face({ animal, label }: { animal: Animal; label?: string }) {
  return <Art class="bed-face" stem={`${animal}-face`} label={label} />;
}

/** An animal with what it has found. Every layer is loaded, so that each is put on at once. */
export function Figure({ animal, things }: { animal: Animal; things: Thing[] }) {
  return (
    <span class="bed-figure">
      <Art stem={`${animal}-body`} />
      {THINGS.map((thing) => (
        <Art
          key={thing}
          stem={`${animal}-${thing}`}
          class={classes("bed-layer", things.includes(thing) && "bed-worn")}
        />
      ))}
    </span>
  );
}
