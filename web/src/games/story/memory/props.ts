import type { MemoryPhase } from "../../../schemas/story";
import type { Story } from "../table";

/** What each part of the Memory screen is given. */
export interface MemoryProps {
  story: Story;
  view: MemoryPhase;
}
