import { phoneLimits } from '../../contract/phone-frames.ts';
import { RECORDING_RATE, type Speech } from '../../providers/voice/port.ts';

/** Speech comes only roughly in order, so this many samples are held back before any is written. */
const WINDOW = 4 * RECORDING_RATE;
const MOST_SAMPLES = (phoneLimits.callHours * 3600 + 600) * RECORDING_RATE;

function headerFor(samples: number): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + samples * 2, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  // PCM, one channel.
  header.writeUInt32LE(0x0001_0001, 20);
  header.writeUInt32LE(RECORDING_RATE, 24);
  header.writeUInt32LE(RECORDING_RATE * 2, 28);
  // Two bytes, of sixteen bits, for each sample.
  header.writeUInt32LE(0x0010_0002, 32);
  header.write('data', 36);
  header.writeUInt32LE(samples * 2, 40);
  return header;
}

/** Mixes all sides of a call into one WAV file, in constant memory. Null if there is no audio. */
export async function waveOf(
  read: () => AsyncIterable<Speech>,
): Promise<AsyncIterable<Buffer> | null> {
  let [start, end] = [Infinity, -Infinity];
  for await (const { at, samples } of read()) {
    start = Math.min(start, at);
    end = Math.max(end, at + (samples.length * 1000) / RECORDING_RATE);
  }
  if (end <= start) return null;
  const placeOf = (at: number) => Math.round(((at - start) * RECORDING_RATE) / 1000);
  const total = Math.min(placeOf(end), MOST_SAMPLES);

  async function* mix() {
    const sums = new Int32Array(3 * WINDOW);
    let written = 0;
    function drain(): Buffer {
      const bytes = Buffer.alloc(Math.min(WINDOW, total - written) * 2);
      for (let index = 0; index < bytes.length / 2; index++)
        bytes.writeInt16LE(Math.max(-32_768, Math.min(32_767, sums[index] ?? 0)), index * 2);
      sums.copyWithin(0, WINDOW).fill(0, 2 * WINDOW);
      written += bytes.length / 2;
      return bytes;
    }

    yield headerFor(total);
    for await (const { at, samples } of read()) {
      const place = placeOf(at);
      if (place >= total) continue;
      while (place >= written + 2 * WINDOW) yield drain();
      samples.forEach((sample, index) => {
        const sum = sums[place - written + index];
        if (sum !== undefined) sums[place - written + index] = sum + sample;
      });
    }
    while (written < total) yield drain();
  }
  return mix();
}
