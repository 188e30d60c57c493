import { ArrowRight } from "lucide-preact";
import type { HowToStep } from "../../../game";
import { t } from "../../../words";
import { THINGS } from "../night";
import { Art, Figure } from "../pictures";

const pictures = (...stems: string[]) => stems.map((stem) => <Art key={stem} stem={stem} />);

export function howTo(): HowToStep[] {
  const scenes = [
    <>
      <Figure animal="bunny" things={[]} />
      <ArrowRight />
      <Figure animal="bunny" things={THINGS} />
    </>,
    pictures("bag", "outline-toy", "hand"),
    <>
      <Art stem="tile-top" />
      <ArrowRight />
      <Figure animal="fox" things={["top"]} />
    </>,
    pictures("tile-kiss", "tile-clown", "tile-cat"),
    pictures("tile-owl", "tile-boat", "tile-moon"),
    pictures("bear-asleep", "moon", "mouse-asleep"),
  ];
  return scenes.map((scene, index) => ({
    Picture: () => <div class="bed-how">{scene}</div>,
    text: t(`bedtime-how-${index + 1}`),
  }));
}
