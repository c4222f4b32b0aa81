import { sql, type Sql } from '../../platform/db/sql.ts';
import { CONTACT, TICKET, type WithContact, type WithTicket } from '../frame/columns.ts';
import { column, type Asked, type Rows } from '../frame/report.ts';
import { listed, type Selection } from '../frame/rows.ts';
import { titles } from '../frame/titles.ts';
import { settle } from '../metrics/settle.ts';

export interface MilestoneView extends WithContact, WithTicket {
  reached_at: number;
  score: number | null;
  user_name: string | null;
  queue_name: string | null;
  channel_name: string | null;
}

export const placeColumns = {
  user: column<MilestoneView>(titles.user, 'text', (row) => row.user_name),
  queue: column<MilestoneView>(titles.queue, 'text', (row) => row.queue_name),
  channel: column<MilestoneView>(titles.channel, 'text', (row) => row.channel_name),
};

/** Newest first. `more` selects from `milestones m`, `tickets t` and `contacts c`. */
export async function listMilestones<Row extends MilestoneView>(
  { db, tenant }: Asked,
  selection: Selection,
  more?: Sql,
): Promise<Rows<Row>> {
  await settle(db, tenant.id);
  const select = sql`m.reached_at, m.score, ${TICKET}, ${CONTACT}, u.name as user_name, q.name as queue_name, ch.name as channel_name`;
  return listed(db, {
    ...selection,
    select: more ? sql`${select}, ${more}` : select,
    joins: sql`left join tickets t on t.id = m.ticket_id left join contacts c on c.id = t.contact_id
      left join users u on u.id = m.user_id left join queues q on q.id = m.queue_id left join channels ch on ch.id = m.channel_id`,
    order: [sql`m.reached_at`, sql`m.id`],
  });
}
