import type { GameModule } from "../../game";
import type {
  BedtimeAction,
  BedtimeEvent,
  BedtimeOutcome,
  BedtimeView,
} from "../../schemas/bedtime";
import { Board } from "./Board";
import { usualAnimal, usualDraw, usualStory } from "./device";
import { howTo } from "./start/howTo";
import { Loadout, Options } from "./start/Options";
import { Start } from "./start/Start";

export default {
  Board,
  Options,
  Loadout,
  Start,
  youngestStarts: true,
  howTo,
  tryItNow: (name) => ({
    options: { draw: usualDraw(), ...usualStory() },
    seats: [{ name, kit: usualAnimal() }, { bot: "normal" }],
  }),
  canRecord: ({ view }) => !(view as BedtimeView | null)?.sleepers.some((one) => one.tucked_in),
  playerLoadout: ({ animal }, { people }) =>
    people.some(({ kit }) => kit?.animal === animal) ? null : animal,
  secretHands: false,
  ownMenu: true,
} satisfies GameModule<BedtimeView, BedtimeAction, BedtimeEvent, BedtimeOutcome>;
