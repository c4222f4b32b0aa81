import { holdActiveUser } from '../../accounts/users/queries.ts';
import { Refusal } from '../../contract/errors.ts';
import type { ExternalMessage, ExternalTicket, Placing } from '../../contract/external.ts';
import type { ConversationRow } from '../../desk/contacts/tables.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { latestTicketOf, liveTicketOf } from '../../desk/tickets/access.ts';
import { logActivity } from '../../desk/tickets/activity.ts';
import { createTicket } from '../../desk/tickets/create.ts';
import { closeTicket, holdActiveQueue } from '../../desk/tickets/lifecycle.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { iso, SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { Files } from '../../platform/files/files.ts';
import { handOver } from '../bots/handover.ts';
import { startFlow } from '../flows/start.ts';
import { flows } from '../flows/tables.ts';

export const presentTicket = (ticket: TicketRow): ExternalTicket => ({
  id: ticket.id,
  status: ticket.status,
  protocol: ticket.protocol,
  contactId: ticket.contact_id,
  whatsappId: ticket.channel_id,
  queueId: ticket.queue_id,
  userId: ticket.user_id,
  closingReasonId: ticket.closing_reason_id,
  isGroup: ticket.is_group,
  isBot: ticket.is_bot,
  chatFlowId: ticket.is_bot ? ticket.chat_flow_id : null,
  unreadMessages: ticket.unread,
  lastMessage: ticket.last_message,
  createdAt: iso(ticket.created_at),
  closedAt: iso(ticket.closed_at),
});

export function presentMessage(files: Files, message: MessageRow): ExternalMessage {
  const [file, isDeleted] = [fileOf(message), message.deleted_at !== null];
  return {
    id: message.id,
    body: isDeleted ? '' : message.body,
    fromMe: message.is_from_me,
    mediaType: message.kind,
    mediaName: file?.name ?? null,
    mediaUrl: file && files.signedUrl(file),
    status: message.status,
    failure: fromJson(message.failure),
    isDeleted,
    timestamp: message.sent_at / SECOND,
  };
}

export async function holdPlace(
  tx: Tx,
  tenantId: number,
  { queueId, userId }: Placing,
): Promise<void> {
  if (queueId) await holdActiveQueue(tx, tenantId, queueId);
  if (userId) await holdActiveUser(tx, tenantId, userId);
}

async function requireReopenable(tx: Tx, ticket: TicketRow): Promise<void> {
  const live = await liveTicketOf(tx, ticket.conversation_id);
  if (live) throw new Refusal('ERR_OTHER_OPEN_TICKET', { ticketId: live.id });
  if ((await latestTicketOf(tx, ticket))?.id !== ticket.id)
    throw new Refusal('ERR_TICKET_OUTDATED');
}

/** Left out, the status follows from who has the ticket. */
function statusFor(ticket: TicketRow, { status, queueId, userId }: Placing) {
  if (status || ticket.status === 'closed') return status ?? ticket.status;
  if (userId !== undefined) return userId ? 'open' : 'pending';
  return queueId !== undefined && queueId !== ticket.queue_id ? 'pending' : ticket.status;
}

/** Puts a locked ticket where the caller says, and out of any bot's hands. */
export async function placeTicket(tx: Tx, ticket: TicketRow, to: Placing): Promise<TicketRow> {
  const { queueId: queue_id = ticket.queue_id } = to;
  await holdPlace(tx, ticket.tenant_id, {
    ...to,
    queueId: queue_id === ticket.queue_id ? null : queue_id,
  });
  const status = statusFor(ticket, to);
  const isReturned = status === 'pending' && ticket.status !== 'pending';
  const { userId: user_id = isReturned ? null : ticket.user_id } = to;
  if (status === 'open' && user_id === null)
    throw new Refusal('ERR_INVALID_INPUT', { field: 'userId' }, 'an open ticket needs a userId');
  const isMoved = queue_id !== ticket.queue_id || user_id !== ticket.user_id;

  if (status === 'closed') {
    if (ticket.status === 'closed') return ticket;
    const placed = isMoved ? await moveTicket(tx, ticket, { queue_id, user_id }) : ticket;
    return closeTicket(tx, placed, { activity: 'resolved', userId: null });
  }
  if (!isMoved && status === ticket.status && !ticket.is_bot) return ticket;
  if (ticket.status === 'closed') await requireReopenable(tx, ticket);
  const move = { status, queue_id, user_id, is_bot: false, is_handled: true };
  const moved = await moveTicket(tx, ticket, move, 'assigned');
  await logActivity(tx, moved, ticket.status === 'closed' ? 'reopened' : 'transferred', null);
  if (status === 'open' && user_id !== ticket.user_id)
    await logActivity(tx, moved, 'received', user_id);
  return moved;
}

export async function openTicket(tx: Tx, conversation: ConversationRow, to: Placing) {
  const live = await liveTicketOf(tx, conversation.id);
  if (live) throw new Refusal('ERR_OTHER_OPEN_TICKET', { ticketId: live.id });
  const created = await createTicket(tx, conversation);
  if (!created) throw new Refusal('ERR_PLAN_FEATURE');
  return placeTicket(tx, created, to);
}

function requireLive({ status }: TicketRow): void {
  if (status === 'closed') throw new Refusal('ERR_TICKET_CLOSED');
}

/** With the queue's fallback, transfer message and integration. */
export async function transferToQueue(tx: Tx, ticket: TicketRow, queueId: number | null) {
  await holdPlace(tx, ticket.tenant_id, { queueId });
  requireLive(ticket);
  if (queueId === null) return placeTicket(tx, ticket, { status: 'pending', queueId });
  const isThere = ticket.queue_id === queueId && ticket.status === 'pending' && !ticket.is_bot;
  return isThere ? ticket : handOver(tx, ticket, { queueId });
}

export async function giveToFlow(tx: Tx, ticket: TicketRow, flowId: number | null) {
  if (flowId && !(await tx.table(flows, ticket.tenant_id).where({ id: flowId }).first()))
    throw new Refusal('ERR_NO_AUTO_REPLY_FOUND');
  requireLive(ticket);
  if (flowId === null) return ticket.is_bot ? placeTicket(tx, ticket, {}) : ticket;
  const started = await startFlow(tx, ticket, flowId, null);
  if (!started) throw new Refusal('ERR_API_FLOW_UNSTARTED');
  return started;
}
