import { createHash } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from '../../platform/config.ts';

// A backup is a tar file, in this order:
//
//   backup.json                   the header
//   keys/master.key
//   database/TABLE/N.jsonl.gz     one row a line, as an array in the header's order of columns
//   media/KEY
//   manifest.json                 a count and a checksum for each section: the header, the keys, a table, the media

export const FORMAT = 1;
export const [HEADER, KEY, MANIFEST] = ['backup.json', 'keys/master.key', 'manifest.json'];

const Identifier = z.string().regex(/^[a-z][a-z\d_]{0,62}$/);

export const Header = z.object({
  format: z.number(),
  /** Of the program that wrote it. */
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.record(Identifier, z.array(Identifier)),
  sequences: z.record(Identifier, z.number().int()),
});
export type Header = z.infer<typeof Header>;

const Section = z.object({ entries: z.number(), bytes: z.number(), sha256: z.string() });

export const Manifest = z.object({
  sections: z.record(z.string(), Section),
  rows: z.number(),
  /** The size of the rows before compression. */
  rowBytes: z.number(),
  /** Files that rows name, and that the data folder no longer had. */
  missingFiles: z.number(),
});
export type Manifest = z.infer<typeof Manifest>;

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

export const entryOf = (name: string, bytes: Buffer): Entry => ({
  name,
  size: bytes.length,
  content: [bytes],
});

export const damaged = (cause: string) =>
  new SetupError(`The backup is damaged or incomplete: ${cause}`, { name: 'damaged' });

export const tableOf = (name: string) => /^database\/(\w+)\/\d+\.jsonl\.gz$/.exec(name)?.[1];
export const fileKeyOf = (name: string) =>
  /^media\/(\d+\/[\da-f]{2}\/[\da-f]{30})$/.exec(name)?.[1];

/** One running checksum for each section, over names and contents, so that a million files cost no memory. */
export class Checksums {
  private readonly sections = new Map<
    string,
    { entries: number; bytes: number; hash: ReturnType<typeof createHash> }
  >();

  /** The entry counts once its content has been read through what this returns. */
  watch({ name, size, content }: Entry): Entry {
    const sectionName = fileKeyOf(name) ? 'media' : name.replace(/\/[^/]*$/, '');
    const section = this.sections.get(sectionName) ?? {
      entries: 0,
      bytes: 0,
      hash: createHash('sha256'),
    };
    this.sections.set(sectionName, section);
    async function* watched() {
      section.entries++;
      section.hash.update(`${name}\n${size}\n`);
      for await (const chunk of content) {
        section.bytes += chunk.length;
        section.hash.update(chunk);
        yield chunk;
      }
    }
    return { name, size, content: watched() };
  }

  finish(): Manifest['sections'] {
    return Object.fromEntries(
      [...this.sections].map(([name, { hash, ...counts }]) => [
        name,
        { ...counts, sha256: hash.digest('hex') },
      ]),
    );
  }
}
