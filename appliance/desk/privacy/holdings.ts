import { childrenFirst } from '../../platform/db/catalogue.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, joinSql, sql, Sql } from '../../platform/db/sql.ts';
import type { Table } from '../../platform/db/tables.ts';
import { removeFromIndex } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import type { Platform } from '../../platform/platform.ts';
import { messages } from '../messages/tables.ts';

// What is held about a contact is worked out from what the tables declare, so that deleting,
// erasing and exporting cover a table from the day it is added.

export type AnyTable = Table<unknown>;

/** Some of one table's rows. */
export interface Holding {
  table: AnyTable;
  where: Sql;
}

export const MESSAGES_AT_A_TIME = 300;

/** The tables that point at a contact, each before those that it points at. */
export const personalTables = (platform: Pick<Platform, 'db' | 'tables'>) =>
  childrenFirst(
    platform.db,
    platform
      .tables()
      .filter(({ tenant, contact = [] }) => tenant && contact.some((column) => column !== 'id')),
  );

const within = (tenantId: number, table: AnyTable, column: string, ids: Sql): Holding => ({
  table,
  where: sql`tenant_id = ${tenantId} and ${new Sql(column)} in (${ids})`,
});

const listOf = (ids: readonly number[]) => new Sql(ids.map(() => '?').join(), ids);

/** All but the messages and what hangs on them. A table with several such columns comes once for each. */
export function holdingsOf(tables: AnyTable[], tenantId: number, contactIds: number[]): Holding[] {
  const theirs = sql`tenant_id = ${tenantId} and ${isIn(sql`contact_id`, contactIds)}`;
  const sources: Record<string, Sql> = {
    contact_id: listOf(contactIds),
    conversation_id: sql`select id from conversations where ${isIn(sql`contact_id`, contactIds)}`,
    ticket_id: sql`select id from tickets where ${theirs}`,
  };
  return tables
    .filter((table) => table !== messages)
    .flatMap((table) =>
      (table.contact ?? []).flatMap((column) => {
        const ids = sources[column];
        return ids ? [within(tenantId, table, column, ids)] : [];
      }),
    );
}

export const holdingsOfMessages = (
  tables: AnyTable[],
  tenantId: number,
  ids: number[],
): Holding[] => [
  ...tables
    .filter(({ contact }) => contact?.includes('message_id'))
    .map((table) => within(tenantId, table, 'message_id', listOf(ids))),
  within(tenantId, messages, 'id', listOf(ids)),
];

/** The contacts' messages, a few hundred ids at a time, each conversation from its start. */
export async function* messagesOf(db: Reader, contactIds: number[]): AsyncGenerator<number[]> {
  const spoken = await db.all<{ id: number }>(sql`
    select id from conversations where ${isIn(sql`contact_id`, contactIds)}
      and exists (select 1 from messages where conversation_id = conversations.id) order by id`);
  for (const conversation of spoken) {
    for (let last = { sent_at: -1, id: 0 }; ;) {
      const some = await db.all<typeof last>(sql`
        select sent_at, id from messages where conversation_id = ${conversation.id}
          and (sent_at, id) > (${last.sent_at}, ${last.id}) order by sent_at, id limit ${MESSAGES_AT_A_TIME}`);
      if (some.length === 0) break;
      yield some.map(({ id }) => id);
      last = some.at(-1) ?? last;
    }
  }
}

/** Lets go of what the rows hold outside their table: files, and words in a search index. */
export async function release(tx: Tx, { table, where }: Holding): Promise<void> {
  const { name, files = [], textIndex } = table;
  const columns = [...files, ...(textIndex ? ['id'] : [])];
  if (columns.length === 0) return;
  const rows = await tx.all<Record<string, string | null> & { id: number }>(
    sql`select ${new Sql(columns.join())} from ${new Sql(name)} where ${where}`,
  );
  discardAfterCommit(tx, [...new Set(rows.flatMap((row) => files.map((column) => row[column])))]);
  if (textIndex)
    removeFromIndex(
      tx,
      textIndex,
      rows.map(({ id }) => id),
    );
}

export async function deleteHolding(tx: Tx, holding: Holding): Promise<void> {
  await release(tx, holding);
  await tx.run(sql`delete from ${new Sql(holding.table.name)} where ${holding.where}`);
}

export async function eraseHolding(tx: Tx, holding: Holding): Promise<void> {
  const { name, erasure, files = [] } = holding.table;
  if (!erasure) return deleteHolding(tx, holding);
  await release(tx, holding);
  const blanks = [
    ...Object.entries(erasure === 'keep' ? {} : erasure),
    ...files.map((column) => [column, null] as const),
  ].map(([column, value = null]) => sql`"${new Sql(column)}" = ${value}`);
  if (blanks.length > 0)
    await tx.run(sql`update ${new Sql(name)} set ${joinSql(blanks, ', ')} where ${holding.where}`);
}

/** Leaves messages of locked conversations as empty rows, which reports still count. */
export async function emptyMessages(tx: Tx, tables: AnyTable[], tenantId: number, ids: number[]) {
  for (const holding of holdingsOfMessages(tables, tenantId, ids)) await eraseHolding(tx, holding);
  await tx.run(sql`update messages set deleted_at = ${tx.now} where ${isIn(sql`id`, ids)}`);
}
