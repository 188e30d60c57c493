import type { ComponentChildren } from "preact";
import { Fan } from "../parts/Tile";

interface SectionProps {
  title: string;
  text: string;
  /** Up to three pictures, by their paths under `art/` without the extension. */
  art: string[];
  children: ComponentChildren;
}

/** One panel of the workshop's first screen. */
export function Section({ title, text, art, children }: SectionProps) {
  return (
    <section class="panel stack">
      <header class="shop-bench-head">
        <Fan pictures={art.map((stem) => `art/${stem}.svg`)} />
        <div>
          <h2>{title}</h2>
          <p class="soft">{text}</p>
        </div>
      </header>
      {children}
    </section>
  );
}
