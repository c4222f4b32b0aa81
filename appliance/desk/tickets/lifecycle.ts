import { lockQueue, routingOf, type QueueRow } from '../../accounts/queues/queues.ts';
import { holdActiveUser } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import type { ActivityType } from '../../contract/tickets.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { say } from '../automatic/say.ts';
import { automaticFor } from '../automatic/settings.ts';
import { chosenReason } from '../closing-reasons/reasons.ts';
import { askForRating } from '../ratings/ratings.ts';
import { savedFarewells } from '../snippets/farewells.ts';
import { requireAbility } from './abilities.ts';
import { findTicket, latestTicketOf, liveTicketOf } from './access.ts';
import { logActivity } from './activity.ts';
import { transferredToQueue } from './hooks.ts';
import { moveTicket } from './move.ts';
import { announcementOf, placementIn } from './queueing.ts';
import type { TicketRow } from './tables.ts';

// Each action takes a locked ticket. Asking for the state that it already has changes nothing, so
// a repeated request is harmless.

/** With `silent`, the customer is told nothing. */
interface Manner {
  silent?: boolean;
}

export async function assignTicket(
  tx: Tx,
  ticket: TicketRow,
  userId: number,
  activity: ActivityType,
): Promise<TicketRow> {
  await holdActiveUser(tx, ticket.tenant_id, userId);
  const alert = activity === 'distributed' ? 'assigned' : undefined;
  const opened = await moveTicket(
    tx,
    ticket,
    { status: 'open', user_id: userId, is_bot: false },
    alert,
  );
  await logActivity(tx, opened, activity, userId);
  return opened;
}

export async function greetAsAccepted(tx: Tx, ticket: TicketRow): Promise<void> {
  await say(tx, ticket, (await automaticFor(tx, ticket)).acceptMessage, { rule: 'accept' });
}

const isServedBy = (actor: Actor, ticket: TicketRow) =>
  ticket.status === 'open' && ticket.user_id === actor.userId;

export async function acceptTicket(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  { silent }: Manner = {},
): Promise<TicketRow> {
  if (isServedBy(actor, ticket)) return ticket;
  requireAbility(actor, ticket, 'accept');
  const opened = await assignTicket(tx, ticket, actor.userId, 'accepted');
  if (!silent) await greetAsAccepted(tx, opened);
  return opened;
}

export async function takeOverTicket(tx: Tx, actor: Actor, ticket: TicketRow): Promise<TicketRow> {
  if (isServedBy(actor, ticket)) return ticket;
  requireAbility(actor, ticket, 'takeOver');
  return assignTicket(tx, ticket, actor.userId, 'taken-over');
}

export async function reopenTicket(tx: Tx, actor: Actor, ticket: TicketRow): Promise<TicketRow> {
  requireAbility(actor, ticket, 'reopen');
  if (await liveTicketOf(tx, ticket.conversation_id)) throw new Refusal('ERR_OTHER_OPEN_TICKET');
  if ((await latestTicketOf(tx, ticket))?.id !== ticket.id)
    throw new Refusal('ERR_TICKET_OUTDATED');
  return assignTicket(tx, ticket, actor.userId, 'reopened');
}

/** Makes it wait for anyone. A null `byId` is the system. */
export async function putBack(
  tx: Tx,
  ticket: TicketRow,
  activity: 'returned' | 'auto-returned',
  byId: number | null,
): Promise<TicketRow> {
  const returned = await moveTicket(tx, ticket, {
    status: 'pending',
    user_id: null,
    returned_by_id: ticket.user_id,
  });
  await logActivity(tx, returned, activity, byId);
  return returned;
}

export async function returnTicket(tx: Tx, actor: Actor, ticket: TicketRow): Promise<TicketRow> {
  if (ticket.status === 'pending') return ticket;
  requireAbility(actor, ticket, 'return');
  return putBack(tx, ticket, 'returned', actor.userId);
}

interface Closing {
  activity: 'resolved' | 'auto-closed' | 'bot-closed';
  /** Null is the system. */
  userId: number | null;
  reasonId?: number | null;
}

export async function closeTicket(
  tx: Tx,
  ticket: TicketRow,
  { activity, userId, reasonId = null }: Closing,
): Promise<TicketRow> {
  const closed = await moveTicket(tx, ticket, {
    status: 'closed',
    user_id: ticket.user_id ?? userId,
    is_bot: false,
    closing_reason_id: reasonId,
  });
  await logActivity(tx, closed, activity, userId);
  return closed;
}

export async function resolveTicket(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  {
    closingReasonId,
    farewellId,
    silent,
  }: Manner & { closingReasonId?: number | null; farewellId?: number | null } = {},
): Promise<TicketRow> {
  if (ticket.status === 'closed') return ticket;
  requireAbility(actor, ticket, 'resolve');
  const farewell = farewellId ? await savedFarewells.access(tx, actor, farewellId) : undefined;
  const reasonId = await chosenReason(tx, actor, ticket.queue_id, closingReasonId);
  const closed = await closeTicket(tx, ticket, {
    activity: 'resolved',
    userId: actor.userId,
    reasonId,
  });
  if (silent) return closed;
  const automatic = await automaticFor(tx, closed);
  const hidesNumber = farewell && !actor.permissions.has('contacts.numbers');
  await say(tx, closed, farewell?.message ?? automatic.farewellMessage, {
    rule: 'farewell',
    hidesNumber,
  });
  await askForRating(tx, closed, automatic);
  return closed;
}

export async function holdActiveQueue(tx: Tx, tenantId: number, id: number): Promise<QueueRow> {
  const queue = await lockQueue(tx, tenantId, id, 'share');
  if (!queue.is_active)
    throw new Refusal('ERR_QUEUE_INACTIVE', { field: 'queueId', name: queue.name });
  return queue;
}

/** With a user the ticket is theirs at once. Without one it waits in the queue. */
export async function transferTicket(
  tx: Tx,
  actor: Actor,
  ticket: TicketRow,
  to: Manner & { queueId: number | null; userId: number | null },
): Promise<TicketRow> {
  requireAbility(actor, ticket, 'transfer');
  const queue =
    to.queueId !== null && to.queueId !== ticket.queue_id
      ? await holdActiveQueue(tx, actor.tenantId, to.queueId)
      : undefined;
  if (to.userId !== null) await holdActiveUser(tx, actor.tenantId, to.userId);
  if (to.queueId === ticket.queue_id && to.userId === ticket.user_id && !ticket.is_bot)
    throw new Refusal('ERR_TICKET_ALREADY_THERE');

  const needsPeople = queue && to.userId === null && !routingOf(queue).startIntegrationOnTransfer;
  const placement = needsPeople ? await placementIn(tx, ticket, queue) : queue && { queue };
  const moved = await moveTicket(
    tx,
    ticket,
    {
      status: to.userId ? 'open' : 'pending',
      queue_id: placement?.queue.id ?? to.queueId,
      user_id: to.userId,
      is_bot: false,
      is_handled: true,
      returned_by_id: to.userId ? null : ticket.user_id,
    },
    to.userId === actor.userId ? undefined : 'assigned',
  );
  await logActivity(tx, moved, 'transferred', actor.userId);
  if (to.userId !== null) await logActivity(tx, moved, 'received', to.userId);
  const wording =
    (placement && announcementOf(placement)) || (await automaticFor(tx, moved)).transferMessage;
  if (!to.silent) await say(tx, moved, wording, { rule: 'transfer' });
  if (!queue || to.userId !== null) return moved;
  await tx.call(transferredToQueue, moved);
  return findTicket(tx, moved.tenant_id, moved.id);
}
