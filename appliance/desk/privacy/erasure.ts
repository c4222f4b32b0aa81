import { randomBytes } from 'node:crypto';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { changeAccess } from '../../accounts/access/changes.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import type { Language } from '../../contract/tenants.ts';
import { HOUR } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { removeFromIndex } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { sweep } from '../../platform/jobs/job.ts';
import { lockContact, named } from '../contacts/actions.ts';
import { extraColumns } from '../contacts/extra-fields.ts';
import { FLAG_COLUMNS } from '../contacts/flags.ts';
import { digitsOf } from '../contacts/identities.ts';
import { formsOf } from '../contacts/phones.ts';
import { contacts, contactSearch, conversations, type ContactRow } from '../contacts/tables.ts';
import type { Desk } from '../desk.ts';
import { eraseMessages } from '../messages/erase.ts';
import { liveTicketOf } from '../tickets/access.ts';
import { closeTicket } from '../tickets/lifecycle.ts';
import { eraseFromGroups } from './groups.ts';
import {
  emptyMessages,
  eraseHolding,
  holdingsOf,
  messagesOf,
  personalTables,
  type AnyTable,
} from './holdings.ts';
import { eraseMentions } from './mentions.ts';

const ERASED: Record<Language, string> = {
  pt: 'Contato apagado',
  en: 'Erased contact',
  es: 'Contacto borrado',
};

/** A shorter id could be part of anybody's payload. */
const SHORTEST_ID = 8;

/** Without digits, so that no channel can take it for a number. */
const nowhere = () =>
  `erased-${randomBytes(12)
    .toString('hex')
    .replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)))}`;

/** Payloads that could not be read belong to no contact, and are found by the ids in them. */
async function dropParked(tx: Tx, tenantId: number, ids: string[]): Promise<void> {
  for (const id of new Set(ids.filter(({ length }) => length >= SHORTEST_ID)))
    await tx.run(sql`
      delete from parked_payloads where tenant_id = ${tenantId} and replace(payload, ${id}, '') <> payload`);
}

/** Makes the person unknown in one commit: whatever they send from now on is a new contact's. */
async function beginErasure(tx: Tx, tables: AnyTable[], author: Author, id: number): Promise<void> {
  const { tenantId } = author;
  const contact = await lockContact(tx, tenantId, id);
  if (contact.erased_at !== null) return;
  const theirs = await tx.lockAll(conversations, sql`contact_id = ${id}`);
  for (const conversation of theirs) {
    const live = await liveTicketOf(tx, conversation.id);
    if (live) await closeTicket(tx, live, { activity: 'resolved', userId: author.userId });
    // What was never sent counts for nothing, and must not go now.
    const unsent = sql`conversation_id = ${conversation.id} and status = 'pending'`;
    while (!(await eraseMessages(tx, unsent)));
    await tx.update(conversations, conversation, { address: nowhere() });
  }
  await dropParked(tx, tenantId, [
    ...(contact.number ? formsOf(contact.number) : []),
    ...theirs.flatMap(({ address }) => [address, digitsOf(address)]),
  ]);
  for (const holding of holdingsOf(tables, tenantId, [id])) await eraseHolding(tx, holding);
  discardAfterCommit(tx, [contact.picture_file_key]);
  removeFromIndex(tx, contactSearch, [id]);
  await tx.update(contacts, contact, {
    ...named(ERASED[(await tenantOf(tx, tenantId)).language]),
    ...extraColumns([]),
    ...Object.fromEntries(Object.values(FLAG_COLUMNS).map((flag) => [flag, true])),
    number: null,
    email: null,
    document: null,
    description: '',
    deal_cents: 0,
    picture_file_key: null,
    picture_size: null,
    erased_at: tx.now,
    is_erasing: true,
  });
  await audit(tx, author, 'contact.erased', id);
}

async function finishErasure(
  { db }: Desk,
  tables: AnyTable[],
  { id, tenant_id }: Pick<ContactRow, 'id' | 'tenant_id'>,
): Promise<void> {
  for await (const ids of messagesOf(db, [id])) {
    await db.write(async (tx) => {
      await tx.lockAll(conversations, sql`contact_id = ${id}`);
      await emptyMessages(tx, tables, tenant_id, ids);
    });
  }
  await db.write(async (tx) => {
    // Open browsers hold what was erased, and this has them fetch everything afresh.
    await changeAccess(tx, tenant_id);
    await tx.table(contacts, tenant_id).where({ id }).update({ is_erasing: false });
  });
}

/** Resolves once nothing about the person is left in the database. Their files follow within moments. */
export async function erasePerson(desk: Desk, author: Author, id: number): Promise<void> {
  const tables = await personalTables(desk);
  const person = await desk.db
    .table(contacts, author.tenantId)
    .where({ id, erased_at: null })
    .first();
  // These go by the person's ids and details, so they come while those are still known.
  if (person) {
    await eraseFromGroups(desk.db, tables, person);
    await eraseMentions(desk.db, person);
  }
  await desk.db.write((tx) => beginErasure(tx, tables, author, id));
  await finishErasure(desk, tables, { id, tenant_id: author.tenantId });
}

/** For an erasure that a shutdown cut short. */
export const erasureSweep = (desk: Desk) =>
  sweep('contacts.erasures-due', HOUR, async () => {
    for (const contact of await desk.db.all<ContactRow>(
      sql`select id, tenant_id from contacts where is_erasing`,
    ))
      await finishErasure(desk, await personalTables(desk), contact);
  });
