import { managedBy, SOURCE, STATUS } from '../../desk/schedules/queries.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import { overTime } from '../frame/charts.ts';
import { CONTACT, contactColumns, type WithContact } from '../frame/columns.ts';
import { among, byChannel, byUser, during } from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { byOutcome, outcomeColumns, outcomeSeries, type Outcome } from './sending-words.ts';

interface Row extends WithContact, Outcome {
  send_at: number;
  body: string;
  file_name: string | null;
  user_name: string;
  channel_name: string;
}

const title = words('Agendamentos passados', 'Past schedules', 'Programaciones pasadas');

const selectionOf = (asked: Asked) => ({
  from: SOURCE,
  where: allOf(
    managedBy(asked.viewer),
    during(sql`s.send_at`, { from: asked.from, to: Math.min(asked.to, asked.now + 1) }),
    among(STATUS, asked.status),
    among(sql`s.user_id`, asked.userIds),
    among(sql`v.channel_id`, asked.whatsappIds),
  ),
});

export const schedulesReport = defineReport<Row>({
  name: 'agendamentosold',
  path: '/agendamentosold',
  group: 'sending',
  title,
  description: words(
    'As mensagens agendadas cuja hora já chegou, e se foram enviadas.',
    'The scheduled messages whose time has come, and whether they went.',
    'Los mensajes programados cuya hora ya llegó, y si se enviaron.',
  ),
  permission: 'panel.view',
  feature: 'schedules',
  period: 'recent',
  filters: [byOutcome, byUser, byChannel],
  columns: {
    date: column(titles.date, 'instant', (row) => row.send_at),
    contact: contactColumns.contact,
    status: outcomeColumns.status,
    message: column(titles.message, 'prose', (row) => row.body || row.file_name),
    user: column(titles.user, 'text', (row) => row.user_name),
    channel: column(titles.channel, 'text', (row) => row.channel_name),
    problem: outcomeColumns.problem,
  },
  rows: (asked) =>
    listed(asked.db, {
      ...selectionOf(asked),
      select: sql`s.send_at, s.body, s.file_name, ${STATUS} as outcome, coalesce(s.failure, m.failure) as problem,
        ${CONTACT}, u.name as user_name, ch.name as channel_name`,
      joins: sql`left join contacts c on c.id = v.contact_id left join channels ch on ch.id = v.channel_id
        left join users u on u.id = s.user_id`,
      order: [sql`s.send_at`, sql`s.id`],
    }),
  overview: async (asked) => ({
    chart: await overTime(
      asked,
      words('Mensagens', 'Messages', 'Mensajes'),
      { ...selectionOf(asked), at: sql`s.send_at` },
      outcomeSeries(STATUS),
    ),
  }),
});
