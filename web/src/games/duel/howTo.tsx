import { ArrowRight, Plus, Swords, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { HowToStep } from "../../game";
import { t } from "../../words";
import { Hits, Portrait } from "./board/mat/Weaver";
import { Card, CardBack, faceIn, useFaces } from "./cards";
import "./intro.css";

function Small({ id }: { id: string }) {
  const faces = useFaces();
  return faces ? <Card face={faceIn(faces, id)} size="small" /> : <CardBack />;
}

export function Fan({ ids }: { ids: string[] }) {
  return (
    <div class="duel-fan">
      {ids.map((id) => (
        <Small key={id} id={id} />
      ))}
    </div>
  );
}

function Sum({ children }: { children: ComponentChildren }) {
  return <div class="duel-sum">{children}</div>;
}

function Weaver({ of, hits }: { of: "dreamweaver" | "nightmareweaver"; hits: number }) {
  return (
    <figure class="duel-figure">
      <Portrait of={of} />
      <Hits hits={hits} />
      <figcaption>{t(`duel-role-${of}`)}</figcaption>
    </figure>
  );
}

const PICTURES = {
  goal: () => (
    <Sum>
      <Weaver of="dreamweaver" hits={0} />
      <Swords />
      <Weaver of="nightmareweaver" hits={2} />
    </Sum>
  ),
  turn: () => <Fan ids={["dragon", "dragon-claws", "dragons-lair"]} />,
  attack: () => (
    <Sum>
      <Small id="red-dragon" />
      <Swords />
      <Small id="siren" />
    </Sum>
  ),
  direct: () => (
    <Sum>
      <Small id="blue-dragon" />
      <Zap />
      <Weaver of="nightmareweaver" hits={1} />
    </Sum>
  ),
  tricks: () => <Fan ids={["fairy-tricks", "full-moon", "dreamcatcher"]} />,
  evolve: () => (
    <Sum>
      <Small id="elf" />
      <Plus />
      <Small id="upgrade" />
      <ArrowRight />
      <Small id="elf-queen" />
    </Sum>
  ),
  sides: () => (
    <Sum>
      <Small id="teddy-bear" />
      <Small id="banshee" />
    </Sum>
  ),
};

export function howTo(): HowToStep[] {
  return Object.entries(PICTURES).map(([step, Picture]) => ({
    Picture,
    text: t(`duel-howto-${step}`),
  }));
}
