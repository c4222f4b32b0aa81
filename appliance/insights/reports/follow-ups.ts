import { STATUSES } from '../../automation/follow-ups/queries.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import { byCategory, overTime } from '../frame/charts.ts';
import { CONTACT, contactColumns, type WithContact } from '../frame/columns.ts';
import { among, during, records, required } from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import {
  CONTACT_LINE,
  countBy,
  lineColumns,
  listPeople,
  people,
  type ContactLine,
} from './contact-rows.ts';
import { byOutcome, outcomeColumns, outcomeSeries, type Outcome } from './sending-words.ts';

const tunnel = words('Funil', 'Tunnel', 'Embudo');
const byTunnel = records('followUpIds', words('Funis', 'Tunnels', 'Embudos'), 'follow_ups');

const enrolled = (asked: Asked) => ({
  from: sql`contacts c join follow_up_contacts e on e.contact_id = c.id`,
  where: people(asked, isIn(sql`e.follow_up_id`, asked.followUpIds)).where,
});
const TUNNEL_NAME = sql`(select name from follow_ups where id = e.follow_up_id)`;

interface Enrolled extends ContactLine {
  tunnel_name: string;
  entered_at: number;
  next_at: number | null;
}

export const contactsByTunnelReport = defineReport<Enrolled>({
  name: 'contatos-por-tunel',
  group: 'contacts',
  title: words('Contatos por funil', 'Contacts by tunnel', 'Contactos por embudo'),
  description: words(
    'Quem está em cada funil de follow-up, e quando recebe a próxima mensagem.',
    'Who is in each follow-up tunnel, and when their next message goes.',
    'Quién está en cada embudo de seguimiento, y cuándo recibe el próximo mensaje.',
  ),
  permission: 'contacts.manage',
  feature: 'campaigns',
  filters: [required(byTunnel)],
  columns: {
    ...contactColumns,
    tunnel: column(tunnel, 'text', (row) => row.tunnel_name),
    since: column(words('Desde', 'Since', 'Desde'), 'instant', (row) => row.entered_at),
    nextAt: column(
      words('Próxima mensagem', 'Next message', 'Próximo mensaje'),
      'instant',
      (row) => row.next_at,
    ),
    email: lineColumns.email,
  },
  rows: (asked) =>
    listPeople(
      asked,
      enrolled(asked),
      sql`${CONTACT_LINE}, ${TUNNEL_NAME} as tunnel_name, e.created_at as entered_at,
        (select min(due_at) from follow_up_sendings where contact_id = c.id and status = 'pending') as next_at`,
    ),
  overview: async (asked) => ({
    chart: byCategory(
      asked,
      words('Por funil', 'By tunnel', 'Por embudo'),
      await countBy(asked, enrolled(asked), TUNNEL_NAME),
    ),
  }),
});

const OUTCOME = sql`case when ${isIn(sql`s.status`, STATUSES.pending)} then 'pending'
  when ${isIn(sql`s.status`, STATUSES.sent)} then 'sent' else 'error' end`;

const sendings = (asked: Asked) => ({
  from: sql`follow_up_sendings s`,
  where: allOf(
    sql`s.tenant_id = ${asked.tenant.id}`,
    during(sql`s.due_at`, asked),
    among(OUTCOME, asked.status),
    among(sql`s.follow_up_id`, asked.followUpIds),
  ),
});

interface Sending extends WithContact, Outcome {
  tunnel_name: string;
  position: number;
  due_at: number;
  handled_at: number | null;
}

export const followUpsReport = defineReport<Sending>({
  name: 'relatoriofollowup',
  path: '/relatoriofollowup',
  group: 'sending',
  title: words('Envios de follow-up', 'Follow-up messages', 'Envíos de seguimiento'),
  description: words(
    'Cada mensagem dos funis: para quem, quando e se foi enviada.',
    "Each of the tunnels' messages: for whom, when, and whether it went.",
    'Cada mensaje de los embudos: para quién, cuándo y si se envió.',
  ),
  permission: 'contacts.manage',
  feature: 'campaigns',
  period: 'recent',
  filters: [byTunnel, byOutcome],
  columns: {
    scheduledFor: column(
      words('Prevista para', 'Due', 'Previsto para'),
      'instant',
      (row) => row.due_at,
    ),
    contact: contactColumns.contact,
    tunnel: column(tunnel, 'text', (row) => row.tunnel_name),
    order: column(words('Ordem', 'Order', 'Orden'), 'number', (row) => row.position),
    status: outcomeColumns.status,
    sentAt: column(words('Enviada em', 'Sent', 'Enviado'), 'instant', (row) =>
      row.outcome === 'sent' ? row.handled_at : null,
    ),
    problem: outcomeColumns.problem,
  },
  rows: (asked) =>
    listed(asked.db, {
      ...sendings(asked),
      select: sql`s.due_at, s.handled_at, s.position, s.problem, ${OUTCOME} as outcome, ${CONTACT}, f.name as tunnel_name`,
      joins: sql`left join contacts c on c.id = s.contact_id left join follow_ups f on f.id = s.follow_up_id`,
      order: [sql`s.due_at`, sql`s.id`],
    }),
  overview: async (asked) => ({
    chart: await overTime(
      asked,
      words('Mensagens', 'Messages', 'Mensajes'),
      { ...sendings(asked), at: sql`s.due_at` },
      outcomeSeries(OUTCOME),
    ),
  }),
});
