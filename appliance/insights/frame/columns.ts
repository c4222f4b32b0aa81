import { sql } from '../../platform/db/sql.ts';
import { shownName } from '../../desk/contacts/hidden-numbers.ts';
import { column } from './report.ts';
import { titles } from './titles.ts';

export interface WithContact {
  contact_name: string | null;
  contact_number: string | null;
}

/** What `contactColumns` read, from `contacts c`. */
export const CONTACT = sql`c.name as contact_name, c.number as contact_number`;

export const contactColumns = {
  contact: column<WithContact>(
    titles.contact,
    'text',
    ({ contact_name: name, contact_number: number }, { viewer }) =>
      name && shownName(viewer, { name, number }),
  ),
  number: column<WithContact>(titles.number, 'phone', (row) => row.contact_number),
};

export interface WithTicket {
  ticket_id: number | null;
  protocol: string | null;
}

/** What `protocolColumn` reads, from `tickets t`. */
export const TICKET = sql`t.id as ticket_id, t.protocol`;

/** It opens the ticket. */
export const protocolColumn = column<WithTicket>(
  titles.protocol,
  'text',
  (row) => row.protocol,
  ({ ticket_id }) => (ticket_id === null ? null : `/atendimento/${ticket_id}`),
);
