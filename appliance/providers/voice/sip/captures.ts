import { createReadStream } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { RECORDING_RATE, type Speech } from '../port.ts';

// rtpengine records a session as a packet capture, already decrypted.

const FILE_HEADER = 24;
const PACKET_HEADER = 16;
const ETHERNET = 1;
/** A stream whose own clock strays further than this from the wall's has been held or restarted. */
const DRIFT = 250;

const tableOf = (decode: (code: number) => number) =>
  Int16Array.from({ length: 256 }, (_, code) => decode(code));

/** G.711's two laws, by RTP payload type. */
const LAWS: Record<number, Int16Array> = {
  0: tableOf((code) => {
    const size = ((((~code & 0x0f) << 3) + 0x84) << ((~code & 0x70) >> 4)) - 0x84;
    return code & 0x80 ? size : -size;
  }),
  8: tableOf((code) => {
    const [step, segment] = [(code ^ 0x55) & 0x0f, ((code ^ 0x55) & 0x70) >> 4];
    const size = segment === 0 ? (step << 4) + 8 : ((step << 4) + 0x108) << (segment - 1);
    return code & 0x80 ? size : -size;
  }),
};

/** A capture that was cut short ends at its last whole packet. */
async function* packetsIn(path: string): AsyncGenerator<{ at: number; ip: Buffer }> {
  let bytes = Buffer.alloc(0);
  let linkBytes: number | undefined;
  for await (const chunk of createReadStream(path)) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    if (linkBytes === undefined) {
      if (bytes.length < FILE_HEADER) continue;
      linkBytes = bytes.readUInt32LE(20) === ETHERNET ? 14 : 0;
      bytes = bytes.subarray(FILE_HEADER);
    }
    while (bytes.length >= PACKET_HEADER && bytes.length >= PACKET_HEADER + bytes.readUInt32LE(8)) {
      const end = PACKET_HEADER + bytes.readUInt32LE(8);
      const at = bytes.readUInt32LE(0) * 1000 + bytes.readUInt32LE(4) / 1000;
      yield { at, ip: bytes.subarray(PACKET_HEADER + linkBytes, end) };
      bytes = bytes.subarray(end);
    }
  }
}

function audioIn(ip: Buffer) {
  const [first = 0] = ip;
  const rtp = ip.subarray((first >> 4 === 6 ? 40 : (first & 0x0f) * 4) + 8);
  const [flags = 0, type = 0] = rtp;
  const law = LAWS[type & 0x7f];
  let start = 12 + (flags & 0x0f) * 4;
  if (flags >> 6 !== 2 || !law || rtp.length < start + 4) return null;
  if (flags & 0x10) start += 4 + rtp.readUInt16BE(start + 2) * 4;
  const payload = rtp.subarray(start, rtp.length - (flags & 0x20 ? (rtp.at(-1) ?? 0) : 0));
  return {
    stream: rtp.readUInt32BE(8),
    clock: (rtp.readUInt32BE(4) * 1000) / RECORDING_RATE,
    samples: Int16Array.from(payload, (code) => law[code] ?? 0),
  };
}

async function filesOf(folder: string, sessions: readonly string[]): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return sessions.flatMap((id) =>
    names.filter((name) => name.includes(id)).map((name) => join(folder, name)),
  );
}

export async function* speechIn(
  folder: string,
  sessions: readonly string[],
): AsyncGenerator<Speech> {
  for (const path of await filesOf(join(folder, 'pcaps'), sessions)) {
    // Packets arrive unevenly, so each is placed by its stream's own clock.
    const offsets = new Map<number, number>();
    for await (const { at, ip } of packetsIn(path)) {
      const audio = audioIn(ip);
      if (!audio) continue;
      const known = offsets.get(audio.stream) ?? Infinity;
      const offset = Math.abs(audio.clock + known - at) > DRIFT ? at - audio.clock : known;
      offsets.set(audio.stream, offset);
      yield { at: audio.clock + offset, samples: audio.samples };
    }
  }
}

export async function removeCaptures(folder: string, sessions: readonly string[]): Promise<void> {
  for (const part of ['pcaps', 'metadata'])
    for (const path of await filesOf(join(folder, part), sessions)) await rm(path, { force: true });
}
