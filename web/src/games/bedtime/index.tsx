import type { GameModule } from "../game";
import type { BedtimeAction, BedtimeEvent, BedtimeOutcome, BedtimeView } from "../shapes/bedtime";
import { Board } from "./Board";
import { usualAnimal, usualDraw } from "./device";
import { howTo } from "./howTo";
import { Kit, Options } from "./Options";
import { Start } from "./Start";

export default {
  Board,
  Options,
  Kit,
  Start,
  howTo,
  tryItNow: (name) => ({
    options: { draw: usualDraw() },
    seats: [{ name, kit: usualAnimal() }, { bot: "normal" }],
  }),
  secretHands: false,
  ownMenu: true,
} satisfies GameModule<BedtimeView, BedtimeAction, BedtimeEvent, BedtimeOutcome>;
