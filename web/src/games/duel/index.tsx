import { Film, GraduationCap, Layers, LibraryBig } from "lucide-preact";
import type { GameModule } from "../../game";
import type { DuelAction, DuelEvent, DuelOutcome, DuelView } from "../../schemas/duel";
import { Bans } from "./Bans";
import { Board } from "./board/Board";
import DeckPicker from "./DeckPicker";
import { howTo } from "./howTo";
import { Stage, StageOptions } from "./limited/Stage";
import { Options } from "./Options";
import { SetPicker } from "./sets/SetPicker";

export default {
  Board,
  Options,
  Loadout: DeckPicker,
  confirmLoadout: true,
  CustomContent: SetPicker,
  Stage,
  StageOptions,
  Bans,
  pages: [
    { name: "tutorial", icon: GraduationCap },
    { name: "decks", icon: Layers },
    { name: "cards", icon: LibraryBig },
    { name: "replay", icon: Film },
  ],
  modes: [
    { name: "night", picture: "art/duel/night-cover.svg" },
    { name: "puzzles", picture: "art/duel/lucid-dream.svg" },
    { name: "draft", picture: "art/duel/thunderbird.svg" },
  ],
  howTo,
  tryItNow: (name) => ({ options: { first: 0 }, seats: [{ name }, { bot: "easy" }] }),
  secretHands: true,
  isAsked: (controls) => controls.some(({ type }) => type === "allow_take_back"),
} satisfies GameModule<DuelView, DuelAction, DuelEvent, DuelOutcome>;
