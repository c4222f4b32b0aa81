import type { Lane } from '../../contract/crm.ts';
import { readableBoard } from '../../desk/crm/boards.ts';
import { listLanes } from '../../desk/crm/queries.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { byCategory, figure } from '../frame/charts.ts';
import { column, defineReport, words, type Asked } from '../frame/report.ts';
import { listed } from '../frame/rows.ts';
import {
  CONTACT_LINE,
  contactWords,
  lineColumns,
  people,
  type ContactLine,
} from './contact-rows.ts';

interface Row extends ContactLine {
  lane_name: string;
  owner_name: string | null;
  entered_at: number;
}

const nameOf = (name: string, owner?: string | null) => (owner ? `${name} (${owner})` : name);
const labelOf = ({ id, name, owner }: Lane) => ({ id, name: nameOf(name, owner?.name) });

/** A row for each card, so a contact that is on two users' boards comes twice. */
const selectionOf = (asked: Asked) => ({
  from: sql`cards k join contacts c on c.id = k.contact_id`,
  where: people(
    asked,
    isIn(sql`k.lane_id`, asked.laneIds),
    readableBoard(asked.viewer, sql`k.board`),
  ).where,
});

export const contactsByLaneReport = defineReport<Row>({
  name: 'contatos-por-crm',
  group: 'contacts',
  title: words('Contatos por etapa do CRM', 'Contacts by CRM lane', 'Contactos por etapa del CRM'),
  description: words(
    'Quem está em cada etapa, desde quando e quanto vale.',
    'Who is in each lane, since when, and what they are worth.',
    'Quién está en cada etapa, desde cuándo y cuánto vale.',
  ),
  permission: 'contacts.manage',
  feature: 'crm',
  filters: [
    {
      name: 'laneIds',
      title: words('Etapas', 'Lanes', 'Etapas'),
      takes: 'some',
      options: async ({ db, viewer }) => (await listLanes(db, viewer)).map(labelOf),
    },
  ],
  columns: {
    contact: lineColumns.contact,
    number: lineColumns.number,
    lane: column(words('Etapa', 'Lane', 'Etapa'), 'text', (row) =>
      nameOf(row.lane_name, row.owner_name),
    ),
    since: column(words('Desde', 'Since', 'Desde'), 'instant', (row) => row.entered_at),
    deal: column(contactWords.deal, 'money', (row) => row.deal_cents),
    wallet: lineColumns.wallet,
    email: lineColumns.email,
  },
  rows: (asked) =>
    listed(asked.db, {
      ...selectionOf(asked),
      select: sql`${CONTACT_LINE}, k.entered_at, l.name as lane_name, u.name as owner_name`,
      joins: sql`left join lanes l on l.id = k.lane_id left join users u on u.id = l.user_id`,
      order: [sql`k.lane_id`, sql`k.contact_id`],
      isAscending: true,
    }),

  async overview(asked) {
    const { from, where } = selectionOf(asked);
    const sums = await asked.db.all<{ id: number; count: number; cents: number }>(sql`
      select k.lane_id as id, count(*) as count, cast(sum(c.deal_cents) as bigint) as cents from ${from} where ${where} group by 1`);
    const bars = (await listLanes(asked.db, asked.viewer))
      .filter(({ id }) => asked.laneIds.includes(id))
      .map((lane) => ({
        ...labelOf(lane),
        count: sums.find(({ id }) => id === lane.id)?.count ?? 0,
      }));
    return {
      figures: [
        figure(
          asked,
          contactWords.contacts,
          'number',
          sums.reduce((sum, { count }) => sum + count, 0),
        ),
        figure(
          asked,
          contactWords.deal,
          'money',
          sums.reduce((sum, { cents }) => sum + cents, 0),
        ),
      ],
      chart: byCategory(asked, words('Por etapa', 'By lane', 'Por etapa'), bars),
    };
  },
});
