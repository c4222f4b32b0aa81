import { byName } from '../../accounts/names.ts';
import { NONE } from '../../contract/reports.ts';
import { SlaGoal } from '../../contract/sla.ts';
import { sql } from '../../platform/db/sql.ts';
import { figure, overTime } from '../frame/charts.ts';
import { byChannel, byQueue, byUser, choice } from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { computed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { GOAL, goalTitles, NOBODY, outcomeAt, outcomeTitles, timersIn } from './outcomes.ts';

type Tally = Record<keyof typeof outcomeTitles, number>;

interface Row extends Tally {
  /** The queue's or the user's. */
  id: number | null;
  name: string;
  goal: SlaGoal;
}

const ATTAINMENT = words('Cumprimento', 'Attainment', 'Cumplimiento');

/** What is still running is neither, so it does not count. */
const attainmentOf = ({ met, missed }: Pick<Tally, 'met' | 'missed'>) =>
  met + missed > 0 ? met / (met + missed) : null;

const isByUser = ({ kind }: Asked) => kind[0] === 'user';

async function tally(asked: Asked): Promise<Row[]> {
  const { from, where } = timersIn(asked);
  const [key, table] = isByUser(asked)
    ? [sql`s.user_id`, sql`users`]
    : [sql`s.queue_id`, sql`queues`];
  const rows = await asked.db.all<Omit<Row, 'name'> & { name: string | null }>(sql`
    select id, goal, (select name from ${table} where id = timers.id) as name,
      count(case when outcome = 'met' then 1 end) as met,
      count(case when outcome = 'missed' then 1 end) as missed,
      count(case when outcome = 'running' then 1 end) as running
    from (select ${key} as id, s.goal, ${outcomeAt(asked.now)} as outcome from ${from} where ${where}) as timers
    group by id, goal order by id, goal`);
  return rows.map((row) => ({ ...row, name: row.name ?? NOBODY[asked.language] })).sort(byName);
}

/** The list of what a cell counts. */
function linkTo(row: Row, status: keyof Tally, asked: Asked): string | null {
  if (row[status] === 0) return null;
  const { queueIds, userIds, whatsappIds } = asked;
  const own = { [isByUser(asked) ? 'userIds' : 'queueIds']: [row.id ?? NONE] };
  const query = new URLSearchParams({ ...asked.days, kind: row.goal, status });
  for (const [name, ids] of Object.entries({ queueIds, userIds, whatsappIds, ...own }))
    for (const id of ids) query.append(name, String(id));
  return `/relatorios/prazos?${query.toString()}`;
}

const counting = (status: keyof Tally) =>
  column<Row>(
    outcomeTitles[status],
    'number',
    (row) => row[status],
    (row, asked) => linkTo(row, status, asked),
  );

export const attainmentReport = defineReport<Row>({
  name: 'sla',
  group: 'service',
  title: words('Cumprimento de prazos (SLA)', 'SLA attainment', 'Cumplimiento de plazos (SLA)'),
  description: words(
    'Quanto foi respondido e resolvido dentro dos prazos definidos em cada fila.',
    'How much was answered and resolved within the targets set on each queue.',
    'Cuánto se respondió y resolvió dentro de los plazos definidos en cada cola.',
  ),
  permission: 'panel.view',
  period: 'recent',
  filters: [
    choice(
      'kind',
      words('Agrupar por', 'Group by', 'Agrupar por'),
      { queue: titles.queue, user: titles.user },
      'one',
    ),
    byQueue,
    byUser,
    byChannel,
  ],
  columns: {
    name: column(words('Nome', 'Name', 'Nombre'), 'text', (row) => row.name),
    goal: column(GOAL, 'text', (row) => goalTitles[row.goal]),
    attainment: column(ATTAINMENT, 'percent', attainmentOf),
    met: counting('met'),
    missed: counting('missed'),
    running: counting('running'),
  },
  rows: async (asked) => computed(await tally(asked)),

  async overview(asked) {
    const rows = await tally(asked);
    const total = (status: keyof Tally, goal?: SlaGoal) =>
      rows.reduce((sum, row) => sum + ((goal ?? row.goal) === row.goal ? row[status] : 0), 0);
    const outcome = outcomeAt(asked.now);
    return {
      figures: [
        ...SlaGoal.options.map((goal) =>
          figure(
            asked,
            goalTitles[goal],
            'percent',
            attainmentOf({ met: total('met', goal), missed: total('missed', goal) }),
          ),
        ),
        figure(
          asked,
          words('Prazos vencidos', 'Missed targets', 'Plazos vencidos'),
          'number',
          total('missed'),
        ),
        figure(asked, outcomeTitles.running, 'number', total('running')),
      ],
      chart: await overTime(
        asked,
        words(
          'Prazos, pelo dia em que começaram',
          'Targets, by the day they began',
          'Plazos, por el día en que empezaron',
        ),
        { ...timersIn(asked), at: sql`s.started_at` },
        [
          [outcomeTitles.met, sql`${outcome} = 'met'`],
          [outcomeTitles.missed, sql`${outcome} = 'missed'`, 'bad'],
        ],
      ),
    };
  },
});
