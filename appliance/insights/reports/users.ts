import { byName } from '../../accounts/names.ts';
import type { Metrics, MilestoneKind } from '../../contract/dashboard.ts';
import type { ValueType } from '../../contract/reports.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { byCategory } from '../frame/charts.ts';
import { byChannel, byQueue, byUser, PRESENT, records, required } from '../frame/filters.ts';
import { pathOf } from '../frame/present.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { computed } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { settle } from '../metrics/settle.ts';
import { liveOf, summaryOf } from '../metrics/summaries.ts';
import { metricsOf } from '../metrics/tally.ts';
import { byTiming, metricTitles, timingOf } from './service-words.ts';
import { ticketsReport } from './tickets.ts';

interface Row extends Metrics {
  id: number;
  name: string;
  open: number;
}

async function rowsOf(asked: Asked): Promise<Row[]> {
  const { db, tenant } = asked;
  await settle(db, tenant.id);
  // Asked of everyone, it can come from the days' summaries.
  const { summary } = await summaryOf(db, { ...asked, userIds: [] }, asked.days, tenant.time_zone);
  const live = await liveOf(db, asked);
  const users = await db.all<{ id: number; name: string }>(
    sql`select id, name from users where tenant_id = ${tenant.id} and ${isIn(sql`id`, asked.userIds)}`,
  );
  return users
    .map((user) => ({
      ...user,
      ...metricsOf(summary.user_id[user.id], timingOf(asked)),
      open: live.find(({ user_id }) => user_id === user.id)?.open ?? 0,
    }))
    .sort((a, b) => b.resolved - a.resolved || byName(a, b));
}

/** It opens the tickets that it counts. */
const metric = (name: keyof Metrics, type: ValueType, kind: MilestoneKind) =>
  column<Row>(
    metricTitles[name],
    type,
    (row) => row[name],
    (row, { days, queueIds, whatsappIds, clock }) => {
      const lists = Object.entries({
        ...days,
        kind,
        userIds: row.id,
        queueIds,
        whatsappIds,
        clock,
      });
      const query = lists.flatMap(([key, values]) =>
        [values].flat().map((value) => `${key}=${value}`),
      );
      return row[name] ? `${pathOf(ticketsReport)}?${query.join('&')}` : null;
    },
  );

export const usersReport = defineReport<Row>({
  name: 'estatisticas-atendimentos-usuarios',
  group: 'service',
  title: words('Desempenho por usuário', 'User statistics', 'Desempeño por usuario'),
  description: words(
    'Quanto cada pessoa atendeu, em quanto tempo e com que nota.',
    'How many tickets each person served, how fast, and with what rating.',
    'Cuánto atendió cada persona, en cuánto tiempo y con qué nota.',
  ),
  permission: 'panel.view',
  period: 'recent',
  filters: [
    required(records('userIds', byUser.title, 'users', { where: PRESENT })),
    byQueue,
    byChannel,
    byTiming,
  ],
  columns: {
    user: column(titles.user, 'text', (row) => row.name),
    open: column(words('Abertos agora', 'Open now', 'Abiertos ahora'), 'number', (row) => row.open),
    created: metric('created', 'number', 'created'),
    resolved: metric('resolved', 'number', 'resolved'),
    waitSeconds: metric('waitSeconds', 'duration', 'taken'),
    firstReplySeconds: metric('firstReplySeconds', 'duration', 'replied'),
    handlingSeconds: metric('handlingSeconds', 'duration', 'resolved'),
    rated: metric('rated', 'number', 'rated'),
    rating: metric('rating', 'decimal', 'rated'),
  },
  rows: async (asked) => computed(await rowsOf(asked)),
  async overview(asked) {
    const bars = (await rowsOf(asked)).map(({ name, resolved }) => ({ name, count: resolved }));
    return {
      chart: byCategory(
        asked,
        metricTitles.resolved,
        bars.filter(({ count }) => count > 0),
      ),
    };
  },
});
