import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { isDeepStrictEqual, promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { z } from 'zod';
import { MB } from '../../contract/limits.ts';
import { SetupError } from '../../platform/config.ts';
import type { Insert } from '../rows.ts';
import { readArchive } from './archive.ts';
import {
  Checksums,
  damaged,
  fileKeyOf,
  FORMAT,
  Header,
  HEADER,
  KEY,
  Manifest,
  MANIFEST,
  tableOf,
  type Entry,
} from './format.ts';

/** Far above the largest row, and low enough that a bad file cannot take all the memory. */
const LARGEST_PART = 128 * MB;

async function bytesOf({ name, size, content }: Entry): Promise<Buffer> {
  if (size > LARGEST_PART) throw damaged(`${name} is too large`);
  return buffer(Readable.from(content));
}

async function parsed<T>(schema: z.ZodType<T>, entry: Entry): Promise<T> {
  const text = (await bytesOf(entry)).toString();
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw damaged(`${entry.name} cannot be read`);
  }
}

async function rowsIn(entry: Entry, width: number | undefined): Promise<unknown[][]> {
  const packed = await bytesOf(entry);
  const rows: unknown[] = await promisify(gunzip)(packed, { maxOutputLength: LARGEST_PART })
    .then((text) =>
      text
        .toString()
        .trimEnd()
        .split('\n')
        .map((line): unknown => JSON.parse(line)),
    )
    .catch(() => [null]);
  if (!rows.every((row): row is unknown[] => Array.isArray(row) && row.length === width))
    throw damaged(`${entry.name} cannot be read`);
  return rows;
}

/** Where a backup's contents go as they are read. */
export interface Sink {
  insert: Insert;
  /** `name` is a path within a data folder. */
  write(name: string, content: AsyncIterable<Buffer>): Promise<void>;
}

export interface OpenBackup {
  header: Header;
  /** Reads to the end, and throws unless everything matches the manifest. */
  pour(sink: Sink): Promise<Manifest>;
}

async function pour(
  entries: AsyncIterable<Entry>,
  header: Header,
  checksums: Checksums,
  sink: Sink,
): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const given of entries) {
    if (manifest) throw damaged('it goes on after its manifest');
    if (given.name === MANIFEST) {
      manifest = await parsed(Manifest, given);
      continue;
    }
    const entry = checksums.watch(given);
    const table = tableOf(entry.name);
    if (table) await sink.insert(table, await rowsIn(entry, header.tables[table]?.length));
    else if (entry.name === KEY || fileKeyOf(entry.name))
      await sink.write(entry.name, Readable.from(entry.content));
    else throw damaged('it holds a file that no backup has');
  }
  if (!manifest) throw damaged('it ends before its manifest');
  const [found, listed] = [checksums.finish(), manifest.sections];
  const wrong = Object.keys({ ...found, ...listed }).find(
    (section) => !isDeepStrictEqual(found[section], listed[section]),
  );
  if (wrong) throw damaged(`${wrong} does not match its checksum`);
  return manifest;
}

export async function withBackup<T>(
  path: string,
  { passphrase, onProgress }: { passphrase?: string; onProgress: (done: number) => void },
  use: (backup: OpenBackup) => Promise<T>,
): Promise<T> {
  const size = (await stat(path).catch(() => null))?.size ?? 1;
  const entries = readArchive(path, passphrase, (bytes) => onProgress(bytes / size));
  try {
    const first = await entries.next();
    if (first.done || first.value.name !== HEADER)
      throw new SetupError(`${path} is not a Balcão backup`, { name: 'foreign' });
    const checksums = new Checksums();
    const header = await parsed(Header, checksums.watch(first.value));
    if (header.format > FORMAT) throw newerThanUs(header);
    return await use({ header, pour: (sink) => pour(entries, header, checksums, sink) });
  } finally {
    await entries.return(undefined);
  }
}

export const newerThanUs = ({ version }: Header) =>
  new SetupError(`The backup is from a newer Balcão (${version}); upgrade this one first`, {
    name: 'newer',
    detail: version,
  });
