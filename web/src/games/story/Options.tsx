import { Keyboard, Mic } from "lucide-preact";
import type { OptionsProps } from "../../game";
import { Choice, clockText, Stepper, Switch } from "../../ui";
import { t } from "../../words";
import { usePrefetch } from "./prefetch";
import { type Settings, settingsOf } from "./table";

const LENGTHS = [10, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 420, 600];

export function Options({ snapshot, table, change }: OptionsProps) {
  usePrefetch(table, snapshot);
  const settings = settingsOf(snapshot);
  const lengths = [...new Set([...LENGTHS, settings.seconds])].sort((a, b) => a - b);
  const setting = <Key extends keyof Settings>(key: Key) => ({
    label: t(`story-option-${key}`),
    value: settings[key],
    onChange: change && ((value: Settings[Key]) => change({ [key]: value })),
  });
  return (
    <div class="stack">
      <Choice
        {...setting("typed")}
        hint={t(settings.typed ? "story-typed.hint" : "story-aloud.hint")}
        options={[
          { value: false, label: t("story-aloud"), icon: Mic },
          { value: true, label: t("story-typed"), icon: Keyboard },
        ]}
      />
      <Stepper
        label={t("story-option-seconds")}
        hint={t("story-option-seconds.hint")}
        value={lengths.indexOf(settings.seconds)}
        onChange={change && ((index) => change({ seconds: lengths[index] }))}
        min={0}
        max={lengths.length - 1}
        format={(index) => clockText(lengths[index] ?? 0)}
      />
      <Switch {...setting("expert")} hint={t("story-option-expert.hint")} />
      <Switch {...setting("lineup")} hint={t("story-option-lineup.hint")} />
    </div>
  );
}
