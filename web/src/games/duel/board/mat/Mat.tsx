// The Dreamscape, laid out as the rulebook has it.
import {
  ArrowUpDown,
  Crosshair,
  EyeOff,
  Hourglass,
  Link,
  type LucideIcon,
  MoonStar,
  MoveUpRight,
  ShieldHalf,
  Sparkle,
  TowerControl,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CreatureView, LastingView, TrapView } from "../../../../schemas/duel";
import { classes } from "../../../../ui";
import { list, t } from "../../../../words";
import { Card, CardBack, describe, KIND_ICONS } from "../../cards";
import { usePlay } from "../context";
import { cardSpot, FIELD, SLOTS, slotSpot, standingSpot, trapSpot } from "../moves";
import { creatureText, type Status, statusesOf } from "../wording";
import { Place, Spoken } from "./Place";
import "./mat.css";

export const STATUS_ICONS: Record<Status, LucideIcon> = {
  resting: Hourglass,
  asleep: MoonStar,
  borrowed: ArrowUpDown,
  hunter: Crosshair,
  pierce: MoveUpRight,
  guard: TowerControl,
  stealth: EyeOff,
  ward: Sparkle,
  bound: Link,
};

interface MatProps {
  near: number;
  /** Goes to the right of the Field. */
  children: ComponentChildren;
}

export function Mat({ near, children }: MatProps) {
  const { view, face, nameOf } = usePlay();
  const mine = view.seat === view.active;
  return (
    <div class="duel-mat">
      {view.field && <img class="duel-scenery" src={face(view.field.id).picture} alt="" />}
      <Half seat={1 - near} class="duel-far" />
      <div class="duel-middle">
        <p class="duel-turn">
          <small>{t("duel-turn-number", { turn: view.turn })}</small>
          {view.waiting_on !== null && (
            <b class={classes(mine && "duel-turn-mine")}>{nameOf(view.active)}</b>
          )}
        </p>
        <Field />
        <div class="duel-middle-end">{children}</div>
      </div>
      <Half seat={near} class="duel-near" />
    </div>
  );
}

function Half({ seat, class: look }: { seat: number; class: string }) {
  const { view, nameOf } = usePlay();
  const side = view.sides[seat];
  if (!side) return null;
  const lasting = (parity: number) => (
    <div class="duel-lasting">
      {parity === 1 && <StandingCards seat={seat} />}
      {side.tricks
        .filter((_, index) => index % 2 === parity)
        .map((trick) => (
          <Lasting key={trick.handle} trick={trick} />
        ))}
    </div>
  );
  return (
    <section
      class={classes("duel-half", look)}
      data-role={side.role}
      aria-label={t("duel-side-of", { name: nameOf(seat) })}
    >
      <div class="duel-creatures">
        {SLOTS.map((slot) => {
          const creature = side.creatures.find((card) => card.slot === slot);
          return creature ? (
            <Creature key={creature.handle} creature={creature} />
          ) : (
            <Place
              key={slotSpot(seat, slot)}
              spot={slotSpot(seat, slot)}
              class="duel-slot duel-empty"
            >
              <KIND_ICONS.monster />
            </Place>
          );
        })}
      </div>
      <div class="duel-back-row">
        {lasting(1)}
        <div class="duel-traps">
          {SLOTS.map((slot) => (
            <Trap key={slot} seat={seat} slot={slot} trap={side.traps[slot]} />
          ))}
        </div>
        {lasting(0)}
      </div>
    </section>
  );
}

function Creature({ creature }: { creature: CreatureView }) {
  const play = usePlay();
  const { handle, id, equips, under, armor, resting, asleep } = creature;
  const badges = statusesOf({ ...creature, resting: false, asleep: false });
  return (
    <Place
      spot={cardSpot(handle)}
      handle={handle}
      label={creatureText(creature, play)}
      class={classes("duel-slot duel-creature", under.length > 0 && "duel-stacked")}
    >
      <span class="duel-equips">
        {equips.map((equip) => (
          <img key={equip.handle} src={play.face(equip.id).picture} alt="" draggable={false} />
        ))}
      </span>
      <Card face={play.face(id)} size="tile" stats={creature} />
      <span class="duel-badges">
        {armor > 0 && (
          <span>
            <ShieldHalf />
            {armor}
          </span>
        )}
        {badges.map((badge) => {
          const Icon = STATUS_ICONS[badge];
          return (
            <span key={badge}>
              <Icon />
            </span>
          );
        })}
      </span>
      {(resting || asleep) && <Dozing status={statusesOf(creature)[0] ?? "resting"} />}
    </Place>
  );
}

function Dozing({ status }: { status: Status }) {
  const Icon = STATUS_ICONS[status];
  return (
    <span class="duel-dozing">
      <span>
        <Icon />
        {t(`duel-trait-${status}`)}
      </span>
    </span>
  );
}

function Trap({ seat, slot, trap }: { seat: number; slot: number; trap?: TrapView }) {
  const { face } = usePlay();
  if (!trap) {
    return (
      <Place spot={trapSpot(seat, slot)} class="duel-mini duel-empty">
        <KIND_ICONS.trap />
      </Place>
    );
  }
  if (!trap.id) {
    return (
      <span
        class="duel-mini"
        data-spot={cardSpot(trap.handle)}
        role="img"
        aria-label={t("duel-trap-hidden")}
      >
        <CardBack />
      </span>
    );
  }
  const label = t("duel-trap-own", { card: describe(face(trap.id)) });
  return (
    <Place spot={cardSpot(trap.handle)} handle={trap.handle} label={label} class="duel-mini">
      <CardBack />
      <img class="duel-peek" src={face(trap.id).picture} alt="" draggable={false} />
    </Place>
  );
}

function Lasting({ trick: { handle, id, turns_left } }: { trick: LastingView }) {
  const face = usePlay().face(id);
  const label = `${t("duel-turns-left", { turns: turns_left })} ${describe(face)}`;
  return (
    <Place spot={cardSpot(handle)} handle={handle} label={label} class="duel-mini duel-trick">
      <img src={face.picture} alt="" draggable={false} />
      <b>{turns_left}</b>
    </Place>
  );
}

/** A side's standing cards lie in one small pile, since there may be a dozen. */
function StandingCards({ seat }: { seat: number }) {
  const { view, face, nameOf, open } = usePlay();
  const faces = view.sides[seat]?.standing.map(({ id }) => face(id)) ?? [];
  if (!faces[0]) return null;
  const names = list(faces.map(({ name }) => name));
  return (
    <button
      type="button"
      class="duel-place duel-mini duel-trick duel-standing"
      data-spot={standingSpot(seat)}
      onClick={() => open({ sheet: "standing", seat })}
    >
      <Spoken as={`${t("duel-standing-of", { name: nameOf(seat) })}: ${names}`}>
        <img src={faces[0].picture} alt="" draggable={false} />
        {faces.length > 1 && <b>{faces.length}</b>}
      </Spoken>
    </button>
  );
}

function Field() {
  const { view, face } = usePlay();
  if (!view.field) {
    return (
      <Place spot={FIELD} class="duel-field duel-empty">
        <KIND_ICONS.field />
      </Place>
    );
  }
  const { handle, id } = view.field;
  return (
    <Place spot={cardSpot(handle)} handle={handle} label={describe(face(id))} class="duel-field">
      <img src={face(id).picture} alt="" draggable={false} />
      <b>{face(id).name}</b>
    </Place>
  );
}
