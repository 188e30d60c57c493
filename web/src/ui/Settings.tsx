import { Languages, Volume2, VolumeX } from "lucide-preact";
import { useState } from "preact/hooks";
import { about } from "../connection";
import { language, t } from "../words";
import { chooseLanguage } from "./device/language";
import {
  Choice,
  IconButton,
  muted,
  playSound,
  Sheet,
  Switch,
  setMuted,
  toastError,
  useObserved,
} from "./index";

function setSound(on: boolean): void {
  setMuted(!on);
  playSound("tap");
}

/** What each device chooses for itself. */
export function Settings() {
  const silent = useObserved(muted);
  return (
    <>
      <Choice
        label={t("settings-language")}
        value={language()}
        options={Object.entries(about().languages).map(([lang, label]) => ({
          value: lang,
          label,
          lang,
        }))}
        onChange={(code) => chooseLanguage(code).catch(toastError)}
      />
      <Switch label={t("settings-sound")} value={!silent} onChange={setSound} />
    </>
  );
}

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Languages} label={t("settings-title")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("settings-title")} onClose={() => setOpen(false)}>
          <Settings />
        </Sheet>
      )}
    </>
  );
}

export function SoundButton() {
  const silent = useObserved(muted);
  return (
    <IconButton
      icon={silent ? VolumeX : Volume2}
      label={t("settings-sound")}
      aria-pressed={!silent}
      onClick={() => setSound(silent)}
    />
  );
}
