import type { ExtraField } from '../../contract/contacts.ts';
import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceTicket } from '../tickets/events.ts';
import { tickets } from '../tickets/tables.ts';
import { announceContact } from './events.ts';
import { extraColumns, extraFieldsOf, rememberNames, withFields } from './extra-fields.ts';
import { indexContacts, sortNameOf } from './search.ts';
import { contacts, type ContactRow } from './tables.ts';

type Details = Pick<ContactRow, 'name' | 'number' | 'email' | 'is_group'>;

/** The wallet has its own action, since tickets follow it. */
type Changes = Partial<Omit<ContactRow, 'id' | 'tenant_id' | 'sort_name' | 'wallet_user_id'>>;

export function named(given: string) {
  const name = given.slice(0, limits.nameLength).toWellFormed();
  return { name, sort_name: sortNameOf(name) };
}

export async function addContact(tx: Tx, tenantId: number, details: Details): Promise<ContactRow> {
  const contact = await tx.insert(contacts, {
    ...details,
    ...named(details.name),
    tenant_id: tenantId,
    created_at: tx.now,
  });
  await indexContacts(tx, [contact]);
  return contact;
}

export async function changeContact(tx: Tx, id: number, changes: Changes): Promise<ContactRow> {
  const contact = await tx.update(
    contacts,
    { id },
    { ...changes, ...(changes.name && named(changes.name)) },
  );
  await indexContacts(tx, [contact]);
  for (const ticket of await tx.table(tickets, contact.tenant_id).where({ contact_id: id }))
    announceTicket(tx, ticket);
  announceContact(tx, contact);
  return contact;
}

/** For a change that a person asks for. An erased contact must stay empty. */
export function unlessErased(contact: ContactRow): ContactRow {
  if (contact.erased_at !== null) throw new Refusal('ERR_CONTACT_ERASED');
  return contact;
}

export async function lockContact(tx: Tx, tenantId: number, id: number): Promise<ContactRow> {
  const contact = await tx.lock(contacts, sql`tenant_id = ${tenantId} and id = ${id}`);
  if (!contact) throw new Refusal('ERR_NO_CONTACT_FOUND');
  return contact;
}

/** Sets these fields and keeps the others. One without a value is removed, and what passes a limit is cut. */
export async function setExtraFields(
  tx: Tx,
  tenantId: number,
  contactId: number,
  given: readonly ExtraField[],
): Promise<ContactRow> {
  const fields = withFields(extraFieldsOf(await lockContact(tx, tenantId, contactId)), given);
  await rememberNames(
    tx,
    tenantId,
    fields.map(({ name }) => name),
  );
  return changeContact(tx, contactId, extraColumns(fields));
}

/** For bulk changes to what a ticket shows of its contact. */
export async function announceLiveTickets(tx: Tx, tenantId: number, ids: readonly number[]) {
  const live = await tx.all<{ id: number; tenant_id: number }>(sql`
    select id, tenant_id from tickets where tenant_id = ${tenantId} and ${isIn(sql`contact_id`, ids)} and (status || '') <> 'closed'`);
  for (const ticket of live) announceTicket(tx, ticket);
}
