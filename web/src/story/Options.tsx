import { Keyboard, Mic } from "lucide-preact";
import type { OptionsProps } from "../game";
import { Choice, clockText, Stepper, Switch } from "../ui";
import { t } from "../words";
import { usePrefetch } from "./prefetch";
import { type Settings, settingsOf } from "./table";

const SHORTEST = 10;
const LONGEST = 600;

export function Options({ snapshot, table, change }: OptionsProps) {
  usePrefetch(table, snapshot);
  const settings = settingsOf(snapshot);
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
        {...setting("seconds")}
        hint={t("story-option-seconds.hint")}
        min={SHORTEST}
        max={LONGEST}
        step={10}
        format={clockText}
      />
      <Switch {...setting("expert")} hint={t("story-option-expert.hint")} />
      <Switch {...setting("lineup")} hint={t("story-option-lineup.hint")} />
    </div>
  );
}
