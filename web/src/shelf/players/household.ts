// The shelf's name and players. The last answer is kept, so that they are drawn with no wait.
import { about, recall, remember } from "../../connection";
import type { Household, PlayerView } from "../../schemas/history";
import { chooseLanguage } from "../../ui/device/language";
import { language } from "../../words";
import { callJson, useShelfChanges } from "../api";
import { shelfKey } from "../key";
import { useLoaded } from "../parts/loaded";

export type Player = PlayerView;

const NOBODY: Household = { name: "", players: [] };

function lastKnown(): Household {
  const kept = recall<{ shelf?: string; household?: Household }>("household", {});
  return kept.shelf === shelfKey() && Array.isArray(kept.household?.players)
    ? kept.household
    : NOBODY;
}

async function fetchHousehold(): Promise<Household> {
  const shelf = shelfKey();
  const household = await callJson<Household>("shelf/players");
  remember("household", { shelf, household });
  return household;
}

/** The shelf's name and players. */
export function useHousehold(): Household {
  return useLoaded(fetchHousehold, shelfKey(), useShelfChanges()).value ?? lastKnown();
}

/** The shelf's players, in the order of their names. */
export function usePlayers(): Player[] {
  return useHousehold().players;
}

/** The player of this name, as last seen. */
export function playerNamed(name: string): Player | undefined {
  return lastKnown().players.find((player) => player.name === name);
}

/** Puts the page into a player's language. */
export async function speakAs(player: Player): Promise<void> {
  const known = player.language in about().languages;
  if (known && player.language !== language()) await chooseLanguage(player.language);
}
