import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { audit, operatorIn } from '../accounts/audit/audit.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { rebuildTextIndexes } from '../desk/text-indexes.ts';
import { isSetUp } from '../accounts/tenants/tenants.ts';
import { saveSetting, SetupError } from '../platform/config.ts';
import { SQLITE_FILE } from '../platform/db/driver.ts';
import type { Engine, Layout, Place, Session } from '../platform/db/engine.ts';
import { engineAt } from '../platform/db/engines.ts';
import { fromJson } from '../platform/db/json.ts';
import { migrate } from '../platform/db/migrate.ts';
import { jobs } from '../platform/jobs/tables.ts';
import { alone } from '../platform/replacement.ts';
import { randomToken } from '../platform/secrets.ts';
import type { Report } from './progress.ts';
import { copiedLayout, countRows, loadInto, valuesOf } from './rows.ts';
import { withAppliance, type Workshop } from './workshop.ts';

/** The sum of every row's own hash, since the two databases give rows in different orders. */
async function digestOf(
  session: Session,
  table: string,
  columns: string[],
  onPage: (rows: number) => void,
): Promise<bigint> {
  let sum = 0n;
  for await (const page of valuesOf(session, table, columns)) {
    for (const row of page)
      sum += BigInt(`0x${createHash('sha256').update(JSON.stringify(row)).digest('hex')}`);
    onPage(page.length);
  }
  return sum;
}

async function requireSame(
  source: Session,
  copy: Session,
  { tables }: Layout,
  onPage: (rows: number) => void,
): Promise<void> {
  for (const [table, columns] of Object.entries(tables))
    if (
      (await digestOf(source, table, columns, () => {})) !==
      (await digestOf(copy, table, columns, onPage))
    )
      throw new SetupError(`The copy of ${table} differs from the original, so nothing was moved`);
}

/** Gives how many rows were copied. */
async function copyAndCheck(from: Engine, to: Engine, report: Report): Promise<number> {
  const source = await from.snapshot();
  try {
    const layout = await copiedLayout(source);
    const total = await countRows(source, layout);
    let [copied, checked] = [0, 0];
    const loader = await to.loader();
    await loadInto(loader, layout, async (insert) => {
      for (const [table, columns] of Object.entries(layout.tables))
        for await (const page of valuesOf(source, table, columns)) {
          await insert(table, page);
          report('loading', (copied += page.length) / total);
        }
    }).finally(() => loader.close());
    const copy = await to.snapshot();
    await requireSame(source, copy, layout, (rows) =>
      report('checking', (checked += rows) / total),
    ).finally(() => copy.close());
    return total;
  } finally {
    await source.close();
  }
}

/** Copies the SQLite database to an empty PostgreSQL one, and has the appliance use that. The file stays as it was. */
export async function moveDatabase(
  workshop: Workshop,
  databaseUrl: string,
  report: Report = () => {},
) {
  const { config, migrations } = workshop;
  const file = join(config.home, SQLITE_FILE);
  if (config.databaseUrl) throw new SetupError('This appliance already uses PostgreSQL');
  if (!existsSync(file)) throw new SetupError(`There is no database in ${config.home}`);
  if (!/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new SetupError('The address must start with postgres://');
  const target: Place = { home: config.home, databaseUrl };

  return alone(config, (from) =>
    alone(target, async (to) => {
      const waiting = await withAppliance(workshop, config, async ({ db }) =>
        db.acrossTenants(jobs),
      );
      if (await withAppliance(workshop, target, ({ db }) => isSetUp(db)))
        throw new SetupError('That PostgreSQL database already holds a Balcão; give an empty one');
      const scratch = join(config.home, '.move');
      try {
        const stage = await to.stage(scratch);
        const staged = await engineAt(stage);
        await migrate(staged, migrations);
        const rows = await copyAndCheck(from, staged, report);
        await withAppliance(workshop, stage, ({ db }) =>
          rebuildTextIndexes(db, (done) => report('indexing', done)),
        );
        await to.promote(scratch, randomToken(12));
        await withAppliance(workshop, target, ({ db }) =>
          db.write(async (tx) => {
            for (const { name, payload } of waiting) tx.enqueue({ name }, fromJson(payload));
            if (await isSetUp(tx))
              await audit(tx, operatorIn(MAIN_TENANT_ID), 'database.moved', null);
          }),
        );
        await saveSetting(config.home, 'BALCAO_DATABASE_URL', databaseUrl);
        return { rows, formerFile: file };
      } finally {
        await to.dropStage();
        await rm(scratch, { recursive: true, force: true });
      }
    }),
  );
}
