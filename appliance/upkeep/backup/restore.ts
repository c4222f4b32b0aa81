import { existsSync } from 'node:fs';
import { mkdir, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { SetupError, type Config } from '../../platform/config.ts';
import { SQLITE_FILE } from '../../platform/db/driver.ts';
import type { Place } from '../../platform/db/engine.ts';
import { engineAt } from '../../platform/db/engines.ts';
import { migrate } from '../../platform/db/migrate.ts';
import { writeDurably } from '../../platform/files/durable.ts';
import { openStores } from '../../platform/files/stores.ts';
import { describeError } from '../../platform/log.ts';
import { alone, replace } from '../../platform/replacement.ts';
import { audit, operatorIn } from '../../accounts/audit/audit.ts';
import { isSetUp } from '../../accounts/tenants/tenants.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { doubtWhatWaited } from '../../desk/delivery/restored.ts';
import { rebuildTextIndexes } from '../../desk/text-indexes.ts';
import { withAppliance, type Workshop } from '../workshop.ts';
import type { Report } from '../progress.ts';
import { loadInto } from '../rows.ts';
import { createBackup } from './create.ts';
import { backupPath } from './folder.ts';
import { fileKeyOf, type Header, type Manifest } from './format.ts';
import { newerThanUs, withBackup, type OpenBackup } from './read.ts';

export interface ReadOptions {
  passphrase?: string;
  report?: Report;
}

/** Rows take about this much more room in a database, with its indexes, than as text. */
const ROOM_FOR_ROWS = 3;

/** The migrations that made the backup's tables, which must be the start of ours. */
function migrationsOf({ migrations }: Workshop, header: Header) {
  if (header.migrations.some((name, index) => migrations[index]?.name !== name))
    throw newerThanUs(header);
  return migrations.slice(0, header.migrations.length);
}

function inspect(workshop: Workshop, path: string, { passphrase, report }: ReadOptions) {
  return withBackup(
    path,
    { passphrase, onProgress: (done) => report?.('checking', done) },
    async (backup) => {
      migrationsOf(workshop, backup.header);
      const manifest = await backup.pour({
        insert: async () => {},
        write: (_name, content) => finished(Readable.from(content).resume()),
      });
      return { header: backup.header, manifest };
    },
  );
}

const summaryOf = (file: string, { header, manifest }: { header: Header; manifest: Manifest }) => ({
  file,
  version: header.version,
  createdAt: header.createdAt,
  rows: manifest.rows,
  files: manifest.sections['media']?.entries ?? 0,
  missingFiles: manifest.missingFiles,
});

/** Reads all of it. It needs no database. */
export const verifyBackup = async (workshop: Workshop, path: string, options: ReadOptions) =>
  summaryOf(path, await inspect(workshop, path, options));

async function requireRoom(
  { home, databaseUrl, bucket }: Config,
  { sections, rowBytes }: Manifest,
): Promise<void> {
  const { bavail, bsize } = await statfs(home);
  const media = bucket ? 0 : (sections['media']?.bytes ?? 0);
  const needed = media + (databaseUrl ? 0 : rowBytes * ROOM_FOR_ROWS);
  const megabytes = (bytes: number) => Math.ceil(bytes / 1024 ** 2);
  if (needed > bavail * bsize)
    throw new SetupError(
      `The restore needs about ${megabytes(needed)} MB beside the present data, and ${home} has ${megabytes(bavail * bsize)} MB free`,
    );
}

/** Null if there is nothing to lose. */
async function takeSafetyCopy(workshop: Workshop, { report }: ReadOptions): Promise<string | null> {
  const { config } = workshop;
  if (!config.databaseUrl && !existsSync(join(config.home, SQLITE_FILE))) return null;
  try {
    return await withAppliance(workshop, config, async (platform) => {
      if (!(await isSetUp(platform.db))) return null;
      const options = {
        passphrase: config.backups.passphrase,
        report: (_stage: string, done: number) => report?.('safety-copy', done),
      };
      return (
        await createBackup(platform, backupPath(config, 'before-restore', Date.now()), options)
      ).file;
    });
  } catch (error) {
    throw new SetupError(
      `The present data could not be saved first (${describeError(error)}). To replace it anyway, add --no-safety-copy`,
    );
  }
}

async function unpack(workshop: Workshop, backup: OpenBackup, stage: Place): Promise<void> {
  const engine = await engineAt(stage);
  await migrate(engine, migrationsOf(workshop, backup.header));
  await mkdir(join(stage.home, 'media'), { mode: 0o700 });
  const { bucket } = await openStores(workshop.config);
  const loader = await engine.loader();
  function write(name: string, content: AsyncIterable<Buffer>) {
    const key = fileKeyOf(name);
    // A bucket needs no stage: a key only ever has the one content, so nothing present is harmed.
    return bucket && key
      ? bucket.write(key, content)
      : writeDurably(join(stage.home, name), content);
  }
  await loadInto(loader, backup.header, async (insert) => {
    await backup.pour({ insert, write });
  }).finally(() => loader.close());
}

/** Everything is checked and built aside first, so the present data stands until one last step. */
export function restoreBackup(
  workshop: Workshop,
  path: string,
  options: ReadOptions & { safetyCopy?: boolean },
) {
  const { config } = workshop;
  const { passphrase, report, safetyCopy = true } = options;
  return alone(config, async (engine) => {
    const found = await inspect(workshop, path, options);
    await requireRoom(config, found.manifest);
    const safetyFile = safetyCopy ? await takeSafetyCopy(workshop, options) : null;
    let unconfirmed = 0;
    await replace(engine, config.home, async (stage) => {
      await withBackup(
        path,
        { passphrase, onProgress: (done) => report?.('loading', done) },
        (backup) => unpack(workshop, backup, stage),
      );
      // Opening it brings an older backup's tables up to date.
      await withAppliance(workshop, stage, async ({ db }) => {
        await rebuildTextIndexes(db, (done) => report?.('indexing', done));
        unconfirmed = await db.write(async (tx) => {
          if (await isSetUp(tx))
            await audit(tx, operatorIn(MAIN_TENANT_ID), 'backup.restored', null, {
              createdAt: found.header.createdAt,
            });
          return doubtWhatWaited(tx, Date.parse(found.header.createdAt));
        });
      });
    }).catch((error: unknown) => {
      throw error instanceof SetupError
        ? error
        : new SetupError(`The restore failed: ${describeError(error)}`);
    });
    return { ...summaryOf(path, found), unconfirmed, safetyFile };
  });
}
