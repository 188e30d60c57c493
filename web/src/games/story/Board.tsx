import { Ending } from "./ending/Ending";
import { Memory } from "./memory/Memory";
import { useNarration } from "./narration";
import { usePrefetch } from "./prefetch";
import type { Story } from "./table";
import { Telling } from "./telling/Telling";
import { useTold } from "./timing";

export function Board(story: Story) {
  const { view, outcome } = story.snapshot;
  const told = useTold(story.snapshot);
  usePrefetch(story.table, story.snapshot);
  useNarration(story);
  if (told) return <Telling story={story} told={told} />;
  if (view.phase === "memory") return <Memory story={story} view={view} />;
  return view.phase === "over" && outcome && <Ending story={story} view={view} outcome={outcome} />;
}
