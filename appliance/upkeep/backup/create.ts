import { createReadStream } from 'node:fs';
import { appendFile, mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { MB } from '../../contract/limits.ts';
import { iso } from '../../platform/clock.ts';
import { SetupError } from '../../platform/config.ts';
import { engineAt } from '../../platform/db/engines.ts';
import { describeError } from '../../platform/log.ts';
import { version } from '../../platform/package.ts';
import type { Platform } from '../../platform/platform.ts';
import { heartbeat } from '../../platform/processes.ts';
import type { Report } from '../progress.ts';
import { appliedMigrations, copiedLayout, countRows, valuesOf } from '../rows.ts';
import { writeArchive } from './archive.ts';
import {
  Checksums,
  entryOf,
  FORMAT,
  HEADER,
  KEY,
  MANIFEST,
  type Entry,
  type Header,
  type Manifest,
} from './format.ts';

const PART_LENGTH = MB;

const json = (value: object) => Buffer.from(JSON.stringify(value, null, 2));

export interface BackupOptions {
  passphrase?: string;
  report?: Report;
  signal?: AbortSignal;
}

class Backup {
  readonly tally = { rows: 0, rowBytes: 0, files: 0, missingFiles: 0 };

  constructor(
    private readonly platform: Platform,
    /** The keys of the files that the rows name, one a line. There may be too many for memory. */
    private readonly keyList: string,
    private readonly options: BackupOptions,
  ) {}

  async *entries(): AsyncGenerator<Entry> {
    const checksums = new Checksums();
    for (const section of [this.database(), this.files()])
      for await (const entry of section) {
        this.options.signal?.throwIfAborted();
        yield checksums.watch(entry);
      }
    const { rows, rowBytes, missingFiles } = this.tally;
    yield entryOf(
      MANIFEST,
      json({ sections: checksums.finish(), rows, rowBytes, missingFiles } satisfies Manifest),
    );
  }

  private async *database(): AsyncGenerator<Entry> {
    const { config, clock } = this.platform;
    const snapshot = await (await engineAt(config)).snapshot();
    try {
      const [migrations, layout] = [
        await appliedMigrations(snapshot),
        await copiedLayout(snapshot),
      ];
      yield entryOf(
        HEADER,
        json({
          format: FORMAT,
          version,
          createdAt: iso(clock.now()),
          migrations,
          ...layout,
        } satisfies Header),
      );
      yield entryOf(KEY, await readFile(join(config.home, KEY)));
      const total = await countRows(snapshot, layout);
      for (const [table, columns] of Object.entries(layout.tables)) {
        let number = 0;
        for await (const text of this.partsOf(table, columns, valuesOf(snapshot, table, columns))) {
          yield entryOf(
            `database/${table}/${++number}.jsonl.gz`,
            await promisify(gzip)(text, { level: 3 }),
          );
          this.options.report?.('database', this.tally.rows / total);
        }
      }
    } finally {
      await snapshot.close();
    }
  }

  private async *partsOf(
    table: string,
    columns: string[],
    pages: AsyncIterable<unknown[][]>,
  ): AsyncGenerator<string> {
    const fileColumns = this.platform.tables().find(({ name }) => name === table)?.files ?? [];
    let text = '';
    for await (const page of pages) {
      const keys = page
        .flatMap((row) => fileColumns.map((column) => row[columns.indexOf(column)]))
        .filter((key) => typeof key === 'string');
      if (keys.length > 0) await appendFile(this.keyList, `${keys.join('\n')}\n`);
      this.tally.files += keys.length;
      for (const row of page) {
        const line = `${JSON.stringify(row)}\n`;
        this.tally.rows++;
        this.tally.rowBytes += line.length;
        text += line;
        if (text.length < PART_LENGTH) continue;
        yield text;
        text = '';
      }
    }
    if (text) yield text;
  }

  private async *files(): AsyncGenerator<Entry> {
    const { store } = this.platform.files;
    if (this.tally.files === 0) return;
    let [done, previous] = [0, ''];
    for await (const key of createInterface({ input: createReadStream(this.keyList) })) {
      this.options.report?.('files', ++done / this.tally.files);
      // The repeats of a scheduled message share one.
      if (key === previous) continue;
      previous = key;
      const size = await store.sizeOf(key);
      const content = size === null ? null : await store.read(key);
      if (content) yield { name: `media/${key}`, size: size ?? 0, content };
      else this.tally.missingFiles++;
      content?.destroy();
    }
  }
}

/** Holds the rows of one instant and every file that they name, however busy the server is meanwhile. */
export async function createBackup(platform: Platform, path: string, options: BackupOptions = {}) {
  const { config, db, log } = platform;
  // While it beats, no file is removed.
  const pulse = heartbeat(db, log, 'backup');
  await pulse.start();
  const scratch = await mkdtemp(join(config.home, '.backup-')).catch(async (error: unknown) => {
    await pulse.stop();
    throw error;
  });
  try {
    const backup = new Backup(platform, join(scratch, 'keys'), options);
    await writeArchive(path, backup.entries(), options.passphrase);
    const { rows, files, missingFiles } = backup.tally;
    return {
      file: path,
      bytes: (await stat(path)).size,
      isEncrypted: Boolean(options.passphrase),
      rows,
      files,
      missingFiles,
    };
  } catch (error) {
    const detail = describeError(error);
    throw new SetupError(`The backup was not written: ${detail}`, { name: 'unwritten', detail });
  } finally {
    await rm(scratch, { recursive: true, force: true });
    await pulse.stop();
  }
}
