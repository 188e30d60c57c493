import { Plus, Trash2, X } from "lucide-preact";
import type {
  AbilityFields,
  CardFields,
  Control,
  EffectFields,
  Moment,
  Vocabulary,
} from "../../../schemas/cardsets";
import type { Chip } from "../../../shelf/parts/Chips";
import { Button, IconButton, Select, Switch } from "../../../ui";
import { say, t } from "../../../words";
import { NumberField, Several } from "./fields";
import {
  controlsOf,
  formOf,
  freeMoments,
  momentsOf,
  opsOf,
  type Slot,
  targetsOf,
  valueIn,
} from "./form";

/** What the pickers offer. */
export interface Palette {
  words: Vocabulary;
  tags: Chip[];
  cards: Chip[];
  tokens: Chip[];
}

const FIRST_LIMIT = 2;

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

function Effect(props: EffectProps) {
  const { effect, moment, earlier, palette, onChange } = props;
  const spot = { moment, earlier, words: palette.words };
  const token = palette.tokens[0]?.value;
  const namesToken = (op: string) => palette.words.effects[op]?.some(({ tokens }) => tokens);
  const ops = opsOf(spot).filter((op) => token || !namesToken(op));
  return (
    <>
      <Select
        label={t("shop-effect")}
        options={ops.map((value) => ({ value, label: t(`shop-op-${value}`) }))}
        value={effect.op}
        onChange={(op) => onChange(token && namesToken(op) ? { op, cards: [token] } : { op })}
      />
      {controlsOf(effect, spot).map((control) => (
        <EffectControl key={control.field} control={control} {...props} />
      ))}
    </>
  );
}

function EffectControl(props: EffectProps & { control: Control }) {
  const { control, effect, moment, earlier, palette } = props;
  const { field, min, max } = control;
  const [label, unset] = [t(control.label), t(control.unset)];
  const value = valueIn(effect, field);
  const onChange = (next: unknown) => props.onChange({ ...effect, [field]: next });
  switch (control.type) {
    case "choice": {
      const options: { value: string | undefined; label: string }[] =
        field === "target"
          ? targetsOf(effect.op, { moment, earlier, words: palette.words }).map((one) => ({
              value: one,
              label: t(`shop-target-${one}`),
            }))
          : control.options.map((one) => ({ value: one.value, label: say(one.label) }));
      if (!control.required) options.unshift({ value: undefined, label: unset });
      return <Select {...{ label, options, onChange }} value={value as string | undefined} />;
    }
    case "number":
      return <NumberField {...{ label, min, max, onChange }} value={Number(value ?? 0)} />;
    case "several":
      if (control.tokens) {
        return (
          <Select
            label={label}
            options={[{ value: "", label: unset }, ...palette.tokens]}
            value={effect.cards?.[0] ?? ""}
            onChange={(token) => onChange(token ? [token] : [])}
          />
        );
      }
      return (
        <Several
          {...{ label, onChange }}
          none={unset}
          options={field === "cards" ? palette.cards : palette.tags}
          most={palette.words.limits.tags}
          picked={(value ?? []) as string[]}
        />
      );
    case "limit":
      return (
        <>
          <Switch label={unset} value={!!value} onChange={(on) => onChange(on ? FIRST_LIMIT : 0)} />
          {!!value && <NumberField {...{ label, max, onChange }} min={1} value={Number(value)} />}
        </>
      );
    case "switch":
      return <Switch {...{ label, onChange }} value={!!value} />;
  }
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
        {moment.once && (
          <Switch
            label={t("shop-once")}
            value={!!ability.once}
            onChange={(once) => set({ once })}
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
          onClick={() => set({ effects: [...effects, { op: palette.words.first_effect }] })}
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
  const form = formOf(card, palette.words)?.slots[slot];
  // Most Equips give a standing bonus, so one starts with that.
  const worn = form?.kind === "equip";
  const next = free.find(({ when }) => worn && when === "always") ?? free[0];
  if (!form) return null;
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
      {next && abilities.length < form.most && (
        <Button
          icon={Plus}
          onClick={() =>
            onChange([
              ...abilities,
              { when: next.when, effects: [{ op: palette.words.first_effect }] },
            ])
          }
        >
          {t(`shop-slot-add-${slot}`)}
        </Button>
      )}
    </section>
  );
}
