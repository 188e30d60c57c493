import { Check, Layers, Scissors, Sunrise } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { HouseView, RunView } from "../../../schemas/campaign";
import { t } from "../../../words";
import { type Night, pictureOf, useNight } from "./api";
import "./map.css";

/** Where the lanes enter the map. */
const GATE = { x: 0.5, y: 1.01 };

type Point = typeof GATE;

/** The same curve as the lanes in the map's picture. */
function lane(from: Point, to: Point): string {
  const rise = to.y - from.y;
  const bends = `${from.x} ${from.y + rise * 0.8} ${to.x} ${from.y + rise * 0.6}`;
  return `M${from.x} ${from.y}C${bends} ${to.x} ${to.y}`;
}

export function prizeText({ prize, keepsake }: HouseView, face: Night["face"]): string {
  return t(`night-prize-${prize ?? "dawn"}`, { keepsake: keepsake ? face(keepsake).name : "?" });
}

function Badge({ house: { state, prize, keepsake } }: { house: HouseView }) {
  const { face } = useNight();
  if (state === "won") return <Check />;
  if (keepsake) return <img src={face(keepsake).picture} alt="" />;
  return prize === "removal" ? <Scissors /> : prize ? <Layers /> : <Sunrise />;
}

/** The town, with the trail so far and a button at each house that can still be reached. */
export function TownMap({ run, onOpen }: { run: RunView; onOpen(house: HouseView): void }) {
  const { face } = useNight();
  const map = useRef<HTMLElement>(null);
  const inState = (wanted: HouseView["state"]) =>
    run.houses.filter(({ state }) => state === wanted);
  const [open, won] = [inState("open"), inState("won")];
  const trail = won.map((house, index) => lane(won[index - 1] ?? GATE, house));
  const onward = open.map((house) => lane(won.at(-1) ?? GATE, house));
  useLayoutEffect(() => {
    map.current?.querySelector("button")?.scrollIntoView({ block: "center" });
  }, [run.id, run.dreams_won]);
  return (
    <section ref={map} class="night-map" aria-label={t("night-map")}>
      <img src={pictureOf("land")} alt="" />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="night-trail" d={trail.join("")} />
        <path class="night-onward" d={onward.join("")} />
      </svg>
      <img src={pictureOf("houses")} alt="" />
      {[...open, ...inState("ahead"), ...won].map((house) => (
        <button
          key={house.rival}
          type="button"
          class="night-house"
          data-state={house.state}
          style={{ left: `${house.x * 100}%`, top: `${house.y * 100}%` }}
          aria-label={t("night-house-label", {
            number: house.street + 1,
            name: house.name,
            state: t(`night-state-${house.state}`),
            prize: house.state === "won" ? "" : prizeText(house, face),
          })}
          onClick={() => onOpen(house)}
        >
          <img
            src={pictureOf(house.state === "won" ? `sleeper-${house.rival}` : house.rival)}
            alt=""
          />
          <span class="night-badge">
            <Badge house={house} />
          </span>
          {house.state === "open" && <b>{house.name}</b>}
        </button>
      ))}
    </section>
  );
}
