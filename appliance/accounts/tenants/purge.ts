import { MINUTE } from '../../platform/clock.ts';
import { childrenFirst } from '../../platform/db/catalogue.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import type { Table } from '../../platform/db/tables.ts';
import { removeFromIndex } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { tenants } from './tenants.ts';

const ROWS_PER_COMMIT = 300;

/** Gives how many rows went. */
async function eraseSome(
  tx: Tx,
  { name, tenant, key = ['id'], files = [], textIndex }: Table<unknown>,
  tenantId: number,
): Promise<number> {
  const [table, keys] = [new Sql(name), new Sql(key.join())];
  const gone = await tx.all<Record<string, string | null> & { id: number }>(sql`
    delete from ${table} where (${keys}) in (select ${keys} from ${table} where ${new Sql(tenant ?? '')} = ${tenantId} limit ${ROWS_PER_COMMIT})
    returning ${new Sql([...key, ...files].join())}`);
  discardAfterCommit(
    tx,
    gone.flatMap((row) => files.map((column) => row[column])),
  );
  if (textIndex)
    removeFromIndex(
      tx,
      textIndex,
      gone.map(({ id }) => id),
    );
  return gone.length;
}

/** Erases a company that is marked for it from every table that declares an owner, a little at a time. */
export async function purgeTenant(
  platform: Platform,
  id: number,
  report: (done: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const { db } = platform;
  const owned = await childrenFirst(
    db,
    platform.tables().filter(({ tenant }) => tenant !== null),
  );
  for (const [index, table] of owned.entries()) {
    if (table === tenants) break;
    // What arrives meanwhile can point at a row that is about to go, and must then go first.
    const erase = (tx: Tx) => eraseSome(tx, table, id);
    const sweepUpAndErase = async (tx: Tx) => {
      for (const child of owned.slice(0, index)) await eraseSome(tx, child, id);
      return erase(tx);
    };
    while ((await db.write(erase).catch(() => db.write(sweepUpAndErase))) > 0)
      signal?.throwIfAborted();
    report(index / owned.length);
  }
  await db.write(async (tx) => {
    for (const table of owned) await eraseSome(tx, table, id);
  });
}

/** Finishes a deletion that was interrupted. */
export const tenantPurgeSweep = (platform: Platform) =>
  sweep('tenants.purge', 10 * MINUTE, async (signal) => {
    for (const { id } of await platform.db.acrossTenants(tenants).where({ status: 'deleting' }))
      await purgeTenant(platform, id, () => {}, signal);
  });
