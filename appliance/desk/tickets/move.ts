import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { wakeDistribution } from '../distribution/wake.ts';
import { recount } from './counts.ts';
import { announceTicket } from './events.ts';
import { leftBot, ticketsRewritten, timedTicketChanged } from './hooks.ts';
import { listOrder, type Audience, type TicketRow } from './tables.ts';

type Move = Partial<
  Omit<Audience, 'is_group'> &
    Pick<
      TicketRow,
      'conversation_id' | 'returned_by_id' | 'closing_reason_id' | 'is_handled' | 'chat_flow_id'
    >
>;

const PLACE = ['queue_id', 'user_id', 'channel_id'] as const;

/** The only writer of a ticket's audience, so counts and removals cannot be forgotten. Lock the ticket first. */
export async function moveTicket(
  tx: Tx,
  ticket: TicketRow,
  move: Move,
  alert?: 'assigned',
): Promise<TicketRow> {
  const to = { ...ticket, ...move };
  const closed = to.status === 'closed';
  const changesHands = to.status !== ticket.status || to.user_id !== ticket.user_id;
  const unread = closed ? 0 : sql`unread`;
  const lastSaid = sql`coalesce((select max(id) from messages where ticket_id = ${ticket.id}), 0)`;
  const entersQueue = to.queue_id !== ticket.queue_id || ticket.status === 'closed';
  const isTimed = entersQueue
    ? sql`is_timed or exists (
        select 1 from queues where id = ${to.queue_id} and coalesce(first_reply_minutes, resolution_minutes) is not null)`
    : sql`is_timed`;
  const moved = await tx.first<TicketRow>(sql`
    update tickets set status = ${to.status}, queue_id = ${to.queue_id}, user_id = ${to.user_id},
      channel_id = ${to.channel_id}, conversation_id = ${to.conversation_id},
      wallet_user_id = ${to.wallet_user_id}, is_bot = ${to.is_bot},
      is_handled = ${to.is_handled || to.status === 'open'}, chat_flow_id = ${to.chat_flow_id},
      is_timed = (${isTimed}),
      unread = ${unread}, list_order = ${listOrder(sql`last_message_at`, unread)},
      waiting_since = ${closed ? null : sql`waiting_since`},
      assigned_at = ${changesHands && to.status === 'open' ? tx.now : ticket.assigned_at},
      returned_by_id = ${to.returned_by_id}, closing_reason_id = ${closed ? to.closing_reason_id : null},
      queued_after_id = ${to.queue_id === ticket.queue_id ? ticket.queued_after_id : lastSaid},
      closed_at = ${closed ? (ticket.closed_at ?? tx.now) : null}, updated_at = ${tx.now}
    where id = ${ticket.id} and status = ${ticket.status} and coalesce(user_id, 0) = cast(${ticket.user_id ?? 0} as bigint)
    returning *`);
  if (!moved) throw new Error(`Ticket ${ticket.id} was moved without its lock`);
  await recount(tx, ticket.tenant_id, [moved], [ticket]);
  announceTicket(tx, moved, { before: ticket, alert });
  if (moved.is_timed) await tx.call(timedTicketChanged, moved);
  if (PLACE.some((column) => moved[column] !== ticket[column]))
    await tx.call(ticketsRewritten, { tenantId: ticket.tenant_id, ids: [ticket.id] });
  if (ticket.is_bot && !moved.is_bot) await tx.call(leftBot, moved);
  const freesSlot = changesHands && ticket.status === 'open';
  if (freesSlot || (moved.status === 'pending' && moved.user_id === null))
    await wakeDistribution(tx, ticket.tenant_id);
  return moved;
}
