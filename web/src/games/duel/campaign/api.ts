// A player's campaign as Python keeps it, and the choices that the page may send.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { randomId } from "../../../connection";
import { keepToken } from "../../../connection/kept";
import { go } from "../../../route";
import type { CampaignView, HouseView, RunView, SeatAnswer } from "../../../schemas/campaign";
import type { CardFace } from "../../../schemas/duel";
import { callJson, change, shelfChanged, useShelfChanges } from "../../../shelf/api";
import { type Loaded, useLoaded } from "../../../shelf/parts/loaded";

/** What every screen of the campaign is drawn from. */
export interface Night {
  view: CampaignView;
  /** The id of one of the shelf's players, or empty for a guest. */
  player: string;
  /** The name to sit down under. */
  name: string;
  face(id: string): CardFace;
}

const TAB = randomId().slice(0, 8);

export const NightContext = createContext<Night | null>(null);

export function useNight(): Night {
  return useContext(NightContext) as Night;
}

export function useCampaign(player: string): Loaded<CampaignView> {
  return useLoaded(() => callJson(`shelf/night?player=${player}`), player, useShelfChanges());
}

/** Sends a choice, which holds only at the step that is on the screen. */
export function choose({ view, player }: Night, path: string, json: object = {}) {
  // A second tap before the next screen has come is then a resend, and no refusal.
  const id = `${TAB}${path}${view.step}${player.slice(0, 12)}`;
  return change(`night/${path}?player=${player}`, { json: { ...json, step: view.step } }, id);
}

export function keepDeck({ player }: Night) {
  return change<string>(`night/deck?player=${player}`, { method: "POST" });
}

/** Goes to the table of this house's duel. */
export async function enter({ player, name }: Night, { street, place }: HouseView): Promise<void> {
  try {
    const json = { street, place, name };
    const seat = await callJson<SeatAnswer>(`shelf/night/enter?player=${player}`, { json });
    keepToken(seat.code, seat.token);
    go(`t/${seat.code}`);
  } catch (refusal) {
    shelfChanged();
    throw refusal;
  }
}

/** The house of the latest duel that ended. */
export function latestHouse({ houses, latest }: RunView): HouseView | undefined {
  return houses.find(({ street, place }) => street === latest?.street && place === latest.place);
}

export function pictureOf(name: string): string {
  return `art/duel/night-${name}.svg`;
}
