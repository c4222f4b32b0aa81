import type { TicketStatus } from '../../contract/tickets.ts';
import { contactsMatching } from '../../desk/contacts/search.ts';
import { visibleTo } from '../../desk/tickets/visibility.ts';
import { allOf, anyOf, sql } from '../../platform/db/sql.ts';
import {
  CONTACT,
  contactColumns,
  protocolColumn,
  TICKET,
  type WithContact,
  type WithTicket,
} from '../frame/columns.ts';
import { among, byChannel, byQueue, byUser, during } from '../frame/filters.ts';
import { column, defineReport, words } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { ticketStatuses } from './service-words.ts';

interface Row extends WithContact, WithTicket {
  status: TicketStatus;
  user_name: string | null;
  channel_name: string;
  created_at: number;
  closed_at: number | null;
}

export const protocolsReport = defineReport<Row>({
  name: 'protocolos',
  path: '/protocolos',
  group: 'service',
  title: words('Protocolos', 'Protocols', 'Protocolos'),
  description: words(
    'Encontre um atendimento pelo número que o cliente informou.',
    'Find a ticket by the number that the customer quotes.',
    'Encuentra un ticket por el número que indica el cliente.',
  ),
  permission: 'panel.view',
  period: 'optional',
  search: words('Protocolo ou contato', 'Protocol or contact', 'Protocolo o contacto'),
  filters: [byUser, byQueue, byChannel],
  columns: {
    protocol: protocolColumn,
    ...contactColumns,
    user: column(titles.user, 'text', (row) => row.user_name),
    channel: column(titles.channel, 'text', (row) => row.channel_name),
    status: column(titles.status, 'text', (row) => ticketStatuses[row.status]),
    createdAt: column(words('Criado em', 'Created', 'Creado'), 'instant', (row) => row.created_at),
    closedAt: column(
      words('Resolvido em', 'Resolved', 'Resuelto'),
      'instant',
      (row) => row.closed_at,
    ),
  },
  rows(asked) {
    const { db, viewer, search } = asked;
    const contacts = contactsMatching(viewer, search);
    const digits = /^[\d\s#.-]+$/.test(search) && search.replace(/\D/g, '');
    return listed(db, {
      select: sql`${TICKET}, ${CONTACT}, t.status, t.created_at, t.closed_at, u.name as user_name, ch.name as channel_name`,
      from: sql`tickets t`,
      joins: sql`left join contacts c on c.id = t.contact_id left join channels ch on ch.id = t.channel_id
        left join users u on u.id = t.user_id`,
      where: allOf(
        visibleTo(viewer),
        during(sql`t.created_at`, asked),
        among(sql`t.user_id`, asked.userIds),
        among(sql`t.queue_id`, asked.queueIds),
        among(sql`t.channel_id`, asked.whatsappIds),
        contacts &&
          anyOf(
            sql`t.contact_id in (${contacts})`,
            Boolean(digits) && sql`t.protocol like ${`%${digits}%`}`,
          ),
      ),
      // It starts with the date, and has an index.
      order: [sql`t.protocol`, sql`t.id`],
    });
  },
});
