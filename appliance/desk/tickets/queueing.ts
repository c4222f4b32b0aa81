import { queues, routingOf, type QueueRow } from '../../accounts/queues/queues.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { TicketRow } from './tables.ts';

/** Keeps it from being deleted meanwhile. */
export const activeQueue = async (tx: Tx, tenantId: number, id: number | null | undefined) =>
  id
    ? tx.lock(queues, sql`tenant_id = ${tenantId} and id = ${id} and is_active`, 'share')
    : undefined;

/** Whether anyone who is online and not paused serves the queue, or the company when there is no queue. */
export const isStaffed = async (tx: Tx, tenantId: number, queueId: number | null) =>
  Boolean(
    await tx.first(sql`
      select 1 from users u where tenant_id = ${tenantId} and is_active and not is_paused and online_until > ${tx.now}
        and ${queueId === null ? sql`true` : sql`exists (select 1 from user_queues where tenant_id = ${tenantId} and user_id = u.id and queue_id = ${queueId})`}
      limit 1`),
  );

export interface Placement {
  queue: QueueRow;
  /** What to tell the customer, when nobody is there for them. */
  absence?: string;
}

/** The queue that takes a ticket meant for this one: the first along its fallbacks with someone online, or else the last. */
export async function placementIn(
  tx: Tx,
  { tenant_id }: Pick<TicketRow, 'tenant_id'>,
  wanted: QueueRow,
): Promise<Placement> {
  const tried = new Set<number>();
  let absence = '';
  for (let queue = wanted; ;) {
    const { checkOnlineUsers, fallbackQueueId, noUsersMessage } = routingOf(queue);
    if (!checkOnlineUsers || !(fallbackQueueId || noUsersMessage || tried.size > 0))
      return { queue };
    if (await isStaffed(tx, tenant_id, queue.id)) return { queue };
    tried.add(queue.id);
    absence ||= noUsersMessage;
    const next = await activeQueue(tx, tenant_id, fallbackQueueId);
    if (!next) return { queue, absence };
    // Queues that back each other up, all empty: it waits where it was meant to.
    if (tried.has(next.id)) return { queue: wanted, absence };
    queue = next;
  }
}

export const announcementOf = ({ queue, absence }: Placement) =>
  absence || routingOf(queue).transferMessage;
