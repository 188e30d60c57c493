// A tile that waits for its finder: to be given away, or acted out.
import { Check, CornerRightDown } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { TileView } from "../../../schemas/bedtime";
import { t } from "../../../words";
import { about, type Night, offered } from "../night";
import { Art, Tile } from "../pictures";
import { playTile } from "../sounds";
import { Tap } from "../Tap";
import { usePrompt } from "../voice";

interface ShownProps {
  night: Night;
  tile: TileView;
}

export function Spare({ night: { offers, resting, play }, tile }: ShownProps) {
  const putBack = offered(offers, { type: "put_back" });
  usePrompt(putBack ? t("bedtime-prompt-give") : "", Boolean(putBack), true);
  return (
    <div class="bed-shown">
      <div class="bed-big" tabIndex={-1} data-focus={!putBack || undefined}>
        <Tile tile={tile} />
      </div>
      {putBack && (
        <Tap
          main
          class="bed-put-back"
          label={t("bedtime-put-back")}
          resting={resting}
          onTap={() => play(putBack)}
        >
          <Art stem="bag" />
          <CornerRightDown />
        </Tap>
      )}
    </div>
  );
}

export function Deed({ night: { view, offers, resting, play, speaksFor }, tile }: ShownProps) {
  const done = offered(offers, { type: "perform" });
  const deed = tile.kind === "smack" ? view.greeting : tile.kind;
  const prompt = t(`bedtime-deed-${deed}`, about(view, view.turn));
  usePrompt(prompt, speaksFor(view.turn ?? 0));
  useEffect(() => playTile(tile, view.greeting), [deed]);
  return (
    <div class="bed-shown">
      <div class="bed-big bed-wiggle" tabIndex={-1} data-focus={!done || undefined}>
        <Tile tile={tile} />
      </div>
      {done && (
        <Tap
          main
          class="bed-round bed-done"
          label={t("bedtime-done", { prompt })}
          resting={resting}
          onTap={() => play(done)}
        >
          <Check />
        </Tap>
      )}
    </div>
  );
}
