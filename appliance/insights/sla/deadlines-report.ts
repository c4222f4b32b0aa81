import { SECOND } from '../../platform/clock.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import {
  CONTACT,
  contactColumns,
  protocolColumn,
  TICKET,
  type WithContact,
  type WithTicket,
} from '../frame/columns.ts';
import { among, byChannel, byQueue, byUser, choice, records } from '../frame/filters.ts';
import { column, defineReport, words } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { GOAL, goalTitles, NOBODY, outcomeAt, outcomeTitles, timersIn } from './outcomes.ts';
import type { Timer } from './tables.ts';

interface Row extends Timer, WithContact, WithTicket {
  outcome: keyof typeof outcomeTitles;
  queue_name: string;
  user_name: string | null;
}

/** What is behind each count of the attainment report. */
export const deadlinesReport = defineReport<Row>({
  name: 'prazos',
  group: 'service',
  title: words('Prazos por atendimento', 'Targets by ticket', 'Plazos por ticket'),
  description: words(
    'Cada prazo de cada atendimento, e quanto tempo de expediente ele levou.',
    "Each ticket's targets, and how much business time each took.",
    'Cada plazo de cada ticket, y cuánto tiempo hábil llevó.',
  ),
  permission: 'panel.view',
  period: 'recent',
  filters: [
    choice('kind', GOAL, goalTitles),
    choice('status', titles.status, outcomeTitles),
    byQueue,
    records('userIds', byUser.title, 'users', { none: NOBODY }),
    byChannel,
  ],
  columns: {
    protocol: protocolColumn,
    date: column(words('Início', 'Began', 'Inicio'), 'instant', (row) => row.started_at),
    contact: contactColumns.contact,
    goal: column(GOAL, 'text', (row) => goalTitles[row.goal]),
    outcome: column(titles.status, 'text', (row) => outcomeTitles[row.outcome]),
    allowed: column(words('Meta', 'Allowed', 'Meta'), 'duration', (row) => row.allowed / SECOND),
    spent: column(words('Levou', 'Took', 'Llevó'), 'duration', (row) =>
      row.finished_at === null ? null : row.spent / SECOND,
    ),
    queue: column(titles.queue, 'text', (row) => row.queue_name),
    user: column(titles.user, 'text', (row) => row.user_name),
  },
  rows(asked) {
    const { from, where } = timersIn(asked);
    const outcome = outcomeAt(asked.now);
    return listed(asked.db, {
      select: sql`s.*, ${outcome} as outcome, ${TICKET}, ${CONTACT}, q.name as queue_name, u.name as user_name`,
      from,
      joins: sql`left join tickets t on t.id = s.ticket_id left join contacts c on c.id = t.contact_id
        left join queues q on q.id = s.queue_id left join users u on u.id = s.user_id`,
      where: allOf(where, among(sql`s.goal`, asked.kind), among(outcome, asked.status)),
      order: [sql`s.started_at`, sql`s.id`],
    });
  },
});
