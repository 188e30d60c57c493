// What every part of the board needs to know about the table.
import type { BoardProps, Seen } from "../../game";
import type {
  StoryAction,
  StoryEvent,
  StoryOutcome,
  StoryView,
  ToldCard,
  TurnedCard,
} from "../../schemas/story";

export type Story = BoardProps<StoryView, StoryAction, StoryEvent, StoryOutcome>;
export type StorySnapshot = Seen<StoryView, StoryAction, StoryEvent, StoryOutcome>;
export type PileName = ToldCard["pile"];
export type Points = NonNullable<TurnedCard["points"]>;

export interface Settings {
  seconds: number;
  expert: boolean;
  typed: boolean;
  lineup: boolean;
  pace: number;
}

export const USUAL: Settings = {
  seconds: 120,
  expert: false,
  typed: false,
  lineup: false,
  pace: 1,
};
export const MAX_LINE = 280;

export function settingsOf({ options }: { options: object }): Settings {
  return { ...USUAL, ...options };
}

export interface Offer {
  action: StoryAction;
  send(text?: string): Promise<boolean>;
}

/** The moves of one type that this device can make, from the first of its seats that has any. */
export function offers(story: Story, type: StoryAction["type"]): Offer[] {
  for (const seen of [story.snapshot, ...story.local]) {
    const listed = [...seen.actions, ...seen.controls].filter((action) => action.type === type);
    if (listed.length) return listed.map((action) => offerOf(story, action, seen.seat));
  }
  return [];
}

export function offerOf(story: Story, action: StoryAction, seat: number | null): Offer {
  const send = (text?: string) =>
    story.send(text ? { ...action, text } : action, seat ?? undefined);
  return { action, send };
}

/** True for the only seat on this device, which the page may call "you". */
export function isYou({ local }: Story, seat: number | null): boolean {
  return local.length === 1 && local[0]?.seat === seat;
}

export function personAt({ snapshot }: Story, seat: number) {
  return snapshot.people.find((person) => person.seat === seat);
}

export function pointsText(points: number): string {
  return points > 0 ? `+${points}` : scoreText(points);
}

export function scoreText(score: number): string {
  return String(score).replace("-", "−");
}

export function keyOf(card: ToldCard): string {
  return `${card.pile}-${card.position}`;
}
