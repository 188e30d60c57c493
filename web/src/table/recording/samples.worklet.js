// Runs on the audio thread, so that a busy page neither loses samples nor misdates them.
const BATCH = 4096;

class Samples extends AudioWorkletProcessor {
  batch = new Int16Array(BATCH);
  filled = 0;

  process([input]) {
    for (const sample of input[0] ?? []) {
      this.batch[this.filled++] = Math.max(-1, Math.min(1, sample)) * 0x7fff;
      if (this.filled < BATCH) continue;
      this.port.postMessage({ samples: this.batch, at: Date.now() });
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("samples", Samples);
