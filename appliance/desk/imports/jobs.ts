import { Refusal } from '../../contract/errors.ts';
import { importLimits } from '../../contract/imports.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { refreshStatistics } from '../../platform/db/catalogue.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { sweep, worker } from '../../platform/jobs/job.ts';
import type { SheetRow } from '../../platform/sheets/sheet.ts';
import { announceContacts } from '../contacts/events.ts';
import { contactIdentities, contacts } from '../contacts/tables.ts';
import { cards } from '../crm/tables.ts';
import type { Desk } from '../desk.ts';
import { contactTags } from '../tags/tables.ts';
import { Fault } from './cells.ts';
import { readEntry, type Entry } from './entries.ts';
import { finish, forget, runImport, withFile, type OpenFile } from './imports.ts';
import { dataRows, type Layout } from './layout.ts';
import { shortened } from './reasons.ts';
import { storeEntries } from './store.ts';
import { contactImports, rejectedRows, type ImportRow } from './tables.ts';

/** Small enough that an agent's reply waits only some milliseconds for its turn. */
const ROWS_PER_COMMIT = 200;
const ROWS_PER_EVENT = 10_000;
const MILESTONES = [5, 25, 125].map((commits) => commits * ROWS_PER_COMMIT);
const GROWING = [contacts, contactIdentities, contactTags, cards];
const STALLED_AFTER = 5 * MINUTE;

type Read = SheetRow & { entry: Entry | Fault };

const lockRunning = (tx: Tx, id: number) =>
  tx.lock(contactImports, sql`id = ${id} and status = 'running'`);

/** Reading it all first finds a broken file before anything has been changed. */
async function countRows(layout: Layout, signal: AbortSignal): Promise<number> {
  let total = 0;
  for await (const { line } of dataRows(layout)) {
    signal.throwIfAborted();
    if (++total > importLimits.rows)
      throw new Refusal('ERR_IMPORT_TOO_LARGE', { limit: importLimits.rows, line });
  }
  return total;
}

/** False if the import was stopped, or another run of its job has got there first. */
async function commitRows(
  tx: Tx,
  id: number,
  done: number,
  total: number,
  rows: Read[],
): Promise<boolean> {
  const running = await lockRunning(tx, id);
  if (running?.done !== done) return false;
  const { tenant_id } = running;
  const entries = rows.flatMap(({ entry }) => (entry instanceof Fault ? [] : entry));
  const { created, updated, unknown } = await storeEntries(
    tx,
    tenant_id,
    entries,
    fromJson(running.options),
  );
  const refused = rows.flatMap(({ line, cells, entry }) => {
    const why = entry instanceof Fault ? entry : unknown.includes(entry) && new Fault('no-number');
    return why
      ? {
          tenant_id,
          import_id: id,
          line,
          fault: why.fault,
          value: shortened(why.value),
          cells: toJson(cells),
        }
      : [];
  });
  await tx.insertAll(rejectedRows, refused);
  if (done % ROWS_PER_EVENT === 0) announceContacts(tx, tenant_id);
  const after = await tx.update(contactImports, running, {
    total,
    done: done + rows.length,
    created: running.created + created,
    updated: running.updated + updated,
    rejected: running.rejected + refused.length,
    touched_at: tx.now,
  });
  if (after.done >= total) await finish(tx, after);
  return after.done < total;
}

async function importFile(
  desk: Desk,
  running: ImportRow,
  { layout, directory }: OpenFile,
  signal: AbortSignal,
): Promise<void> {
  const total = running.total ?? (await countRows(layout, signal));
  let { done } = running;
  let seen = 0;
  const rows: Read[] = [];
  const commit = () => desk.db.write((tx) => commitRows(tx, running.id, done, total, rows));
  for await (const row of dataRows(layout)) {
    if (++seen <= running.done) continue;
    if (rows.push({ ...row, entry: readEntry(layout, directory, row) }) < ROWS_PER_COMMIT) continue;
    signal.throwIfAborted();
    if (!(await commit())) return;
    done += rows.splice(0).length;
    if (MILESTONES.includes(done)) await desk.db.write((tx) => refreshStatistics(tx, GROWING));
  }
  await commit();
}

async function fail(tx: Tx, id: number, failure: Refusal): Promise<void> {
  const running = await lockRunning(tx, id);
  if (running) await finish(tx, running, failure);
}

export const importWorkers = (desk: Desk) => [
  worker(runImport, {
    async run({ tenantId, id }, signal) {
      const running = await desk.db
        .table(contactImports, tenantId)
        .where({ id, status: 'running' })
        .first();
      try {
        if (running)
          await withFile(desk, running, fromJson(running.options).columns, (file) =>
            importFile(desk, running, file, signal),
          );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await desk.db.write((tx) => fail(tx, id, error));
      }
    },
    giveUp: (tx, { id }) => fail(tx, id, new Refusal('ERR_INTERNAL')),
  }),

  sweep('contacts.imports-due', STALLED_AFTER, async () => {
    const now = desk.clock.now();
    const left = sql`(status = 'running' and touched_at < ${now - STALLED_AFTER} or status = 'draft' and touched_at < ${now - DAY})`;
    if (!(await desk.db.first(sql`select 1 from contact_imports where ${left}`))) return;
    await desk.db.write(async (tx) => {
      for (const each of await tx.lockAll(contactImports, left)) {
        if (each.status === 'draft') await forget(tx, each);
        else tx.enqueue(runImport, { tenantId: each.tenant_id, id: each.id });
      }
    });
  }),
];
