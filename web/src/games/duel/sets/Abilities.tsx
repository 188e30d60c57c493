import { Plus, Trash2, X } from "lucide-preact";
import type {
  AbilityFields,
  CardFields,
  EffectFields,
  Moment,
  Vocabulary,
} from "../../../schemas/cardsets";
import type { Chip } from "../../../shelf/parts/Chips";
import { Button, IconButton, Select, Switch } from "../../../ui";
import { t } from "../../../words";
import { KINDS } from "../catalogue/filter";
import { NumberField, Several } from "./fields";
import { fieldsOf, freeMoments, momentsOf, mostAbilities, type Slot, targetsOf } from "./fit";

/** What the pickers offer. */
export interface Palette {
  words: Vocabulary;
  tags: Chip[];
  cards: Chip[];
}

const PLAYERS = ["you", "opponent", "both"];
const BOOSTS = ["atk", "hp", "armor"] as const;
const FIRST_EFFECT = { op: "damage" };

function replaced<T>(items: T[], place: number, item: T | null): T[] {
  return items.flatMap((old, at) => (at !== place ? [old] : item ? [item] : []));
}

interface EffectProps {
  effect: EffectFields;
  moment: Moment;
  earlier: EffectFields[];
  palette: Palette;
  onChange(effect: EffectFields): void;
}

function Effect({
  effect,
  moment,
  earlier,
  palette: { words, tags, cards },
  onChange,
}: EffectProps) {
  const { limits } = words;
  const fields = fieldsOf(effect, moment, words);
  const set = (part: Partial<EffectFields>) => onChange({ ...effect, ...part });
  const kinds = KINDS.filter(
    (kind) => effect.op !== "revive" || words.creature_kinds.includes(kind),
  );
  return (
    <>
      <Select
        label={t("shop-effect")}
        options={moment.ops.map((value) => ({ value, label: t(`shop-op-${value}`) }))}
        value={effect.op}
        onChange={(op) => onChange({ op })}
      />
      {fields.includes("target") && (
        <Select
          label={t("shop-target")}
          options={targetsOf(moment, earlier, words).map((value) => ({
            value,
            label: t(`shop-target-${value}`),
          }))}
          value={effect.target}
          onChange={(target) => set({ target })}
        />
      )}
      {fields.includes("player") && (
        <Select
          label={t("shop-player")}
          options={PLAYERS.map((value) => ({ value, label: t(`shop-player-${value}`) }))}
          value={effect.player}
          onChange={(player) => set({ player })}
        />
      )}
      {fields.includes("trait") && (
        <Select
          label={t("shop-trait")}
          options={words.traits.map((value) => ({ value, label: t(`shop-trait-${value}`) }))}
          value={effect.trait}
          onChange={(trait) => set({ trait })}
        />
      )}
      {fields.includes("amount") && (
        <NumberField
          label={t("shop-amount")}
          min={1}
          max={effect.target ? limits.stat : limits.cards_moved}
          value={effect.amount ?? 1}
          onChange={(amount) => set({ amount })}
        />
      )}
      {BOOSTS.filter((stat) => fields.includes(stat)).map((stat) => (
        <NumberField
          key={stat}
          label={t(`shop-boost-${stat}`)}
          min={-limits.stat}
          max={limits.stat}
          value={effect[stat] ?? 0}
          onChange={(value) => set({ [stat]: value })}
        />
      ))}
      {fields.includes("kind") && (
        <Select
          label={t("shop-find-kind")}
          options={[
            { value: undefined, label: t("shop-any") },
            ...kinds.map((value) => ({ value, label: words.tag_names[value] ?? value })),
          ]}
          value={effect.kind}
          onChange={(kind) => set({ kind })}
        />
      )}
      {fields.includes("tags") && (
        <Several
          label={t("shop-only-tags")}
          none={t("shop-any")}
          options={tags}
          most={limits.tags}
          picked={effect.tags ?? []}
          onChange={(picked) => set({ tags: picked })}
        />
      )}
      {fields.includes("cards") && (
        <Several
          label={t("shop-find-cards")}
          none={t("shop-any")}
          options={cards}
          most={limits.tags}
          picked={effect.cards ?? []}
          onChange={(picked) => set({ cards: picked })}
        />
      )}
      {fields.includes("max_hp") && (
        <Switch
          label={t("shop-only-weak")}
          value={!!effect.max_hp}
          onChange={(weak) => set({ max_hp: weak ? 2 : 0 })}
        />
      )}
      {fields.includes("max_hp") && !!effect.max_hp && (
        <NumberField
          label={t("shop-max-hp")}
          min={1}
          max={limits.stat}
          value={effect.max_hp}
          onChange={(max_hp) => set({ max_hp })}
        />
      )}
      {fields.includes("stays") && (
        <Switch
          label={t("shop-stays")}
          value={!!effect.stays}
          onChange={(stays) => set({ stays })}
        />
      )}
    </>
  );
}

