import type { Reader } from './reader.ts';
import { sql, Sql } from './sql.ts';
import type { Table } from './tables.ts';
import type { Tx } from './transaction.ts';

export const databaseBytes = (db: Reader) =>
  db.count(
    db.dialect === 'sqlite'
      ? sql`select page_count * page_size as count from pragma_page_count, pragma_page_size`
      : sql`select pg_database_size(current_database()) as count`,
  );

/** An order in which the tables can be emptied: each comes before those that it points at. */
export async function childrenFirst(
  db: Reader,
  tables: readonly Table<unknown>[],
): Promise<Table<unknown>[]> {
  const keys = await db.all<{ child: string; parent: string }>(
    db.dialect === 'sqlite'
      ? sql`select t.name as child, k."table" as parent from sqlite_schema t, pragma_foreign_key_list(t.name) k where t.type = 'table'`
      : sql`select conrelid::regclass::text as child, confrelid::regclass::text as parent from pg_constraint
            where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  const order: Table<unknown>[] = [];
  for (let left = tables; left.length > 0;) {
    const names = left.map(({ name }) => name);
    const free = left.filter(
      ({ name }) =>
        !keys.some(
          ({ child, parent }) => parent === name && child !== name && names.includes(child),
        ),
    );
    if (free.length === 0) throw new Error(`These tables point at each other: ${names.join(', ')}`);
    order.push(...free);
    left = left.filter((table) => !free.includes(table));
  }
  return order;
}

/**
 * For tables that are growing many times over. PostgreSQL keeps the plans that it made while they
 * were small, and would look again only a minute later.
 */
export async function refreshStatistics(tx: Tx, tables: readonly Table<unknown>[]): Promise<void> {
  if (tx.dialect === 'postgres')
    await tx.run(new Sql(`analyze (skip_locked) ${tables.map(({ name }) => name).join()}`));
}
