// A table's recording: the sign on every screen, and this device's part in it.
import { Mic, MicOff } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GAMES, useLazy } from "../../modules";
import type { PersonView } from "../../schemas/tables";
import { announce, toastError } from "../../ui";
import { t } from "../../words";
import type { Sitting } from "../sitting";
import { recordControl } from "./RecordSwitch";
import "./recording.css";

const RESUME_KEY = "nightstand.1.recording";

/** Whether this tab records this round. It outlasts a reload, and no other tab shares it. */
function useSwitchedOn(round: string): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => {
    try {
      return sessionStorage.getItem(RESUME_KEY) === round;
    } catch {
      return false;
    }
  });
  useLayoutEffect(() => {
    if (!on) return;
    try {
      sessionStorage.setItem(RESUME_KEY, round);
      return () => sessionStorage.removeItem(RESUME_KEY);
    } catch {
      // With no storage, a reload switches it off.
    }
  }, [on]);
  return [on, setOn];
}

/** Runs the recorder while `on`, and tells the table as soon as no tab of this browser does. */
function useRecorder(sitting: Sitting, on: boolean, ours: boolean, switchOff: () => void): void {
  const { connection, snapshot } = sitting;
  const lock = `nightstand-recorder-${snapshot.code}`;
  const { online } = connection.state.value;
  const release = (person: number | null) => {
    const call = { method: "DELETE", keepalive: true };
    return connection
      .request(`_page/tables/${snapshot.code}/recorder`, call, person)
      .catch(() => {});
  };

  useEffect(() => {
    if (!on) return;
    const off = new AbortController();
    const run = async () => (await import("./recorder")).record(connection, snapshot, off.signal);
    addEventListener("pagehide", () => release(snapshot.you), { signal: off.signal });
    void (navigator.locks?.request(lock, run) ?? run())
      .catch(toastError)
      .finally(() => off.signal.aborted || switchOff());
    return () => {
      off.abort();
      void release(snapshot.you);
    };
  }, [on]);

  useEffect(() => {
    if (on || !ours || !online) return;
    const changed = new AbortController();
    const { signal } = changed;
    const tell = () => release(snapshot.recorder);
    void (navigator.locks?.request(lock, { signal }, tell).catch(() => {}) ?? tell());
    return () => changed.abort();
  }, [on, ours, online]);
}

function signText({ nameOf }: Sitting, recorder: PersonView, ours: boolean): string {
  if (ours) return t("voices-on-here");
  if (recorder.away) return t("voices-out-of-reach");
  return recorder.name ? t("voices-on", { name: nameOf(recorder) }) : t("voices-on-tv");
}

/** Give it a new `key` each round: every round's recording is switched on by itself. */
export function Recording({ sitting }: { sitting: Sitting }) {
  const { connection, snapshot } = sitting;
  const game = useLazy(GAMES.get(snapshot.game));
  const [on, turn] = useSwitchedOn(`${snapshot.code}/${snapshot.round}`);
  const recorder = snapshot.people.find(({ id }) => id === snapshot.recorder);
  const ours = connection.state.value.snapshots.some(({ you }) => you === recorder?.id);
  const possible = !!game?.canRecord?.(snapshot) && snapshot.you !== null;
  const shown = recorder && (ours || !recorder.away || snapshot.status === "playing");
  const text = shown ? signText(sitting, recorder, ours) : "";
  const taken = recorder && !recorder.away && !on && !ours ? text : null;
  if (on && game && !possible && snapshot.status === "lobby") turn(false);
  useRecorder(sitting, on, ours, () => turn(false));
  useLayoutEffect(() => {
    recordControl.set(possible || on ? { on, taken, turn } : null);
    return () => recordControl.set(null);
  }, [possible, on, taken]);
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  if (!shown) return null;
  const silent = recorder.away && !ours;
  return (
    <aside class="recording-sign" aria-label={t("voices-sign")} data-away={silent || undefined}>
      {silent ? <MicOff /> : <Mic />}
      <span>{text}</span>
    </aside>
  );
}
