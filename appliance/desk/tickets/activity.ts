import type { Activity, ActivityType } from '../../contract/tickets.ts';
import { iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { activityLogged } from './hooks.ts';
import { ticketActivities, type TicketRow } from './tables.ts';

const MOST_SHOWN = 200;

/** `userId` is null for what the system does. */
export async function logActivity(
  tx: Tx,
  ticket: TicketRow,
  type: ActivityType,
  userId: number | null,
): Promise<void> {
  const { tenant_id, id, queue_id, user_id: holder_id } = ticket;
  await tx.insertAll(ticketActivities, [
    { tenant_id, ticket_id: id, type, user_id: userId, holder_id, queue_id, created_at: tx.now },
  ]);
  await tx.call(activityLogged, { ticket, type });
}

export async function activityOf(db: Reader, ticket: TicketRow): Promise<Activity[]> {
  const rows = await db.all<{
    id: number;
    type: ActivityType;
    user_name: string | null;
    queue_name: string | null;
    created_at: number;
  }>(sql`
    select a.id, a.type, a.created_at, u.name as user_name, q.name as queue_name
    from ticket_activities a left join users u on u.id = a.user_id left join queues q on q.id = a.queue_id
    where a.ticket_id = ${ticket.id} order by a.id desc limit ${MOST_SHOWN}`);
  return rows.reverse().map((row) => ({
    id: row.id,
    type: row.type,
    username: row.user_name,
    queueName: row.queue_name,
    createdAt: iso(row.created_at),
  }));
}
