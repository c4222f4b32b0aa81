import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { contacts, conversations } from '../contacts/tables.ts';
import {
  deleteHolding,
  holdingsOf,
  holdingsOfMessages,
  messagesOf,
  type AnyTable,
} from './holdings.ts';

/** Deletes those of these locked contacts that have no ticket, with all that points at them. Gives their ids. */
export async function deleteContacts(
  tx: Tx,
  tables: AnyTable[],
  tenantId: number,
  given: number[],
): Promise<number[]> {
  // A ticket is created under its conversation's lock, so none can appear from here on.
  await tx.lockAll(conversations, isIn(sql`contact_id`, given));
  const served = await tx.all<{ contact_id: number }>(
    sql`select distinct contact_id from tickets where tenant_id = ${tenantId} and ${isIn(sql`contact_id`, given)}`,
  );
  const ids = given.filter((id) => !served.some(({ contact_id }) => contact_id === id));
  if (ids.length === 0) return ids;
  for await (const messageIds of messagesOf(tx, ids))
    for (const holding of holdingsOfMessages(tables, tenantId, messageIds))
      await deleteHolding(tx, holding);
  for (const holding of holdingsOf(tables, tenantId, ids)) await deleteHolding(tx, holding);
  await deleteHolding(tx, { table: contacts, where: isIn(sql`id`, ids) });
  return ids;
}
