import type { Database } from '../platform/db/database.ts';
import { sql, type Sql } from '../platform/db/sql.ts';
import type { Tx } from '../platform/db/transaction.ts';
import { indexContacts } from './contacts/search.ts';
import { indexMessages } from './messages/words.ts';

const ROWS_PER_COMMIT = 2000;

/** A copy of the database leaves the text indexes out, since they follow from the rows and differ by database. */
export async function rebuildTextIndexes(
  db: Database,
  report: (done: number) => void,
): Promise<void> {
  const total = await db.count(
    sql`select (select count(*) from contacts) + (select count(*) from messages) as count`,
  );
  let done = 0;
  async function walk<Row extends { id: number }>(
    select: Sql,
    index: (tx: Tx, rows: Row[]) => Promise<void> | void,
  ): Promise<void> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: Row[] = await db.all<Row>(
        sql`${select} where id > ${after} order by id limit ${ROWS_PER_COMMIT}`,
      );
      await db.write(async (tx) => index(tx, rows));
      report((done += rows.length) / (total || 1));
      after = rows.at(-1)?.id;
    }
  }
  await walk(
    sql`select id, tenant_id, name, number, email, document from (select * from contacts where erased_at is null) as kept`,
    indexContacts,
  );
  await walk(
    sql`select id, tenant_id, body, kind, file_name, deleted_at, origin, rule, extras from messages`,
    indexMessages,
  );
}
