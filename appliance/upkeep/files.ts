import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { PlatformAction } from '../accounts/audit/actions.ts';
import { audit, operatorIn } from '../accounts/audit/audit.ts';
import { isSetUp } from '../accounts/tenants/tenants.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { SetupError, type Config } from '../platform/config.ts';
import type { Database } from '../platform/db/database.ts';
import type { FileStore } from '../platform/files/store.ts';
import { openStores } from '../platform/files/stores.ts';
import { describeError } from '../platform/log.ts';
import { liveProcesses } from '../platform/processes.ts';
import { alone, holdInPlace } from '../platform/replacement.ts';
import type { Report } from './progress.ts';
import { withAppliance, type Workshop } from './workshop.ts';

const AT_ONCE = 8;

async function digestIn(store: FileStore, key: string): Promise<string | null> {
  const [content, hash] = [await store.read(key), createHash('sha256')];
  if (!content) return null;
  for await (const chunk of content) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

async function countIn(store: FileStore): Promise<number> {
  const keys = store.keys()[Symbol.asyncIterator]();
  let count = 0;
  while (!(await keys.next()).done) count++;
  return count;
}

/** False if the file was deleted meanwhile, and then no copy stays. */
async function copy(key: string, from: FileStore, to: FileStore): Promise<boolean> {
  const content = await from.read(key);
  if (!content) return false;
  await to.write(key, content).finally(() => content.destroy());
  const [original, copied] = [await digestIn(from, key), await digestIn(to, key)];
  if (original !== null && original === copied) return true;
  await to.remove(key);
  if (original === null || (await from.sizeOf(key)) === null) return false;
  throw new Error(`the copy of ${key} does not read back the same`);
}

async function forEachFile(
  store: FileStore,
  report: Report,
  work: (key: string) => Promise<boolean>,
) {
  const [total, keys] = [await countIn(store), store.keys()];
  let [done, files] = [0, 0];
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for await (const key of keys) {
      if (await work(key)) files++;
      report('files', ++done / total);
    }
  });
  for (const result of await Promise.allSettled(workers))
    if (result.status === 'rejected') throw result.reason;
  return { files };
}

/** Before the first file, since a move that is cut short has still moved some. */
const noteStart = (db: Database, action: PlatformAction) =>
  db.write(async (tx) => {
    if (await isSetUp(tx)) await audit(tx, operatorIn(MAIN_TENANT_ID), action, null);
  });

/**
 * Each file is read back before it counts, and a move that was cut short can be run again. The way
 * to the bucket is safe beside a server that has the bucket. The way back only copies.
 */
export async function moveFiles(workshop: Workshop, to: 'bucket' | 'folder', report: Report) {
  const { config } = workshop;
  const { folder, bucket } = await openStores(config);
  if (!bucket) throw new SetupError('There is no bucket. Set BALCAO_S3_BUCKET and its key first');
  try {
    if (to === 'folder')
      return await alone(config, async () => {
        await withAppliance(workshop, config, ({ db }) => noteStart(db, 'files.copied-to-folder'));
        return forEachFile(bucket, report, (key) => copy(key, bucket, folder));
      });
    const release = await holdInPlace(config);
    return await withAppliance(workshop, config, async ({ db }) => {
      const ours = await bucket.identify();
      if ((await liveProcesses(db, 'server')).some(({ file_store }) => file_store !== ours))
        throw new SetupError('The server does not use this bucket yet. Run "balcao restart" first');
      await noteStart(db, 'files.moved-to-bucket');
      return forEachFile(folder, report, async (key) => {
        const isCopied = await copy(key, folder, bucket);
        await folder.remove(key);
        return isCopied;
      });
    }).finally(release);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The move stopped, and no file was lost: ${describeError(error)}`);
  }
}

/** Throws unless the bucket takes, gives back and removes a file. Gives how many are still in the folder. */
export async function tryBucket(config: Config): Promise<{ filesLeft: number }> {
  const { folder, inUse } = await openStores(config);
  const name = randomBytes(15).toString('hex');
  const key = `0/00/${name}`;
  await inUse.write(key, Readable.from([Buffer.from(name)]));
  const digest = await digestIn(inUse, key).finally(() => inUse.remove(key));
  if (digest !== createHash('sha256').update(name).digest('hex'))
    throw new Error('A file written to the bucket does not read back the same');
  // Without the right to list, S3 answers "forbidden" for a file that is only missing.
  if ((await inUse.sizeOf(key)) !== null)
    throw new Error('The bucket keeps a file that was removed');
  return { filesLeft: await countIn(folder) };
}
