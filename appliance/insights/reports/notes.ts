import { readableTickets } from '../../desk/tickets/visibility.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import {
  CONTACT,
  contactColumns,
  protocolColumn,
  TICKET,
  type WithContact,
  type WithTicket,
} from '../frame/columns.ts';
import { among, byQueue, byUser, during } from '../frame/filters.ts';
import { column, defineReport, words } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';

interface Row extends WithContact, WithTicket {
  body: string;
  user_name: string;
  created_at: number;
}

export const notesReport = defineReport<Row>({
  name: 'anotacoes',
  path: '/anotacoes',
  group: 'service',
  title: words('Anotações', 'Notes', 'Notas'),
  description: words(
    'O que a equipe anotou nos atendimentos.',
    'What the team has noted on tickets.',
    'Lo que el equipo anotó en los tickets.',
  ),
  permission: 'panel.view',
  period: 'recent',
  filters: [byUser, byQueue],
  columns: {
    date: column(titles.date, 'instant', (row) => row.created_at),
    protocol: protocolColumn,
    contact: contactColumns.contact,
    user: column(titles.user, 'text', (row) => row.user_name),
    note: column(words('Anotação', 'Note', 'Nota'), 'prose', (row) => row.body),
  },
  rows: (asked) =>
    listed(asked.db, {
      select: sql`n.body, n.created_at, u.name as user_name, ${TICKET}, ${CONTACT}`,
      from: sql`notes n join tickets t on t.id = n.ticket_id`,
      joins: sql`left join contacts c on c.id = t.contact_id left join users u on u.id = n.user_id`,
      where: allOf(
        sql`n.tenant_id = ${asked.tenant.id}`,
        during(sql`n.created_at`, asked),
        readableTickets(asked.viewer),
        among(sql`n.user_id`, asked.userIds),
        among(sql`t.queue_id`, asked.queueIds),
      ),
      order: [sql`n.created_at`, sql`n.id`],
    }),
});
