import { Trash2, UserPlus } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { about, randomId } from "../../connection";
import { ask, Button, Choice, explain, Sheet, TextField, useTask } from "../../ui";
import { ANIMAL_SIGNS } from "../../ui/animals";
import { language, t } from "../../words";
import { change } from "../api";
import { NAME_LENGTH } from "../parts/NameField";
import type { Player } from "./household";
import { AnimalFace } from "./PlayerChips";
import "./players.css";

const ANIMALS = Object.keys(ANIMAL_SIGNS);

function AnimalChoice({ value, onChange }: { value: string; onChange(animal: string): void }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{t("players-animal")}</legend>
      <div class="player-animals">
        {ANIMALS.map((animal) => (
          <label key={animal}>
            <input
              class="cover"
              type="radio"
              name={name}
              aria-label={t(`bedtime-animal-${animal}`)}
              checked={animal === value}
              onChange={() => onChange(animal)}
            />
            <AnimalFace animal={animal} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Adds a player, which is one of version 0, or changes or removes one. */
function PlayerSheet({ player, onClose }: { player: Player; onClose(): void }) {
  const { id, version, ...base } = player;
  const [fields, setFields] = useState(base);
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useTask();

  async function save() {
    if (!fields.name.trim()) return setError(t("players-name-empty"));
    const json = { ...fields, base: version ? base : null };
    await change(`players/${id}`, { method: "PUT", json }).then(onClose, (refusal) =>
      setError(explain(refusal)),
    );
  }

  async function remove() {
    const title = t("players-remove-title", { name: base.name });
    const question = { title, text: t("players-remove-text"), yes: t("players-remove") };
    if (!(await ask({ ...question, danger: true }))) return;
    await change(`players/${id}?seen=${version}`, { method: "DELETE" }).finally(onClose);
  }

  return (
    <Sheet title={version ? base.name : t("players-add")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <TextField
          label={t("players-name")}
          value={fields.name}
          error={error}
          maxLength={NAME_LENGTH}
          autofocus={!version}
          autocapitalize="words"
          spellcheck={false}
          onChange={(name) => {
            setFields({ ...fields, name });
            setError(null);
          }}
        />
        <AnimalChoice
          value={fields.animal}
          onChange={(animal) => setFields({ ...fields, animal })}
        />
        <Choice
          label={t("settings-language")}
          value={fields.language}
          options={Object.entries(about().languages).map(([lang, label]) => ({
            value: lang,
            label,
            lang,
          }))}
          onChange={(code) => setFields({ ...fields, language: code })}
        />
        <Button type="submit" kind="primary" size="large" wide aria-busy={busy}>
          {t("history-save")}
        </Button>
      </form>
      {version > 0 && (
        <Button kind="quiet" icon={Trash2} onClick={remove}>
          {t("players-remove")}
        </Button>
      )}
    </Sheet>
  );
}

/** The shelf's players, each of whom opens for changing, and the way to add one. */
export function Players({ players }: { players: Player[] }) {
  const [open, setOpen] = useState<Player | null>(null);
  const heading = useId();
  function add() {
    const free = ANIMALS.find((animal) => players.every((player) => player.animal !== animal));
    setOpen({ id: randomId(), version: 0, name: "", animal: free ?? "bear", language: language() });
  }
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t("players-title")}</h2>
      {!players.length && <p class="soft">{t("players-none")}</p>}
      <div class="player-chips">
        {players.map((player) => (
          <Button key={player.id} class="player-chip" onClick={() => setOpen(player)}>
            <AnimalFace animal={player.animal} />
            <bdi>{player.name}</bdi>
          </Button>
        ))}
        <Button kind="quiet" icon={UserPlus} onClick={add}>
          {t("players-add")}
        </Button>
      </div>
      {open && <PlayerSheet player={open} onClose={() => setOpen(null)} />}
    </section>
  );
}
