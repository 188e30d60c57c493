import { Observable } from "../../observable";
import { Switch, useObserved } from "../../ui";
import { t } from "../../words";

interface RecordControl {
  on: boolean;
  /** Says whose device records, if another's does. */
  taken: string | null;
  turn(on: boolean): void;
}

/** Null away from a table, and at one that has nothing to record. */
export const recordControl = new Observable<RecordControl | null>(null);

/** Browsers give a microphone only over HTTPS or on `localhost`. */
function hasMicrophone(): boolean {
  return isSecureContext && !!navigator.mediaDevices && "AudioWorkletNode" in window;
}

/** Turns this device's recording on or off, or says why it cannot. */
export function RecordSwitch() {
  const control = useObserved(recordControl);
  if (!control) return null;
  const obstacle = control.taken ?? (hasMicrophone() ? null : t("voices-insecure"));
  return (
    <Switch
      label={t("voices-record")}
      hint={obstacle ?? t("voices-record-hint")}
      value={control.on}
      onChange={obstacle ? null : control.turn}
    />
  );
}
