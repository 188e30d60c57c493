import { Play, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../../../connection";
import type { StartProps } from "../../../game";
import type { Animal } from "../../../schemas/bedtime";
import { type Player, PlayerChips, speakAs, usePlayers } from "../../../shelf/players";
import { Button, playSound } from "../../../ui";
import { ANIMAL_SIGNS } from "../../../ui/animals";
import { SettingsButton, SoundButton } from "../../../ui/Settings";
import { t } from "../../../words";
import { isFirstNight, noteChoices, usualAnimal, usualDraw, usualStory } from "../device";
import { ANIMALS, animalName } from "../night";
import { Art } from "../pictures";
import { SOUNDS } from "../sounds";
import { murmur } from "../voice";
import { AnimalPicker } from "./AnimalPicker";
import { LastNight } from "./LastNight";
import { ChildField, DrawChoice, LengthChoice } from "./Options";

/** The child's animal, then Go: two seats on this device, the child's first. */
export function Start({ start, moreWays }: StartProps) {
  const [animal, setAnimal] = useState(usualAnimal);
  const [draw, setDraw] = useState(usualDraw);
  const [story, setStory] = useState(usualStory);
  const players = usePlayers();

  function pick(picked: Animal) {
    setAnimal(picked);
    playSound(SOUNDS.picture);
    murmur(animalName(picked));
  }

  function pickPlayer(player: Player) {
    setAnimal(ANIMALS.find((one) => one === player.animal) ?? animal);
    setStory({ ...story, child: player.name });
    playSound(SOUNDS.picture);
    return speakAs(player);
  }

  function go() {
    noteChoices(animal, draw, story);
    const animals: Animal[] = [animal, animal === "bear" ? "bunny" : "bear"];
    const seats = animals.map((kit) => ({ name: ANIMAL_SIGNS[kit], kit }));
    return start({ options: { draw, ...story }, seats });
  }

  return (
    <div class="bed-start stack">
      <PlayerChips
        label={t("players-sit-as")}
        players={players}
        picked={players.find(({ name }) => name === story.child)?.id ?? null}
        onPick={pickPlayer}
      />
      <AnimalPicker label={t("bedtime-pick-child")} value={animal} onChange={pick} />
      <div class="bed-go-row">
        <SettingsButton />
        <Button class="bed-go" kind="primary" size="large" icon={Play} onClick={go}>
          {t("bedtime-go")}
        </Button>
        <SoundButton />
      </div>
      <LastNight />
      {!isFirstNight() && (
        <DrawChoice draws={["lucky_dip", "feel"]} value={draw} onChange={setDraw} />
      )}
      <LengthChoice value={story.length} onChange={(length) => setStory({ ...story, length })} />
      <ChildField value={story.child} onChange={(child) => setStory({ ...story, child })} />
      <p class="bed-tip soft">
        <Art stem="moon" />
        {t("bedtime-moon-tip")}
      </p>
      <Button kind="quiet" icon={Users} onClick={moreWays}>
        {t(hasServer() ? "bedtime-more-ways" : "bedtime-more-ways-alone")}
      </Button>
    </div>
  );
}
