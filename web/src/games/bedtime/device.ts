// What this device remembers from one night to the next.
import { recall, remember } from "../../connection";
import { Observable } from "../../observable";
import type { Animal, Draw } from "../../schemas/bedtime";
import { ANIMALS } from "./night";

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

export function noteChoices(animal: Animal, draw: Draw): void {
  remember("bedtime.animal", animal);
  if (!isFirstNight()) remember("bedtime.dips", draw === "lucky_dip");
}
