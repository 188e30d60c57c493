// Every sound is synthesised here, so none is downloaded.
import { recall, remember } from "../../connection/storage";
import { Observable } from "../../observable";

export interface Note {
  /** In Hz. For "noise", the centre of the band. */
  pitch: number;
  /** The pitch that it glides to. */
  to?: number;
  /** Seconds from now. */
  at?: number;
  seconds: number;
  wave?: OscillatorType | "noise";
  /** From 0 to 1. */
  volume?: number;
}

const chime = (pitches: number[], gap: number, seconds: number): Note[] =>
  pitches.map((pitch, index) => ({ pitch, at: index * gap, seconds, wave: "triangle" }));

const SOUNDS = {
  tap: [{ pitch: 620, to: 480, seconds: 0.06, volume: 0.12 }],
  card: [{ pitch: 1400, to: 3200, seconds: 0.14, wave: "noise", volume: 0.3 }],
  tick: [{ pitch: 990, seconds: 0.07 }],
  turn: chime([587, 880], 0.11, 0.35),
  good: chime([523, 659, 784], 0.08, 0.3),
  bad: chime([330, 247], 0.14, 0.3),
  hit: [
    { pitch: 170, to: 50, seconds: 0.25, volume: 0.5 },
    { pitch: 700, to: 200, seconds: 0.15, wave: "noise", volume: 0.4 },
  ],
  win: chime([523, 659, 784, 1047, 1319], 0.12, 0.7),
} satisfies Record<string, Note[]>;

const PREPARE_AFTER_MS = 500;

export const muted = new Observable(recall("muted", false));

let context: AudioContext | undefined;
let output: GainNode | undefined;

export function setMuted(value: boolean): void {
  remember("muted", value);
  muted.set(value);
  if (value) stopSounds();
}

/** Browsers start sound only from a gesture, and iOS stops it again whenever the phone sleeps. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= prepared(new AudioContext());
  if (context.state !== "running") context.resume().catch(() => {});
}

/** The first note of each wave builds its tables, which no later tap should wait for. */
function prepared(audio: AudioContext): AudioContext {
  setTimeout(() => {
    for (const type of ["sine", "triangle"] as const) new OscillatorNode(audio, { type });
  }, PREPARE_AFTER_MS);
  return audio;
}

/** Where to connect nodes of your own. Null when muted, or before the first tap. */
export function soundOutput(): GainNode | null {
  if (!context || muted.value) return null;
  if (!output) {
    output = context.createGain();
    output.connect(context.destination);
  }
  return output;
}

/** Silences all that is sounding or scheduled. */
export function stopSounds(): void {
  output?.disconnect();
  output = undefined;
}

export function playSound(sound: keyof typeof SOUNDS | Note[]): void {
  const destination = soundOutput();
  if (!destination) return;
  for (const note of typeof sound === "string" ? SOUNDS[sound] : sound) playNote(note, destination);
}

function playNote(note: Note, destination: AudioNode): void {
  const { pitch, to = pitch, at = 0, seconds, wave = "sine", volume = 0.2 } = note;
  const audio = destination.context;
  const start = audio.currentTime + at;
  const end = start + seconds;
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + Math.min(0.015, seconds / 4));
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  envelope.connect(destination);

  const tuned =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass" })
      : new OscillatorNode(audio, { type: wave });
  tuned.frequency.setValueAtTime(pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(to, end);
  tuned.connect(envelope);

  const source = tuned instanceof OscillatorNode ? tuned : noise(audio, seconds);
  if (source !== tuned) source.connect(tuned);
  source.start(start);
  source.stop(end);
}

function noise(audio: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

/** Buzzes where the device can. Chromium complains if asked before the first tap. */
export function vibrate(pattern: number | number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
