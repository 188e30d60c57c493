import type { GameModule } from "../../game";
import type { DuelAction, DuelEvent, DuelOutcome, DuelView } from "../../schemas/duel";
import { Board } from "./board/Board";
import DeckPicker from "./DeckPicker";
import { howTo } from "./howTo";
import { Options } from "./Options";

export default {
  Board,
  Options,
  Loadout: DeckPicker,
  confirmLoadout: true,
  howTo,
  tryItNow: (name) => ({ options: { first: 0 }, seats: [{ name }, { bot: "easy" }] }),
  secretHands: true,
  isAsked: (controls) => controls.some(({ type }) => type === "allow_take_back"),
} satisfies GameModule<DuelView, DuelAction, DuelEvent, DuelOutcome>;
