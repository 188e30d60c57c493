import { Pointer, Skull, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { AttackPreview } from "../../../../schemas/duel";
import { classes, useLongPress } from "../../../../ui";
import { usePlay } from "../context";
import { actionsAt, actionsFrom, previewOf, type Spot } from "../moves";
import { moveText } from "../wording";

interface PlaceProps {
  spot: Spot;
  /** The face-up card that lies here. */
  handle?: number;
  /** Without one, the place is only scenery until a move aims at it. */
  label?: string;
  class: string;
  children?: ComponentChildren;
}

/** Somewhere on the board: it lights up as a target, and its card is picked, dragged or zoomed. */
export function Place({ spot, handle, label, class: look, children }: PlaceProps) {
  const play = usePlay();
  const press = useLongPress(() => handle !== undefined && play.open({ sheet: "zoom", handle }));
  const moves = actionsAt(play.offers, spot);
  const preview = previewOf(play.view, moves[0]);
  const ready = handle !== undefined && actionsFrom(play.view, play.actions, handle).length > 0;
  const selected = handle !== undefined && play.selection?.handle === handle;
  const spoken = [...moves.map((move) => moveText(play.view, play, move)), label];
  const content = (
    <>
      {children}
      {preview && <Expected preview={preview} />}
      {play.pointed === spot && <Pointing />}
    </>
  );
  if (!label && !moves.length) {
    return (
      <span class={classes("duel-place", look)} data-spot={spot}>
        {content}
      </span>
    );
  }
  return (
    <button
      type="button"
      class={classes("duel-place", look, ready && "duel-ready", moves.length > 0 && "duel-lit")}
      data-spot={spot}
      aria-pressed={handle === undefined || moves.length ? undefined : selected}
      {...(handle !== undefined && press)}
      onPointerDown={(event) => {
        if (handle !== undefined) press.onPointerDown(event);
        if (ready) play.startDrag(event, handle);
      }}
      onClick={() => play.tap(spot, handle)}
    >
      <Spoken as={spoken.filter(Boolean).join(" ")}>{content}</Spoken>
    </button>
  );
}

/** The content of a button whose scattered names and numbers are read out as one sentence. */
export function Spoken({ as, children }: { as: string; children: ComponentChildren }) {
  return (
    <>
      <span class="sr-only">{as}</span>
      <span class="duel-unspoken" aria-hidden="true">
        {children}
      </span>
    </>
  );
}

export function Pointing() {
  return (
    <span class="duel-pointing">
      <Pointer />
    </span>
  );
}

function Expected({ preview }: { preview: AttackPreview }) {
  return (
    <span class="duel-expected">
      {preview.target !== null && `−${preview.damage}`}
      {preview.knocks_out && <Skull />}
      {preview.direct_hit && <Zap />}
    </span>
  );
}
