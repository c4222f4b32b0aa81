import {
  CONTACTS_PER_BULK_CALL,
  type BulkSelection,
  type BulkStep,
} from '../../contract/contact-work.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Database } from '../../platform/db/database.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceContacts } from './events.ts';
import { contactsWhere } from './filter.ts';
import { contacts, type ContactRow } from './tables.ts';

const CONTACTS_PER_COMMIT = 100;

/** The next stretch of a selection. Walking by id holds even as the work takes contacts out of the filter. */
async function nextIds(db: Database, actor: Actor, { contactIds, filter, after }: BulkSelection) {
  if (!contactIds && !filter)
    throw new Refusal('ERR_INVALID_INPUT', { field: 'contactIds' }, 'give contactIds or a filter');
  const where = allOf(
    contactsWhere(actor, filter ?? {}),
    contactIds && isIn(sql`c.id`, contactIds),
    sql`c.id > ${after}`,
  );
  const rows = await db.all<{ id: number }>(
    sql`select c.id from contacts c where ${where} order by c.id limit ${CONTACTS_PER_BULK_CALL}`,
  );
  if (contactIds?.length && rows.length === 0) throw new Refusal('ERR_NO_CONTACT_FOUND');
  return rows.map(({ id }) => id);
}

/** `act` gets locked contacts, and says for how many of them it was done. */
export async function inBulk(
  db: Database,
  actor: Actor,
  selection: BulkSelection,
  act: (tx: Tx, some: ContactRow[]) => Promise<number>,
): Promise<BulkStep> {
  // With nobody to act on, this refuses a wrong tag, user or lane whatever the selection.
  await db.write((tx) => act(tx, []));
  const ids = await nextIds(db, actor, selection);
  let done = 0;
  for (let start = 0; start < ids.length; start += CONTACTS_PER_COMMIT) {
    const end = start + CONTACTS_PER_COMMIT;
    done += await db.write(async (tx) => {
      if (end >= ids.length) announceContacts(tx, actor.tenantId);
      return act(tx, await tx.lockAll(contacts, isIn(sql`id`, ids.slice(start, end))));
    });
  }
  const next = ids.length === CONTACTS_PER_BULK_CALL ? (ids.at(-1) ?? null) : null;
  return { done, skipped: ids.length - done, next };
}
