// The three ways that a draw looks: feeling, a lucky dip, and watching someone else's.
import { RefreshCw } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { animate, announce, classes } from "../../../ui";
import { t } from "../../../words";
import { about, animalAt, type Night, offered } from "../night";
import { Art, Face } from "../pictures";
import { Tap } from "../Tap";
import { murmur, usePrompt } from "../voice";
import { Lump } from "./Lump";

export function Bag({ night }: { night: Night }) {
  const [first] = night.view.felt;
  if (first) return <Feeling key={first.tile} night={night} />;
  return offered(night.offers, { type: "dip" }) ? (
    <Dip night={night} />
  ) : (
    <Watching night={night} />
  );
}

function Feeling({ night }: { night: Night }) {
  const { view, offers, resting, play } = night;
  const [lastFelt, setLastFelt] = useState<number | null>(null);
  const inside = useRef<HTMLDivElement>(null);
  const letGo = offered(offers, { type: "let_go" });
  usePrompt(t("bedtime-prompt-feel", about(view, view.turn)), view.let_go === 0, true);

  function pull() {
    if (lastFelt !== null) return play(offered(offers, { type: "pull", tile: lastFelt }));
    announce(t("bedtime-prompt-feel-first"));
    murmur(t("bedtime-prompt-feel-first"));
    for (const lump of inside.current?.querySelectorAll(".bed-lump") ?? []) {
      animate(lump, [{ scale: 1 }, { scale: 1.08 }, { scale: 1 }], { duration: 900 });
    }
  }

  return (
    <div ref={inside} class="bed-inside">
      {view.felt.map(({ tile, outline }, place) => (
        <Lump
          key={tile}
          {...{ place, outline, resting }}
          lastFelt={tile === lastFelt}
          onFeel={() => setLastFelt(tile)}
        />
      ))}
      <div class="bed-hands">
        <Tap
          class={classes("bed-round bed-pull", lastFelt === null && "bed-idle")}
          label={t("bedtime-pull")}
          resting={resting}
          onTap={pull}
        >
          <Art stem="hand" />
        </Tap>
        {letGo && (
          <Tap
            class="bed-round bed-quiet bed-let-go"
            label={t("bedtime-let-go")}
            resting={resting}
            onTap={() => play(letGo)}
          >
            <RefreshCw />
          </Tap>
        )}
      </div>
    </div>
  );
}

function Dip({ night: { view, offers, resting, play } }: { night: Night }) {
  usePrompt(t("bedtime-prompt-dip", about(view, view.turn)), true, true);
  return (
    <Tap
      main
      class="bed-sack bed-dip"
      label={t("bedtime-dip", about(view, view.turn))}
      resting={resting}
      onTap={() => play(offered(offers, { type: "dip" }))}
    >
      <Art stem="bag" />
      <Art stem="hand" class="bed-reaching" />
    </Tap>
  );
}

function Watching({ night: { view, isAway } }: { night: Night }) {
  const who = about(view, view.turn);
  const text = isAway(view.turn ?? 0) ? t("bedtime-away", who) : t("bedtime-watching", who);
  usePrompt(text, false);
  return (
    <div class="bed-sack bed-watching" role="img" aria-label={text} tabIndex={-1} data-focus>
      <Face animal={animalAt(view, view.turn)} />
      <Art stem="bag" />
    </div>
  );
}
