import { Button, classes } from "../../ui";
import { ANIMAL_SIGNS } from "../../ui/animals";
import type { Player } from "./household";
import "./players.css";

/** An animal's face. It is decoration: write a name beside it. */
export function AnimalFace({ animal }: { animal: string }) {
  const drawn = animal in ANIMAL_SIGNS ? animal : "bear";
  return <img class="player-face" src={`art/bedtime/${drawn}-face.svg`} alt="" />;
}

interface PlayerChipsProps {
  label: string;
  players: Player[];
  /** If given, the chips are a choice, and this is the chosen player's id, or null. */
  picked?: string | null;
  onPick(player: Player): unknown;
}

/** One button for each player, with their animal. With no players it draws nothing. */
export function PlayerChips({ label, players, picked, onPick }: PlayerChipsProps) {
  if (!players.length) return null;
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="player-chips">
        {players.map((player) => (
          <Button
            key={player.id}
            class={classes("player-chip", player.id === picked && "player-picked")}
            aria-pressed={picked === undefined ? undefined : player.id === picked}
            onClick={() => onPick(player)}
          >
            <AnimalFace animal={player.animal} />
            <bdi>{player.name}</bdi>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
