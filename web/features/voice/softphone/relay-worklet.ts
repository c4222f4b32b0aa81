// Runs on the audio thread: turns the microphone into the relay's frames, and its frames into sound.

declare const sampleRate: number;
declare function registerProcessor(name: string, processor: new () => object): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

const RATE = 16_000;
/** Twenty milliseconds. */
const FRAME = 320;
/** Playing waits for this much, so that frames that come unevenly do not click. */
const CUSHION = 4 * FRAME;
const MOST_BEHIND = 20 * FRAME;
const STEP = RATE / sampleRate;

class Relay extends AudioWorkletProcessor {
  private readonly heard = new Float32Array(2 * RATE);
  private written = 0;
  private played = 0;
  private isWaiting = true;
  private frame = new Int16Array(FRAME);
  private filled = 0;
  private sum = 0;
  private summed = 0;
  private phase = 0;

  constructor() {
    super();
    this.port.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
      for (const sample of new Int16Array(data, 0, data.byteLength >> 1))
        this.heard[this.written++ % this.heard.length] = sample / 32_768;
      if (this.written - this.played > MOST_BEHIND) this.played = this.written - CUSHION;
    });
    this.port.start();
  }

  process([input]: Float32Array[][], [output]: Float32Array[][]): boolean {
    for (const sample of input?.[0] ?? []) this.capture(sample);
    const speaker = output?.[0];
    speaker?.forEach((_, index) => (speaker[index] = this.play()));
    return true;
  }

  private capture(sample: number): void {
    this.sum += sample;
    this.summed++;
    for (this.phase += STEP; this.phase >= 1; this.phase--) {
      this.frame[this.filled++] = Math.max(-1, Math.min(1, this.sum / this.summed)) * 32_767;
      if (this.phase < 2) this.sum = this.summed = 0;
      if (this.filled < FRAME) continue;
      this.port.postMessage(this.frame.buffer, [this.frame.buffer]);
      this.frame = new Int16Array(FRAME);
      this.filled = 0;
    }
  }

  private play(): number {
    const ahead = this.written - this.played;
    this.isWaiting = ahead < (this.isWaiting ? CUSHION : 2);
    if (this.isWaiting) return 0;
    const at = Math.floor(this.played);
    const before = this.heard[at % this.heard.length] ?? 0;
    const after = this.heard[(at + 1) % this.heard.length] ?? 0;
    const sample = before + (after - before) * (this.played - at);
    this.played += STEP;
    return sample;
  }
}

registerProcessor('relay', Relay);

export type { Relay };
