// Soft sounds, all synthesised.
import type { Greeting, TileView } from "../../schemas/bedtime";
import { type Note, playSound, soundOutput } from "../../ui";

const musicBox = (pitches: number[], gap: number, seconds = 0.9): Note[] =>
  pitches.map((pitch, index) => ({ pitch, at: index * gap, seconds, volume: 0.09 }));

export const SOUNDS = {
  cloth: [{ pitch: 700, to: 1100, seconds: 0.18, wave: "noise", volume: 0.08 }],
  edge: [{ pitch: 196, seconds: 0.14, volume: 0.1 }],
  pull: [{ pitch: 500, to: 1500, seconds: 0.35, wave: "noise", volume: 0.14 }],
  back: [{ pitch: 330, to: 220, seconds: 0.4, volume: 0.1 }],
  page: [{ pitch: 1800, to: 800, seconds: 0.4, wave: "noise", volume: 0.1 }],
  found: musicBox([523, 659, 784], 0.13),
  picture: musicBox([587, 784], 0.18),
  cheer: musicBox([392, 523, 659, 784, 1047], 0.2, 1.4),
  tuck: musicBox([523, 392], 0.35, 1.2),
  lullaby: musicBox([523, 440, 392, 330, 294, 262], 0.5, 1.4),
} satisfies Record<string, Note[]>;

const DEEDS: Record<Greeting | "clown", Note[]> = {
  kiss: [
    { pitch: 240, to: 300, seconds: 0.3, volume: 0.1 },
    { pitch: 1100, to: 2600, at: 0.28, seconds: 0.1, volume: 0.14 },
    { pitch: 3000, at: 0.28, seconds: 0.05, wave: "noise", volume: 0.2 },
  ],
  wave: [
    { pitch: 740, to: 784, seconds: 0.35, volume: 0.12 },
    { pitch: 659, to: 622, at: 0.3, seconds: 0.6, volume: 0.12 },
  ],
  hug: musicBox([262, 330, 392], 0.06, 1.6),
  clown: [
    { pitch: 260, to: 780, seconds: 0.3, wave: "triangle", volume: 0.12 },
    { pitch: 700, to: 200, at: 0.28, seconds: 0.3, wave: "triangle", volume: 0.12 },
    { pitch: 220, to: 520, at: 0.56, seconds: 0.4, wave: "triangle", volume: 0.12 },
  ],
};

/** One call: a buzzing throat that follows `pitch`, through a mouth that follows `vowel`. */
interface Call {
  at: number;
  seconds: number;
  pitch: number[];
  vowel: number[];
}

const cluck = (at: number): Call => ({ at, seconds: 0.09, pitch: [430, 330], vowel: [1100, 700] });
const woof = (at: number): Call => ({
  at,
  seconds: 0.2,
  pitch: [210, 300, 150],
  vowel: [420, 850, 380],
});

const CRIES: Partial<Record<TileView["kind"], Call[]>> = {
  cat: [{ at: 0, seconds: 0.85, pitch: [520, 760, 700, 450], vowel: [900, 2300, 1400, 700] }],
  dog: [woof(0), woof(0.34)],
  chicken: [
    ...[0, 0.2, 0.4].map(cluck),
    { at: 0.62, seconds: 0.36, pitch: [420, 760, 640], vowel: [800, 1700, 1200] },
  ],
};

function cry({ at, seconds, pitch, vowel }: Call): void {
  const output = soundOutput();
  if (!output) return;
  const audio = output.context;
  const start = audio.currentTime + at;
  const throat = new OscillatorNode(audio, { type: "sawtooth" });
  const mouth = new BiquadFilterNode(audio, { type: "bandpass", Q: 3 });
  const breath = new GainNode(audio, { gain: 0 });
  throat.frequency.setValueCurveAtTime(pitch, start, seconds);
  mouth.frequency.setValueCurveAtTime(vowel, start, seconds);
  breath.gain.setValueCurveAtTime([0, 0.3, 0.28, 0.2, 0], start, seconds);
  throat.connect(mouth).connect(breath).connect(output);
  throat.start(start);
  throat.stop(start + seconds);
}

/** Plays the kiss, face or cry of a tile that has one. */
export function playTile({ kind }: TileView, greeting: Greeting): void {
  if (kind === "smack") playSound(DEEDS[greeting]);
  else if (kind === "clown") playSound(DEEDS.clown);
  else CRIES[kind]?.forEach(cry);
}
