import { useEffect, useRef, useState } from "preact/hooks";
import type { BedtimeEvent, BedtimeView, TileView } from "../../../schemas/bedtime";
import { flyTo, type Note, playSound, reducedMotion } from "../../../ui";
import { Art, Tile } from "../pictures";
import { SOUNDS } from "../sounds";

const LOOK_MS = 1500;
const FLIGHT_MS = 600;

/** A tile on its way somewhere. Until it lands, the board keeps showing `before`. */
export interface Journey {
  n: number;
  tile: TileView;
  /** A seat, or the row, or the bag. */
  to: number | "row" | "bag";
  /** It has just come out of the bag, so everyone first has a look. */
  fresh: boolean;
  before: BedtimeView;
}

export function journeyOf(event: BedtimeEvent & { n: number }, before: BedtimeView): Journey[] {
  if (!("tile" in event)) return [];
  const trip = { n: event.n, tile: event.tile, fresh: event.type === "drew", before };
  switch (event.type === "drew" ? event.fate : event.type) {
    case "kept":
    case "gave":
      return [{ ...trip, to: "to" in event ? event.to : event.seat }];
    case "row":
    case "performed":
      return [{ ...trip, to: "row" }];
    case "unwanted":
    case "put_back":
      return [{ ...trip, to: "bag" }];
    default:
      return [];
  }
}

function soundOf({ to }: Journey): Note[] {
  if (to === "bag") return SOUNDS.back;
  return to === "row" ? SOUNDS.picture : SOUNDS.found;
}

interface RevealProps {
  journey: Journey;
  pace: number;
  onLanded(): void;
}

export function Reveal({ journey, pace, onLanded }: RevealProps) {
  const tile = useRef<HTMLDivElement>(null);
  const [flown, setFlown] = useState(false);
  useEffect(() => {
    const look = journey.fresh ? LOOK_MS * pace : 0;
    const flight = FLIGHT_MS * Math.min(pace, 1);
    playSound(soundOf(journey));
    const leave = () => {
      flyTo(tile.current, document.querySelector(`[data-lands="${journey.to}"]`), flight);
      setFlown(!reducedMotion());
    };
    const timers = [setTimeout(leave, look), setTimeout(onLanded, look + flight)];
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <div class="bed-shown" tabIndex={-1} data-focus>
      <div ref={tile} class="bed-big" data-settled={!journey.fresh} data-flown={flown}>
        <Tile tile={journey.tile} />
      </div>
      {journey.to === "bag" && (
        <div class="bed-put-back" data-lands="bag">
          <Art stem="bag" />
        </div>
      )}
    </div>
  );
}
