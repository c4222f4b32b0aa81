import { setImmediate as breathe } from 'node:timers/promises';
import { SECOND } from '../../platform/clock.ts';
import { refreshStatistics } from '../../platform/db/catalogue.ts';
import type { Database } from '../../platform/db/database.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { sweep } from '../../platform/jobs/job.ts';
import { recountTickets } from './recount.ts';
import { milestones } from './tables.ts';

/** On SQLite, incoming messages wait while these are counted. */
const CHANGES_PER_COMMIT = 100;
/** So many in a row mean that a whole history is being counted. */
const STEPS_BEFORE_BULK = 20;

async function settleSome(tx: Tx, tenantId: number): Promise<void> {
  await tx.lockName(`milestones ${tenantId}`);
  const changes = await tx.all<{ ticket_id: number }>(sql`
    delete from ticket_changes where id in (
      select id from ticket_changes where tenant_id = ${tenantId} order by id limit ${CHANGES_PER_COMMIT})
    returning ticket_id`);
  const ids = new Set(changes.map(({ ticket_id }) => ticket_id));
  if (ids.size > 0) await recountTickets(tx, tenantId, [...ids]);
}

/** The commit under way for each company, which all who wait in this process share. */
const underWay = new WeakMap<Database, Map<number, Promise<void>>>();

function takeStep(db: Database, tenantId: number): Promise<void> {
  const steps = underWay.get(db) ?? new Map<number, Promise<void>>();
  const step =
    steps.get(tenantId) ??
    db.write((tx) => settleSome(tx, tenantId)).finally(() => steps.delete(tenantId));
  underWay.set(db, steps.set(tenantId, step));
  return step;
}

/** Counts every change that was committed before the call. Whoever reads milestones calls it first, so no figure is ever stale. */
export async function settle(db: Database, tenantId: number, signal?: AbortSignal): Promise<void> {
  const pending = sql`from ticket_changes where tenant_id = ${tenantId}`;
  const last = await db.count(sql`select max(id) as count ${pending}`);
  if (last === 0) return;
  let steps = 0;
  do {
    if (++steps === STEPS_BEFORE_BULK) await db.write((tx) => refreshStatistics(tx, [milestones]));
    signal?.throwIfAborted();
    await takeStep(db, tenantId);
    await breathe();
  } while (await db.first(sql`select 1 ${pending} and id <= ${last} limit 1`));
}

/** So that a dashboard finds little left to count. */
export const settleSweep = (db: Database) =>
  sweep('milestones.settle', 30 * SECOND, async (signal) => {
    const behind = await db.all<{ id: number }>(sql`
      select id from tenants where status <> 'deleting' and exists (select 1 from ticket_changes where tenant_id = tenants.id)`);
    for (const { id } of behind) await settle(db, id, signal);
  });
