import { language } from "../../words";
import { muted } from "./sound";
import { bestVoice } from "./voices";

interface Speaking {
  rate?: number;
  volume?: number;
  /** Waits for what is being said, rather than cutting it off. */
  queue?: boolean;
  /** Called only if it was really said to its end, so never wait for it. */
  onEnd?(): void;
}

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
// Asking once makes the browser load its voices.
synthesis?.getVoices();
muted.subscribe((silent) => (silent ? stopSpeaking() : unlockSpeech()));

let unlocked = false;

/** iOS drops all speech until some is asked for inside a tap, so this says nothing, in one. */
export function unlockSpeech(gesture?: Event): void {
  if (unlocked || muted.value || !synthesis) return;
  // A finger also lifts after a scroll, which is no tap, so only a click settles it.
  unlocked = gesture?.type === "click";
  const nothing = new SpeechSynthesisUtterance("");
  nothing.volume = 0;
  nothing.onend = () => {
    unlocked = true;
  };
  synthesis.speak(nothing);
}

function voice(): SpeechSynthesisVoice | undefined {
  return bestVoice(synthesis?.getVoices() ?? [], language(), navigator.languages);
}

export function canSpeak(): boolean {
  return !muted.value && voice() !== undefined;
}

/** Reads aloud where the device has a voice for this language, and tells whether it has. */
export function speak(
  text: string,
  { rate = 1, volume = 1, queue, onEnd }: Speaking = {},
): boolean {
  const chosen = voice();
  if (muted.value || !chosen) return false;
  if (!queue) stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate, volume, onend: onEnd });
  synthesis?.speak(utterance);
  return true;
}

export function stopSpeaking(): void {
  synthesis?.cancel();
}
