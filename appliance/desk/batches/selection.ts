import { DateTime } from 'luxon';
import { findQueue } from '../../accounts/queues/queues.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import type { TicketSelection } from '../../contract/batches.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { findChannel } from '../channels/queries.ts';
import { accessTicket } from '../tickets/access.ts';
import { QUEUELESS, visibleTo } from '../tickets/visibility.ts';

/** A condition on `tickets t`. A mistyped id is refused, and so is a selection of everything by saying nothing. */
export async function selected(db: Reader, actor: Actor, selection: TicketSelection): Promise<Sql> {
  const { status, ticketIds, queueId, whatsappId, userId, isGroup, startDate, endDate } = selection;
  const { tenantId } = actor;
  if (queueId) await findQueue(db, tenantId, queueId);
  if (whatsappId) await findChannel(db, tenantId, whatsappId);
  if (userId) await findUser(db, tenantId, userId);
  for (const id of ticketIds ?? []) await accessTicket(db, actor, id);
  if (!status?.length && !ticketIds)
    throw new Refusal('ERR_NO_STATUS_SELECTED', { field: 'status' });

  const { time_zone: zone } = await tenantOf(db, tenantId);
  const startOf = (date: string, days: number) =>
    DateTime.fromISO(date, { zone }).plus({ days }).toMillis();
  return allOf(
    visibleTo(actor),
    Boolean(status?.length) && isIn(sql`t.status`, status ?? []),
    ticketIds && isIn(sql`t.id`, ticketIds),
    queueId !== undefined && sql`t.queue_id = ${queueId}`,
    // One that a bot has is still on its way to a queue.
    selection.withoutQueue && sql`${QUEUELESS} and not t.is_bot`,
    whatsappId !== undefined && sql`t.channel_id = ${whatsappId}`,
    userId !== undefined && sql`t.user_id = ${userId}`,
    isGroup !== undefined && sql`t.is_group = ${isGroup}`,
    startDate !== undefined && sql`t.created_at >= ${startOf(startDate, 0)}`,
    endDate !== undefined && sql`t.created_at < ${startOf(endDate, 1)}`,
  );
}
