import { sql } from '../../platform/db/sql.ts';
import { byCategory, figure } from '../frame/charts.ts';
import { contactColumns, protocolColumn } from '../frame/columns.ts';
import { among, byChannel, byQueue, byUser } from '../frame/filters.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { titles } from '../frame/titles.ts';
import { milestonesIn, summarize, totalOf } from '../metrics/summaries.ts';
import { metricsOf, scoresOf } from '../metrics/tally.ts';
import { listMilestones, placeColumns, type MilestoneView } from './milestone-rows.ts';
import { byScore, metricTitles, scoreTitle } from './service-words.ts';

const title = words('Avaliações', 'Ratings', 'Calificaciones');
const satisfied = words('Satisfeitos (4 e 5)', 'Satisfied (4 and 5)', 'Satisfechos (4 y 5)');

const selectionOf = (asked: Asked) =>
  milestonesIn(asked, ['rated'], among(sql`m.score`, asked.score.map(Number)));

export const ratingsReport = defineReport<MilestoneView>({
  name: 'avaliacoes',
  path: '/avaliacoes',
  group: 'service',
  title,
  description: words(
    'As notas de 1 a 5 que os clientes deram ao fim do atendimento.',
    'The scores from 1 to 5 that customers gave at the end of a ticket.',
    'Las notas de 1 a 5 que los clientes dieron al final de la atención.',
  ),
  permission: 'panel.view',
  period: 'recent',
  filters: [byUser, byScore, byQueue, byChannel],
  columns: {
    date: column(titles.date, 'instant', (row) => row.reached_at),
    rating: column(scoreTitle, 'number', (row) => row.score),
    protocol: protocolColumn,
    contact: contactColumns.contact,
    ...placeColumns,
  },
  rows: (asked) => listMilestones(asked, selectionOf(asked)),

  async overview(asked) {
    const total = totalOf(await summarize(asked.db, selectionOf(asked), ['day']));
    const { rated, rating } = metricsOf(total, 'calendar');
    const scores = scoresOf(total);
    const [, , , fours = 0, fives = 0] = scores;
    const bars = scores.map((count, index) => ({ name: `${index + 1} ★`, count }));
    return {
      figures: [
        figure(asked, title, 'number', rated),
        figure(asked, metricTitles.rating, 'decimal', rating),
        figure(asked, satisfied, 'percent', rated > 0 ? (fours + fives) / rated : null),
      ],
      chart: byCategory(asked, words('Por nota', 'By score', 'Por nota'), bars.reverse()),
    };
  },
});
