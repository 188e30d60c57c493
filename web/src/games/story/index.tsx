import type { GameModule } from "../../game";
import type { StoryAction, StoryEvent, StoryOutcome, StoryView } from "../../schemas/story";
import { Board } from "./Board";
import { howTo } from "./howTo";
import { Options } from "./Options";

export default {
  Board,
  Options,
  howTo,
  tryItNow: (name) => ({
    options: { seconds: 60 },
    seats: [{ name }, { bot: "normal" }, { bot: "normal" }],
  }),
  canRecord: ({ options, view }) =>
    !options.typed && (!view || (view as StoryView).phase === "story"),
  secretHands: false,
} satisfies GameModule<StoryView, StoryAction, StoryEvent, StoryOutcome>;
