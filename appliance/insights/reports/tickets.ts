import { MilestoneKind } from '../../contract/dashboard.ts';
import type { TicketStatus } from '../../contract/tickets.ts';
import { TAG_LINES, tagsIn } from '../../desk/tags/tables.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { stepsOf } from '../days.ts';
import { figure } from '../frame/charts.ts';
import { contactColumns, protocolColumn } from '../frame/columns.ts';
import {
  among,
  byChannel,
  byQueue,
  byTag,
  byUser,
  choice,
  isTagged,
  records,
} from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { titles } from '../frame/titles.ts';
import { byStep, milestonesIn, ofTicket, summarize, totalOf } from '../metrics/summaries.ts';
import { metricsOf } from '../metrics/tally.ts';
import { listMilestones, placeColumns, type MilestoneView } from './milestone-rows.ts';
import {
  byScore,
  byTiming,
  metricTitles,
  scoreTitle,
  ticketStatuses,
  timingOf,
} from './service-words.ts';

interface Row extends MilestoneView {
  status: TicketStatus;
  wait: number | null;
  first_reply: number | null;
  handling: number | null;
  rating: number | null;
  reason: string | null;
  tag_lines: string | null;
}

const WEEKDAYS = [
  words('dom', 'Sun', 'dom'),
  words('seg', 'Mon', 'lun'),
  words('ter', 'Tue', 'mar'),
  words('qua', 'Wed', 'mié'),
  words('qui', 'Thu', 'jue'),
  words('sex', 'Fri', 'vie'),
  words('sáb', 'Sat', 'sáb'),
];
const weekHours = WEEKDAYS.flatMap(({ pt, en, es }) =>
  Array.from({ length: 24 }, (_, hour) =>
    words(`${pt} ${hour}h`, `${en} ${hour}h`, `${es} ${hour}h`),
  ),
);

const AVERAGES = {
  created: undefined,
  taken: 'waitSeconds',
  replied: 'firstReplySeconds',
  resolved: 'handlingSeconds',
  rated: 'rating',
} as const;

const kindOf = ({ kind }: Asked) => MilestoneKind.parse(kind[0]);

function selectionOf(asked: Asked) {
  const { status, tagIds, score, hour } = asked;
  const scores = score.map(Number);
  return milestonesIn(
    asked,
    [kindOf(asked)],
    among(sql`m.week_hour`, hour.map(Number)),
    scores.length > 0 &&
      (kindOf(asked) === 'rated'
        ? isIn(sql`m.score`, scores)
        : ofTicket(isIn(sql`t.rating`, scores))),
    status.length > 0 && ofTicket(isIn(sql`t.status`, status)),
    tagIds.length > 0 && ofTicket(isTagged(sql`t.contact_id`, tagIds)),
  );
}

/** The row's own time if it is of that kind, and otherwise the ticket's latest. */
function timeOf(asked: Asked, kind: MilestoneKind): Sql {
  const seconds = timingOf(asked) === 'business' ? sql`business_seconds` : sql`seconds`;
  if (kindOf(asked) === kind) return sql`m.${seconds}`;
  return sql`(select ${seconds} from milestones where ticket_id = m.ticket_id and kind = ${kind} order by reached_at desc limit 1)`;
}

/** What is behind each figure of the dashboard. */
export const ticketsReport = defineReport<Row>({
  name: 'relatorio-tickets',
  group: 'service',
  title: words('Atendimentos', 'Tickets', 'Tickets'),
  description: words(
    'Cada atendimento do período, com seus tempos, a nota e o motivo de encerramento.',
    'Each ticket of the period, with its times, its rating and why it was closed.',
    'Cada ticket del período, con sus tiempos, la nota y el motivo de cierre.',
  ),
  permission: 'tickets.counts',
  period: 'recent',
  filters: [
    choice(
      'kind',
      words('Mostrar', 'Show', 'Mostrar'),
      Object.fromEntries(MilestoneKind.options.map((kind) => [kind, metricTitles[kind]])),
      'one',
    ),
    records('userIds', byUser.title, 'users', {
      withDeleted: true,
      none: words('Sem atendente', 'No agent', 'Sin agente'),
    }),
    byQueue,
    byChannel,
    choice('status', titles.status, ticketStatuses),
    byTag,
    byScore,
    choice(
      'hour',
      words('Hora da semana', 'Hour of the week', 'Hora de la semana'),
      Object.fromEntries(weekHours.entries()),
    ),
    byTiming,
  ],
  columns: {
    protocol: protocolColumn,
    date: column(titles.date, 'instant', (row) => row.reached_at),
    contact: contactColumns.contact,
    user: placeColumns.user,
    queue: placeColumns.queue,
    status: column(titles.status, 'text', (row) => ticketStatuses[row.status]),
    wait: column(words('Espera', 'Wait', 'Espera'), 'duration', (row) => row.wait),
    firstReply: column(
      words('1ª resposta', 'First reply', '1.ª respuesta'),
      'duration',
      (row) => row.first_reply,
    ),
    handling: column(words('Duração', 'Handling', 'Duración'), 'duration', (row) => row.handling),
    rating: column(scoreTitle, 'number', (row) => row.score ?? row.rating),
    reason: column(words('Motivo', 'Reason', 'Motivo'), 'text', (row) => row.reason),
    channel: placeColumns.channel,
    number: contactColumns.number,
    tags: column(titles.tags, 'text', (row) =>
      tagsIn(row.tag_lines)
        .map(({ name }) => name)
        .join(', '),
    ),
  },

  rows: (asked) =>
    listMilestones(
      asked,
      selectionOf(asked),
      sql`t.status, t.rating, ${TAG_LINES} as tag_lines, (select name from closing_reasons where id = t.closing_reason_id) as reason,
        ${timeOf(asked, 'taken')} as wait, ${timeOf(asked, 'replied')} as first_reply, ${timeOf(asked, 'resolved')} as handling`,
    ),

  async overview(asked) {
    const [kind, timing] = [kindOf(asked), timingOf(asked)];
    const summary = await summarize(asked.db, selectionOf(asked), ['day']);
    const totals = metricsOf(totalOf(summary), timing);
    const average = AVERAGES[kind];
    const { step, labels } = stepsOf(asked.days);
    const [split, title] = [byStep(summary, step), metricTitles[kind][asked.language]];
    return {
      figures: [
        figure(asked, metricTitles[kind], 'number', totals[kind]),
        ...(average
          ? [
              figure(
                asked,
                metricTitles[average],
                average === 'rating' ? 'decimal' : 'duration',
                totals[average],
              ),
            ]
          : []),
      ],
      chart: {
        title,
        step,
        series: [title],
        points: labels.map((label) => ({ label, values: [metricsOf(split[label], timing)[kind]] })),
      },
    };
  },
});
