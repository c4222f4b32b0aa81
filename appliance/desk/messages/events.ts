import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineEvent, presenter } from '../../platform/events/feed.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { canReadMessage } from '../tickets/visibility.ts';
import { presentMessage } from './present.ts';
import type { MessageRow } from './tables.ts';

const messageChanged = defineEvent<number>('message.changed');

export const conversationSignal = (conversationId: number) => `conversation:${conversationId}`;

export function announceMessage(tx: Tx, message: MessageRow): void {
  tx.record(messageChanged, message.tenant_id, message.id);
  tx.signal(conversationSignal(message.conversation_id));
}

export const messagePresenter = presenter(messageChanged, async (db, tenantId, ids) => {
  const among = (wanted: number[]) =>
    sql`tenant_id = ${tenantId} and ${isIn(sql`id`, [...new Set(wanted)])}`;
  const messages = await db.all<MessageRow>(sql`select * from messages where ${among(ids)}`);
  // Read second, so that a message is never judged by an older state of its ticket.
  const tickets = await db.all<TicketRow>(
    sql`select * from tickets where ${among(messages.map((message) => message.ticket_id ?? 0))}`,
  );
  const ticketsById = new Map(tickets.map((ticket) => [ticket.id, ticket]));
  const byId = new Map(messages.map((message) => [message.id, message]));
  return (viewer, id) => {
    const message = byId.get(id);
    const ticket = ticketsById.get(message?.ticket_id ?? 0);
    if (!message || !ticket || !canReadMessage(viewer, ticket, message)) return null;
    return { type: 'message', message: presentMessage(viewer, message, ticket) };
  };
});
