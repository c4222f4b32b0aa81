import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { amongBatch } from './among-batch.ts';
import type { Activity, History, Reply } from './milestones.ts';

type OfTicket<Row> = Row & { ticket_id: number };

function byTicket<Row>(rows: OfTicket<Row>[]): Map<number, Row[]> {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.ticket_id) ?? [];
    group.push(row);
    groups.set(row.ticket_id, group);
  }
  return groups;
}

/** Bots, campaigns and imported history speak for nobody. */
const PERSON = sql`'agent', 'phone'`;

const firstMessage = (origins = PERSON) => sql`(
  select id from messages where ticket_id = t.id and origin in (${origins}) and kind <> 'notice' order by sent_at, id limit 1)`;

/** Of those of the tickets that still exist. */
export async function historiesOf(db: Reader, ids: number[]): Promise<History[]> {
  type Spoken = { asked_at: number | null; reply_id: number | null };
  const tickets = await db.all<History['ticket'] & Spoken>(sql`
    select t.id, t.queue_id, t.user_id, t.channel_id, t.created_at, ${firstMessage()} as reply_id,
      (select sent_at from messages where id = ${firstMessage(sql`'customer', ${PERSON}`)} and origin = 'customer') as asked_at
    from tickets t where ${amongBatch(sql`t.id`, ids)}`);
  const replyIds = tickets.flatMap(({ reply_id }) => reply_id ?? []);
  const replies = byTicket(
    await db.all<OfTicket<Reply>>(
      sql`select ticket_id, sent_at, user_id, queue_id from messages where ${amongBatch(sql`id`, replyIds)}`,
    ),
  );
  const activities = byTicket(
    await db.all<OfTicket<Activity>>(sql`
      select ticket_id, type, holder_id, queue_id, created_at from ticket_activities
      where ${amongBatch(sql`ticket_id`, ids)} and type <> 'accessed' order by ticket_id, id`),
  );
  const ratings = byTicket(
    await db.all<OfTicket<History['ratings'][number]>>(sql`
      select ticket_id, user_id, score, rated_at from ratings where ${amongBatch(sql`ticket_id`, ids)} and rated_at is not null`),
  );
  return tickets.map((ticket) => ({
    ticket,
    activities: activities.get(ticket.id) ?? [],
    askedAt: ticket.asked_at,
    reply: replies.get(ticket.id)?.[0],
    ratings: ratings.get(ticket.id) ?? [],
  }));
}
