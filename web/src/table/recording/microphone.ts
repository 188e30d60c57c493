// The room's sound as MP3. Browsers record in formats that other browsers may not play, and that
// cannot be cut or joined. Every browser plays MP3, and each of its frames stands alone.
import { Refused } from "../../connection";
import workletUrl from "./samples.worklet.js?url";

const KILOBITS = 32;
/** A headset may run slower, which would make another kind of MP3. */
const LOWEST_RATE = 16_000;
/** How far the encoder's frames are behind the samples that it is given. */
const ENCODER_DELAY_MS = 100;

/** About a tenth of a second, in whole frames. */
export interface Chunk {
  /** When it was heard, by `Date.now()`. */
  at: number;
  bytes: Uint8Array<ArrayBuffer>;
}

async function openStream(): Promise<MediaStream> {
  // The filters made for calls take a far-off child for noise.
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
  try {
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    const denied = error instanceof DOMException && error.name === "NotAllowedError";
    throw new Refused({ code: denied ? "microphone-denied" : "microphone-missing" });
  }
}

function openContext(): AudioContext {
  const usual = new AudioContext();
  if (usual.sampleRate >= LOWEST_RATE) return usual;
  void usual.close();
  return new AudioContext({ sampleRate: LOWEST_RATE });
}

/** Gives chunks until `signal` aborts. `onLost` is for a microphone that is unplugged or taken. */
export async function openMicrophone(
  signal: AbortSignal,
  onChunk: (chunk: Chunk) => void,
  onLost: () => void,
): Promise<void> {
  // Its licence asks that the encoder be a file of its own.
  const { Mp3Encoder } = await import("@breezystack/lamejs");
  const stream = await openStream();
  const context = openContext();
  function close() {
    for (const track of stream.getTracks()) track.stop();
    void context.close();
  }
  if (signal.aborted) close();
  signal.throwIfAborted();
  signal.addEventListener("abort", close);
  for (const track of stream.getTracks()) track.addEventListener("ended", onLost, { signal });
  // A browser may hold sound back until a tap, as after a reload or a phone call.
  const resume = () => void context.resume().catch(() => {});
  for (const type of ["click", "keydown", "visibilitychange"])
    document.addEventListener(type, resume, { signal, capture: true });
  resume();

  await context.audioWorklet.addModule(workletUrl);

  const encoder = new Mp3Encoder(1, context.sampleRate, KILOBITS);
  const mono = { channelCount: 1, channelCountMode: "explicit" } as const;
  const node = new AudioWorkletNode(context, "samples", mono);
  node.port.onmessage = ({ data: { samples, at } }) => {
    const bytes = new Uint8Array(encoder.encodeBuffer(samples));
    if (bytes.length) onChunk({ at: at - ENCODER_DELAY_MS, bytes });
  };
  // The node's output is silence, but only what leads to the speakers is sure to run.
  context.createMediaStreamSource(stream).connect(node).connect(context.destination);
}
