import {
  outgoingStatuses,
  type MessageStatus,
  type OutgoingStatus,
} from '../../contract/messages.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { conversations, type ConversationRow } from '../contacts/tables.ts';
import { announceTicket } from '../tickets/events.ts';
import { timedTicketChanged } from '../tickets/hooks.ts';
import { moveTicket } from '../tickets/move.ts';
import { listOrder, type TicketRow } from '../tickets/tables.ts';
import { announceMessage } from './events.ts';
import { downloadEnded, messageAdded, messageStatusChanged } from './hooks.ts';
import { messages, type MessageRow, type StoredQuote, type StoredReaction } from './tables.ts';
import { indexMessages, searchTextOf } from './words.ts';

const PREVIEW_LENGTH = 160;

export type Place = Pick<ConversationRow, 'id' | 'tenant_id' | 'channel_id'>;
export type NewMessage = Pick<MessageRow, 'origin' | 'kind' | 'body' | 'status'> &
  Partial<MessageRow>;

export const placeOf = ({
  conversation_id,
  tenant_id,
  channel_id,
}: TicketRow | MessageRow): Place => ({ id: conversation_id, tenant_id, channel_id });

export function previewOf(
  message: Pick<MessageRow, 'body'> &
    Partial<Pick<MessageRow, 'kind' | 'file_name' | 'deleted_at'>>,
): string {
  if (message.deleted_at) return '';
  const text = message.body || (message.kind === 'document' && message.file_name) || '';
  return text.slice(0, PREVIEW_LENGTH).toWellFormed();
}

export const quoteOf = (message: MessageRow): StoredQuote => ({
  queueId: message.queue_id,
  id: message.id,
  kind: message.kind,
  body: previewOf(message),
  fromMe: message.is_from_me,
});

async function showOnTicket(tx: Tx, ticket: TicketRow, message: MessageRow): Promise<void> {
  const { origin } = message;
  const isHistory = origin === 'import';
  // History comes in any order, and must not push aside what a live ticket is about.
  const isBehind =
    isHistory &&
    (ticket.status !== 'closed' ||
      (ticket.last_message_id !== null && message.sent_at < ticket.last_message_at));
  // Of the notices, only a missed call asks for an answer.
  const isAside = message.kind === 'notice' && fromJson(message.extras)?.notice !== 'missed-call';
  if (isBehind || isAside) return;
  const isAutomatic = origin === 'bot' || origin === 'bulk';
  const asks = origin === 'customer' && ticket.status !== 'closed';
  const unread = origin === 'agent' ? 0 : asks ? sql`unread + 1` : sql`unread`;
  const at = isHistory ? message.sent_at : tx.now;
  // An automatic message answers nothing, so it leaves the customer's question in view.
  const shown = await tx.run(sql`
    update tickets set unread = ${unread}, is_answered = ${isAutomatic ? sql`is_answered` : message.is_from_me},
      waiting_since = ${asks ? sql`coalesce(waiting_since, ${tx.now})` : null},
      last_message_id = ${message.id}, last_message = ${previewOf(message)},
      last_message_kind = ${message.kind}, last_message_queue_id = ${message.queue_id},
      last_message_at = ${at}, list_order = ${listOrder(at, unread)}, updated_at = ${tx.now}
    where id = ${ticket.id} and ${isAutomatic ? sql`waiting_since is null` : sql`true`}`);
  if (shown) announceTicket(tx, ticket, { alert: asks ? 'message' : undefined });
  const isReply = origin === 'agent' || origin === 'phone';
  if (ticket.is_timed && (isReply || (asks && ticket.waiting_since === null)))
    await tx.call(timedTicketChanged, { id: ticket.id, isReply });
}

/** Every message, in or out, is added here, to a locked conversation. */
export async function addMessage(
  tx: Tx,
  place: Place,
  ticket: TicketRow | null,
  content: NewMessage,
): Promise<MessageRow> {
  const message = await tx.insert(
    messages,
    Object.assign({}, content, {
      tenant_id: place.tenant_id,
      conversation_id: place.id,
      channel_id: place.channel_id,
      ticket_id: ticket?.id ?? null,
      queue_id: ticket?.queue_id ?? null,
      is_from_me: content.status !== 'received',
      // A provider's clock may run ahead, and its message would then sort after our answer to it.
      sent_at: Math.floor(Math.min(content.sent_at ?? tx.now, tx.now) / SECOND) * SECOND,
      created_at: tx.now,
    }),
  );
  announceMessage(tx, message);
  if (searchTextOf(message)) indexMessages(tx, [message]);
  if (ticket) await showOnTicket(tx, ticket, message);
  // Whoever answers from the paired phone has taken over, although they accept nothing here.
  if (message.origin === 'phone' && ticket?.status === 'pending' && !ticket.is_handled)
    await moveTicket(tx, ticket, { is_bot: false, is_handled: true });
  await tx.call(messageAdded, message);
  return message;
}

/** Makes an imported message a customer's live one, in a locked conversation. */
export async function reviveMessage(
  tx: Tx,
  imported: MessageRow,
  ticket: TicketRow | null,
): Promise<MessageRow> {
  const place = ticket && { ticket_id: ticket.id, queue_id: ticket.queue_id };
  const message = await changeMessage(tx, imported, { ...place, origin: 'customer' });
  if (ticket) await showOnTicket(tx, ticket, message);
  return message;
}

/** Locks the message's conversation and reads the message again. */
export async function lockMessage(
  tx: Tx,
  { id, conversation_id }: Pick<MessageRow, 'id' | 'conversation_id'>,
): Promise<MessageRow> {
  await tx.lock(conversations, sql`id = ${conversation_id}`);
  return tx.update(messages, { id }, {});
}

/** Changes a locked message, and its ticket's preview if that shows it. */
export async function changeMessage(
  tx: Tx,
  before: MessageRow,
  changes: Partial<MessageRow>,
): Promise<MessageRow> {
  const message = await tx.update(messages, before, changes);
  announceMessage(tx, message);
  if (message.status !== before.status) await tx.call(messageStatusChanged, message);
  if (before.file_state === 'downloading' && message.file_state !== 'downloading')
    await tx.call(downloadEnded, message);
  if (searchTextOf(message) !== searchTextOf(before)) indexMessages(tx, [message]);
  if (message.ticket_id !== null && previewOf(message) !== previewOf(before)) {
    const shown = await tx.run(sql`
      update tickets set last_message = ${previewOf(message)} where id = ${message.ticket_id} and last_message_id = ${message.id}`);
    if (shown) announceTicket(tx, { id: message.ticket_id, tenant_id: message.tenant_id });
  }
  return message;
}

const rankOf = (status: MessageStatus) => outgoingStatuses.findIndex((known) => known === status);

/** A read receipt can overtake the delivery receipt, or the send's own answer, so status only rises. */
export function risenTo(
  message: MessageRow,
  status: OutgoingStatus,
  failure: MessageRow['failure'] = null,
): Partial<MessageRow> | null {
  return message.is_from_me && rankOf(status) > rankOf(message.status) ? { status, failure } : null;
}

/** The message's reactions, with one sender's replaced. */
export function reactionsWith(
  message: MessageRow,
  sender: Omit<StoredReaction, 'emoji'>,
  emojis: readonly string[],
): MessageRow['reactions'] {
  const others = (fromJson(message.reactions) ?? []).filter(
    ({ senderId }) => senderId !== sender.senderId,
  );
  return toJson([...others, ...emojis.map((emoji) => ({ ...sender, emoji }))]);
}
