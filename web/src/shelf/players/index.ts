// A shelf's players, for the screens where someone sits down.
export { type Player, speakAs, usePlayers } from "./household";
export { PlayerChips } from "./PlayerChips";