interface AbilityProps {
  ability: AbilityFields;
  title: string;
  /** Its own among them. */
  moments: Moment[];
  palette: Palette;
  onChange(ability: AbilityFields | null): void;
}

function Ability({ ability, title, moments, palette, onChange }: AbilityProps) {
  const { when, condition, effects } = ability;
  const moment = moments.find((one) => one.when === when);
  const set = (part: Partial<AbilityFields>) => onChange({ ...ability, ...part });
  if (!moment) return null;
  return (
    <fieldset class="shop-box shop-ability" aria-label={title}>
      <header>
        <h4>{title}</h4>
        <IconButton
          icon={Trash2}
          label={t("shop-take-off", { name: title })}
          onClick={() => onChange(null)}
        />
      </header>
      <div class="shop-fields">
        <Select
          label={t("shop-when")}
          options={moments.map((one) => ({ value: one.when, label: t(`shop-when-${one.when}`) }))}
          value={when}
          onChange={(value) => set({ when: value })}
        />
        {moment.tests.length > 0 && (
          <Select
            label={t("shop-if")}
            options={[
              { value: "", label: t("shop-no-condition") },
              ...moment.tests.map((value) => ({ value, label: t(`shop-if-${value}`) })),
            ]}
            value={condition?.test ?? ""}
            onChange={(test) => set({ condition: { ...condition, test } })}
          />
        )}
        {condition?.tags && (
          <Several
            label={t("shop-tags")}
            none={t("shop-pick-one")}
            options={palette.tags}
            most={palette.words.limits.tags}
            picked={condition.tags}
            onChange={(tags) => set({ condition: { ...condition, tags } })}
          />
        )}
      </div>
      {effects.map((effect, place) => (
        <div key={place} class="shop-fields shop-effect">
          <Effect
            {...{ effect, moment, palette }}
            earlier={effects.slice(0, place)}
            onChange={(changed) => set({ effects: replaced(effects, place, changed) })}
          />
          {effects.length > 1 && (
            <Button
              kind="quiet"
              size="small"
              icon={X}
              onClick={() => set({ effects: replaced(effects, place, null) })}
            >
              {t("shop-effect-remove")}
            </Button>
          )}
        </div>
      ))}
      {effects.length < palette.words.limits.effects && (
        <Button
          size="small"
          icon={Plus}
          onClick={() => set({ effects: [...effects, FIRST_EFFECT] })}
        >
          {t("shop-effect-add")}
        </Button>
      )}
    </fieldset>
  );
}

interface AbilitiesProps {
  card: CardFields;
  slot: Slot;
  palette: Palette;
  onChange(abilities: AbilityFields[]): void;
}

export function Abilities({ card, slot, palette, onChange }: AbilitiesProps) {
  const abilities = card[slot] ?? [];
  const moments = momentsOf(card, slot, palette.words);
  const free = freeMoments(moments, abilities);
  const worn = slot === "as_equip" || card.kind === "equip";
  const next = free.find(({ when }) => worn && when === "always") ?? free[0];
  if (!moments.length) return null;
  return (
    <section class="stack">
      <h3>{t(`shop-slot-${slot}`)}</h3>
      {abilities.map((ability, place) => (
        <Ability
          key={place}
          title={t("shop-ability", { number: place + 1 })}
          ability={ability}
          moments={freeMoments(moments, replaced(abilities, place, null))}
          palette={palette}
          onChange={(changed) => onChange(replaced(abilities, place, changed))}
        />
      ))}
      {next && abilities.length < mostAbilities(card, palette.words) && (
        <Button
          icon={Plus}
          onClick={() => onChange([...abilities, { when: next.when, effects: [FIRST_EFFECT] }])}
        >
          {t(`shop-slot-add-${slot}`)}
        </Button>
      )}
    </section>
  );
}
