// What this device remembers from one night to the next.
import { recall, remember } from "../../connection";
import { Observable } from "../../observable";
import type { Animal, Draw, Length } from "../../schemas/bedtime";
import { ANIMALS } from "./night";

export const LENGTHS: Length[] = ["short", "usual", "long"];

/** The options that shape the composed story. */
export type StoryOptions = { length: Length; child: string };

export const showOpenings = new Observable(recall("bedtime.openings", true));
showOpenings.subscribe((shown) => remember("bedtime.openings", shown));

export function isFirstNight(): boolean {
  return !recall("bedtime.played", false);
}

export function noteNightPlayed(): void {
  remember("bedtime.played", true);
}

export function usualDraw(): Draw {
  return isFirstNight() || recall("bedtime.dips", false) ? "lucky_dip" : "feel";
}

export function usualAnimal(): Animal {
  return ANIMALS.find((animal) => animal === recall<string>("bedtime.animal", "")) ?? "bear";
}

export function usualStory(): StoryOptions {
  const length = LENGTHS.find((one) => one === recall<string>("bedtime.length", "")) ?? "usual";
  return { length, child: String(recall("bedtime.child", "")) };
}

export function noteChoices(animal: Animal, draw: Draw, story: StoryOptions): void {
  remember("bedtime.length", story.length);
  remember("bedtime.child", story.child);
  remember("bedtime.animal", animal);
  if (!isFirstNight()) remember("bedtime.dips", draw === "lucky_dip");
}
