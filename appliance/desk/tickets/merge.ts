import { changeAccess } from '../../accounts/access/changes.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { removeTicket } from './erase.ts';
import { leftBot, mergingTickets, timedTicketChanged } from './hooks.ts';
import { moveTicket } from './move.ts';
import { tickets, UNREAD_FIRST, type TicketRow } from './tables.ts';

/** Two locked, live tickets are one conversation's. `kept` gets the other's messages and log. */
export async function mergeTickets(tx: Tx, kept: TicketRow, gone: TicketRow): Promise<void> {
  // Client ids are unique only within a ticket.
  await tx.run(sql`update messages set client_id = null where ticket_id = ${gone.id}`);
  await tx.run(sql`delete from batch_tickets where ticket_id = ${gone.id}`);
  if (gone.is_bot) await tx.call(leftBot, gone);
  await tx.call(mergingTickets, { kept, gone });
  await tx.repoint('ticket_id', gone, kept);
  await removeTicket(tx, gone, kept.id);

  // Whoever was already serving this customer carries on.
  const isServed = kept.status === 'pending' && gone.status === 'open';
  await moveTicket(tx, kept, {
    ...(isServed && { status: 'open', user_id: gone.user_id, queue_id: gone.queue_id }),
    ...((isServed || gone.is_handled) && { is_bot: false, is_handled: true }),
  });
  const {
    is_answered,
    last_message_id,
    last_message,
    last_message_kind,
    last_message_queue_id,
    last_message_at,
  } = gone.last_message_at > kept.last_message_at ? gone : kept;
  const unread = kept.unread + gone.unread;
  const merged = await tx.update(tickets, kept, {
    unread,
    list_order: last_message_at + (unread > 0 ? UNREAD_FIRST : 0),
    waiting_since: is_answered ? null : (kept.waiting_since ?? gone.waiting_since),
    is_timed: gone.is_timed || undefined,
    outage_id: kept.outage_id ?? gone.outage_id,
    // What was said in the other's queue must not pass for said since this one entered its own.
    queued_after_id: Math.max(kept.last_message_id ?? 0, gone.last_message_id ?? 0),
    is_answered,
    last_message_id,
    last_message,
    last_message_kind,
    last_message_queue_id,
    last_message_at,
  });
  if (merged.is_timed) await tx.call(timedTicketChanged, merged);
  // The messages moved without an event for each, so open browsers fetch afresh.
  await changeAccess(tx, kept.tenant_id);
}
