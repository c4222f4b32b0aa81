import { SetupError } from '../platform/config.ts';
import type { Layout, Session } from '../platform/db/engine.ts';
import { inLots } from '../platform/lots.ts';

/** They hold only what is going on at this moment, and mean nothing in a copy. */
const PASSING = new Set([
  'channel_leases',
  'channel_requests',
  'events',
  'jobs',
  'processes',
  'rate_counts',
]);

const VALUES_PER_STATEMENT = 20_000;

export async function copiedLayout(source: Session): Promise<Layout> {
  const { tables, sequences } = await source.layout();
  const kept = <T>(all: Record<string, T>) =>
    Object.fromEntries(Object.entries(all).filter(([table]) => !PASSING.has(table)));
  return { tables: kept(tables), sequences: kept(sequences) };
}

export const appliedMigrations = async (source: Session) =>
  (await source.run('select name from knex_migrations order by id', [])).rows.map(({ name }) =>
    String(name),
  );

export async function countRows(source: Session, { tables }: Layout): Promise<number> {
  let total = 0;
  for (const table of Object.keys(tables))
    total += Number(
      (await source.run(`select count(*) as count from "${table}"`, [])).rows[0]?.['count'],
    );
  return total;
}

/** Each row as its values in the order of `columns`. They read the same from either database. */
export async function* valuesOf(
  source: Session,
  table: string,
  columns: readonly string[],
): AsyncGenerator<unknown[][]> {
  for await (const page of source.pagesOf(table))
    yield page.map((row) => columns.map((column) => row[column]));
}

export type Insert = (table: string, rows: readonly unknown[][]) => Promise<void>;

/** Fills a database that has the same tables, in one transaction. */
export async function loadInto(
  target: Session,
  { tables, sequences }: Layout,
  fill: (insert: Insert) => Promise<void>,
): Promise<void> {
  const own = (await target.layout()).tables;
  for (const [table, columns] of Object.entries(tables)) {
    const unknown = columns.find((column) => !own[table]?.includes(column));
    if (unknown)
      throw new SetupError(`The data has ${table}.${unknown}, which this Balcão does not know`);
  }
  await target.loadAndCommit(sequences, async () => {
    // A migration may have put rows in them.
    for (const table of Object.keys(tables)) await target.run(`delete from "${table}"`, []);
    await fill(async (table, rows) => {
      const columns = tables[table] ?? [];
      const [marks, step] = [
        `(${columns.map(() => '?').join()})`,
        Math.floor(VALUES_PER_STATEMENT / columns.length),
      ];
      for (const some of inLots(rows, step)) {
        await target.run(
          `insert into "${table}" ("${columns.join('","')}") values ${some.map(() => marks).join()}`,
          some.flat(),
        );
      }
    });
  });
}
