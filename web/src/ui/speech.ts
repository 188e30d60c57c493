import { language } from "../words";
import { muted } from "./sound";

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
muted.subscribe((silent) => silent && stopSpeaking());

function voice(): SpeechSynthesisVoice | undefined {
  const fitting = synthesis?.getVoices().filter(({ lang }) => lang.startsWith(language())) ?? [];
  // A remote voice would send the family's words to someone else's server.
  const local = fitting.filter(({ localService }) => localService);
  return local.find((one) => one.default) ?? local[0];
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
