import { randomUUID } from 'node:crypto';
import {
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  type WriteStream,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { RECORDING_RATE, type Speech } from '../port.ts';

// A call's audio as it passes, until it is mixed: for each frame its instant, its length, its samples.

const HEADER = 10;
const DRIFT = 250;

export class Spool {
  readonly name = randomUUID();
  private readonly file: WriteStream;
  /** Where each side's last frame ended. */
  private readonly ends = { customer: 0, agent: 0 };

  constructor(folder: string, onError: (error: Error) => void) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.file = createWriteStream(join(folder, this.name)).on('error', onError);
  }

  /** Takes 16 kHz, and keeps 8. */
  add(side: keyof Spool['ends'], audio: Buffer): void {
    const count = Math.floor(audio.length / 4);
    // Frames arrive unevenly, so each follows the last unless the side fell silent.
    const at = Math.abs(Date.now() - this.ends[side]) > DRIFT ? Date.now() : this.ends[side];
    this.ends[side] = at + (count * 1000) / RECORDING_RATE;
    const frame = Buffer.alloc(HEADER + count * 2);
    frame.writeDoubleLE(at);
    frame.writeUInt16LE(count, 8);
    for (let index = 0; index < count; index++) {
      const mean = (audio.readInt16LE(index * 4) + audio.readInt16LE(index * 4 + 2)) >> 1;
      frame.writeInt16LE(mean, HEADER + index * 2);
    }
    if (this.file.writable) this.file.write(frame);
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.file.end(() => resolve()));
  }
}

export async function* speechIn(folder: string, name: string): AsyncGenerator<Speech> {
  const path = join(folder, name);
  let bytes = Buffer.alloc(0);
  for await (const chunk of existsSync(path) ? createReadStream(path) : []) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    while (bytes.length >= HEADER && bytes.length >= HEADER + bytes.readUInt16LE(8) * 2) {
      const [frame, length] = [bytes, bytes.readUInt16LE(8)];
      const samples = Int16Array.from({ length }, (_, index) =>
        frame.readInt16LE(HEADER + index * 2),
      );
      yield { at: frame.readDoubleLE(), samples };
      bytes = bytes.subarray(HEADER + length * 2);
    }
  }
}

export const removeSpool = (folder: string, name: string) =>
  rm(join(folder, name), { force: true });
