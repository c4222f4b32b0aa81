import { planRefusal } from '../../accounts/plans/gate.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import { limits } from '../../contract/limits.ts';
import { toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { displayName } from '../../platform/files/files.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { IncomingFile, IncomingMessage } from '../../providers/messaging/port.ts';
import { replyAutomatically } from '../automatic/replies.ts';
import { noteTraffic } from '../channels/health.ts';
import type { ChannelRef } from '../channels/tables.ts';
import { changeContact } from '../contacts/actions.ts';
import { conversationWith } from '../contacts/conversations.ts';
import type { ConversationRow } from '../contacts/tables.ts';
import { absorbEcho } from '../delivery/echoes.ts';
import { applyEarlyReceipts } from '../delivery/receipts.ts';
import { fileColumns } from '../messages/files.ts';
import { recordWriter } from '../messages/group-writers.ts';
import { findByProviderId } from '../messages/provider-ids.ts';
import { addMessage, changeMessage, quoteOf, reviveMessage } from '../messages/store.ts';
import type { MessageRow, StoredExtras } from '../messages/tables.ts';
import { awaitedScore, recordScore } from '../ratings/ratings.ts';
import { latestTicketOf, liveTicketOf } from '../tickets/access.ts';
import { createTicket } from '../tickets/create.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { downloadFile } from './downloads.ts';

const awaitedFile = (file: IncomingFile): Partial<MessageRow> => ({
  file_state: (file.size ?? 0) > limits.incomingFileBytes ? 'too-large' : 'downloading',
  file_reference: file.reference,
  file_name: displayName(file.name),
  file_type: file.mimeType,
  file_size: file.size,
});

const isIgnored = async (tx: Tx, { contact_id }: ConversationRow) =>
  Boolean(await tx.first(sql`select 1 from contacts where id = ${contact_id} and is_ignored`));

async function ticketFor(
  tx: Tx,
  conversation: ConversationRow,
  incoming: IncomingMessage,
): Promise<TicketRow | null> {
  const live = await liveTicketOf(tx, conversation.id);
  if (live) return live;
  const latest = async () => (await latestTicketOf(tx, conversation)) ?? null;
  if (incoming.imported)
    return (
      (await latest()) ??
      createTicket(tx, conversation, { closedAt: Math.min(incoming.sentAt ?? tx.now, tx.now) })
    );
  // That somebody joined a group or blocked the bot asks for no answer.
  const asksNothing =
    incoming.kind === 'notice' ||
    (incoming.fromMe && (await settingsOf(tx, conversation.tenant_id)).ignoreExternalMessages);
  return asksNothing || (await isIgnored(tx, conversation))
    ? latest()
    : createTicket(tx, conversation);
}

async function addIncoming(
  tx: Tx,
  conversation: ConversationRow,
  incoming: IncomingMessage,
  content: Pick<MessageRow, 'kind' | 'body'> & Partial<MessageRow>,
  live?: TicketRow,
): Promise<MessageRow> {
  const score = await awaitedScore(tx, conversation, incoming);
  const ticket = score?.ticket ?? live ?? (await ticketFor(tx, conversation, incoming));
  const message = await addMessage(tx, conversation, ticket, {
    origin: incoming.imported ? 'import' : incoming.fromMe ? 'phone' : 'customer',
    rule: score ? 'rating' : null,
    status: incoming.fromMe ? 'sent' : 'received',
    provider_id: incoming.providerId,
    sender_name: incoming.senderName ?? null,
    sent_at: incoming.sentAt ?? tx.now,
    ...content,
  });
  if (incoming.member) await recordWriter(tx, message, incoming.member);
  if (score) await recordScore(tx, score, message);
  else if (message.origin === 'customer') await replyAutomatically(tx, ticket, message);
  return message;
}

/** The phone's history can overtake a message that is still waiting for its answer. */
const isLiveAfterImport = (incoming: IncomingMessage, earlier: MessageRow) =>
  earlier.origin === 'import' && !incoming.imported && !incoming.fromMe;

/** A placeholder gives way to its message, when that is sent again or replayed in a form we can read. */
function repeats(incoming: IncomingMessage, earlier: MessageRow | undefined): boolean {
  if (!earlier || isLiveAfterImport(incoming, earlier)) return false;
  return earlier.kind !== 'unsupported' || incoming.kind === 'unsupported';
}

/**
 * The one way in for a customer's message, on every channel. Returns null for a repeat. `upload`
 * is a file that came with the message; otherwise a job fetches it, and the text shows meanwhile.
 */
export async function receiveMessage(
  tx: Tx,
  channel: ChannelRef,
  incoming: IncomingMessage,
  upload?: StoredFile,
): Promise<MessageRow | null> {
  const fromMe = incoming.fromMe === true;
  const findEarlier = () => findByProviderId(tx, channel.id, incoming.providerId, fromMe);
  // Asked before the sender is looked up, so that a repeat from a former number changes no contact.
  if (incoming.imported && (await planRefusal(tx, channel.tenant_id, 'import'))) return null;
  if (repeats(incoming, await findEarlier())) return null;
  const conversation = await conversationWith(tx, channel, incoming.peer);
  const earlier = await findEarlier();
  if (repeats(incoming, earlier)) return null;
  if (earlier && isLiveAfterImport(incoming, earlier))
    return reviveMessage(tx, earlier, await ticketFor(tx, conversation, incoming));
  if (fromMe && !earlier && !incoming.imported && (await absorbEcho(tx, conversation, incoming)))
    return null;
  return keepMessage(tx, channel, incoming, { conversation, earlier, upload });
}

interface Findings {
  conversation: ConversationRow;
  /** The live ticket, if it has been read. */
  ticket?: TicketRow;
  /** The placeholder that the message replaces. */
  earlier?: MessageRow;
  upload?: StoredFile;
}

/** Stores a message that is known to be no repeat, in its locked conversation. */
export async function keepMessage(
  tx: Tx,
  channel: ChannelRef,
  incoming: IncomingMessage,
  { conversation, ticket, earlier, upload }: Findings,
): Promise<MessageRow> {
  const { fromMe } = incoming;
  const quoted =
    incoming.quotedProviderId &&
    (await findByProviderId(tx, channel.id, incoming.quotedProviderId));
  const extras =
    quoted && quoted.conversation_id === conversation.id
      ? { ...incoming.extras, quoted: quoteOf(quoted) }
      : incoming.extras;
  const content = {
    kind: incoming.kind,
    body: incoming.body,
    extras: extras ? toJson<StoredExtras>(extras) : null,
    ...(upload ? fileColumns(upload) : incoming.file && awaitedFile(incoming.file)),
  };
  const message = earlier
    ? await changeMessage(tx, earlier, content)
    : await addIncoming(tx, conversation, incoming, content, ticket);

  const traffic = fromMe ? 'last_sent_at' : 'last_received_at';
  if (!incoming.imported)
    await tx.once(`${traffic} ${channel.id}`, () => noteTraffic(tx, channel, traffic));
  if (fromMe) await applyEarlyReceipts(tx, message, incoming.providerId);
  if (message.file_state === 'downloading')
    tx.enqueue(downloadFile, { tenantId: message.tenant_id, messageId: message.id });
  if (incoming.extras?.notice === 'renamed')
    await changeContact(tx, conversation.contact_id, { name: incoming.peer.name });
  return message;
}
