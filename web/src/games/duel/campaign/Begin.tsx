import { Eye, Lock, MoonStar } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Sheet } from "../../../ui";
import { t } from "../../../words";
import { choose, pictureOf, useNight } from "./api";
import { Cards, Standing, sizeOf } from "./parts";

const ROLES = ["dreamweaver", "nightmareweaver"] as const;

interface TileProps {
  group: string;
  picked: boolean;
  locked?: boolean;
  onPick(): void;
  picture: ComponentChildren;
  title: string;
  line?: string;
}

function Tile({ group, picked, locked, onPick, picture, title, line }: TileProps) {
  return (
    <label class="night-tile">
      <input
        class="cover"
        type="radio"
        name={group}
        checked={picked}
        disabled={locked}
        onChange={onPick}
      />
      {picture}
      {locked && <Lock />}
      <span>
        <b>{title}</b> {line && <small>{line}</small>}
      </span>
    </label>
  );
}

/** The choice of role, starting deck and difficulty. */
export function Begin({ players }: { players: ComponentChildren }) {
  const night = useNight();
  const { decks, difficulties, nights_won: count } = night.view;
  const [role, setRole] = useState<string>(ROLES[0]);
  const [deck, setDeck] = useState(decks[0]?.id);
  const [difficulty, setDifficulty] = useState(difficulties.filter(({ open }) => open).length);
  const [looking, setLooking] = useState(false);
  const cards = decks.find(({ id }) => id === deck)?.cards ?? {};
  const charms = Object.entries(difficulties[difficulty - 1]?.charms ?? {});
  return (
    <div class="night-begin">
      <div class="night-cover">
        <img src={pictureOf("cover")} alt="" />
        <p>
          {t("night-intro")} <small>{t("night-length")}</small>
          {count > 0 && <small>{t("night-nights-won", { count })}</small>}
        </p>
      </div>
      <div class="stack">
        {players}
        <fieldset class="night-tiles">
          <legend class="field-label">{t("night-role")}</legend>
          {ROLES.map((each) => (
            <Tile
              key={each}
              group="role"
              picked={each === role}
              onPick={() => setRole(each)}
              picture={<img src={`art/duel/${each}.svg`} alt="" />}
              title={t(`duel-role-${each}`)}
              line={t(`night-role-${each}`)}
            />
          ))}
        </fieldset>
        <fieldset class="night-tiles">
          <legend class="field-label">{t("night-deck")}</legend>
          {decks.map(({ id, cards: held, wins_needed: wins }) => (
            <Tile
              key={id}
              group="deck"
              picked={id === deck}
              locked={wins > 0}
              onPick={() => setDeck(id)}
              picture={<img src={night.face(Object.keys(held)[0] ?? "").picture} alt="" />}
              title={t(`night-starter-${id}`)}
              line={wins ? t("night-deck-locked", { count: wins }) : t(`night-starter-${id}.plan`)}
            />
          ))}
        </fieldset>
        <Button kind="quiet" size="small" icon={Eye} onClick={() => setLooking(true)}>
          {t("night-deck-see", { count: sizeOf(cards) })}
        </Button>
        <fieldset class="night-tiles night-moons">
          <legend class="field-label">{t("night-difficulty")}</legend>
          {difficulties.map(({ open }, index) => (
            <Tile
              key={index}
              group="difficulty"
              picked={index + 1 === difficulty}
              locked={!open}
              onPick={() => setDifficulty(index + 1)}
              picture={<i style={{ "--shade": index / (difficulties.length - 1) }} />}
              title={t(`night-level-${index + 1}`)}
            />
          ))}
        </fieldset>
        <p class="soft">
          {t(`night-level-${difficulty}.hint`)}{" "}
          {difficulties[difficulty]?.open === false && t("night-difficulty-locked")}
        </p>
        {charms.map(([id, number]) => (
          <Standing key={id} id={id} note={t("night-from-dream", { number })} />
        ))}
        <Button
          kind="primary"
          size="large"
          icon={MoonStar}
          onClick={() => choose(night, "begin", { role, deck, difficulty })}
        >
          {t("night-begin")}
        </Button>
      </div>
      {looking && (
        <Sheet wide title={t(`night-starter-${deck}`)} onClose={() => setLooking(false)}>
          <Cards cards={cards} />
        </Sheet>
      )}
    </div>
  );
}
