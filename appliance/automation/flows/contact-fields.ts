import { contactLimits } from '../../contract/contacts.ts';
import { parseDocument } from '../../contract/documents.ts';
import { Email } from '../../contract/fields.ts';
import type { ContactField } from '../../contract/flow-graph.ts';
import type { FlowEffect } from '../../contract/flows.ts';
import { limits } from '../../contract/limits.ts';
import { changeContact, setExtraFields } from '../../desk/contacts/actions.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';

/** What a text is in each of a contact's fields. Nothing if it does not belong there. */
export const readField: Record<ContactField, (text: string) => string | undefined> = {
  name: (text) => text.replace(/\s+/g, ' ').slice(0, limits.nameLength).toWellFormed(),
  email: (text) => Email.safeParse(text).data,
  document: (text) => parseDocument(text)?.value,
  extra: (text) => text.slice(0, contactLimits.extraFields.value).toWellFormed(),
};

export const writeField = (
  tx: Tx,
  { tenant_id, contact_id }: TicketRow,
  { field, name, value }: Extract<FlowEffect, { type: 'contact' }>,
) =>
  field === 'extra'
    ? setExtraFields(tx, tenant_id, contact_id, [{ name, value }])
    : changeContact(tx, contact_id, { [field]: value });
