import type { Capabilities } from '../../contract/capabilities.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { queueErrand } from '../delivery/outbox.ts';
import type { Change } from '../delivery/tables.ts';
import type { Providers } from '../desk.ts';
import { downloadFile } from '../inbound/downloads.ts';
import { isInCharge, requireAbility } from '../tickets/abilities.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { supervises } from '../tickets/visibility.ts';
import { signed } from './compose.ts';
import { accessMessage } from './queries.ts';
import { capabilitiesFor } from './reply.ts';
import { changeMessage, lockMessage } from './store.ts';
import type { MessageRow } from './tables.ts';

async function takeMessage(tx: Tx, actor: Actor, id: number) {
  const { message, ticket } = await accessMessage(tx, actor, id);
  return { message: await lockMessage(tx, message), ticket };
}

function requireSupport(
  change: Change,
  message: MessageRow,
  capabilities: Capabilities,
  now: number,
): void {
  const unsupported = (cause: string) => new Refusal('ERR_CHANNEL_UNSUPPORTED', undefined, cause);
  if (change.type === 'react') {
    const offered =
      change.emoji === null
        ? capabilities.reactions.length > 0
        : capabilities.reactions.includes(change.emoji);
    if (!offered) throw unsupported('this reaction');
  } else if (change.type === 'edit') {
    const limit = message.file_key ? capabilities.captionLength : capabilities.textLength;
    if (!capabilities.edit) throw unsupported('edits');
    const { editWithinMinutes = Infinity } = capabilities;
    if (now - message.sent_at > editWithinMinutes * MINUTE)
      throw new Refusal('ERR_MESSAGE_UNCHANGEABLE', undefined, 'it is too old to edit');
    if (change.body.length > limit)
      throw unsupported(`more than ${limit} characters in one message`);
  } else {
    if (capabilities.deleteWithinHours === null) throw unsupported('deletion');
    if (now - message.sent_at > capabilities.deleteWithinHours * HOUR)
      throw new Refusal('ERR_DELETE_WAPP_MSG');
  }
}

/** Whoever must sign cannot edit the signature away. */
function keepingSignature(
  actor: Actor,
  message: MessageRow,
  change: Change,
  can: Capabilities,
): Change {
  if (change.type !== 'edit' || actor.permissions.has('signature.skip')) return change;
  const [signature] = signed(message.body, actor.name, can).split('\n');
  const isSigned = (text: string) => text.startsWith(`${signature}\n`);
  return isSigned(message.body) && !isSigned(change.body)
    ? { ...change, body: signed(change.body, actor.name, can) }
    : change;
}

/** Asks the channel for an edit, reaction or deletion. The message changes once the channel has done it. */
export async function requestChange(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  id: number,
  asked: Change,
): Promise<MessageRow> {
  const { message, ticket } = await takeMessage(tx, actor, id);
  requireAbility(actor, ticket, 'reply');
  const isOurs =
    message.is_from_me && (message.user_id === actor.userId || supervises(actor, ticket));
  if (asked.type !== 'react' && !isOurs) throw new Refusal('ERR_NO_PERMISSION');
  const can = await capabilitiesFor(tx, providers, ticket);
  const change = keepingSignature(actor, message, asked, can);
  requireSupport(change, message, can, tx.now);
  if (message.status === 'error') throw new Refusal('ERR_SENDING_WAPP_MSG');
  if (message.provider_id === null || message.deleted_at !== null)
    throw new Refusal('ERR_MESSAGE_UNCHANGEABLE');
  await queueErrand(tx, message, change);
  return message.change_failure ? changeMessage(tx, message, { change_failure: null }) : message;
}

/** A failure can come to light after the ticket was resolved, so its status does not matter here. */
function requireSay(actor: Actor, message: MessageRow, ticket: TicketRow): void {
  if (message.user_id !== actor.userId && !isInCharge(actor, ticket))
    throw new Refusal('ERR_NO_PERMISSION');
}

export async function retryMessage(
  tx: Tx,
  providers: Providers,
  actor: Actor,
  id: number,
): Promise<MessageRow> {
  const { message, ticket } = await takeMessage(tx, actor, id);
  if (message.file_state === 'failed' || message.file_state === 'no-room') {
    tx.enqueue(downloadFile, { tenantId: message.tenant_id, messageId: id });
    return changeMessage(tx, message, { file_state: 'downloading' });
  }
  if (message.status !== 'error' && message.status !== 'unconfirmed')
    throw new Refusal('ERR_MESSAGE_UNCHANGEABLE');
  requireSay(actor, message, ticket);
  await capabilitiesFor(tx, providers, ticket);
  // The ticket may have moved to another channel since.
  const { conversation_id, channel_id } = ticket;
  const waiting = await changeMessage(tx, message, {
    status: 'pending',
    failure: null,
    conversation_id,
    channel_id,
  });
  await queueErrand(tx, waiting, { type: 'send' });
  return waiting;
}

export async function confirmMessage(tx: Tx, actor: Actor, id: number): Promise<MessageRow> {
  const { message, ticket } = await takeMessage(tx, actor, id);
  if (message.status !== 'unconfirmed') throw new Refusal('ERR_MESSAGE_UNCHANGEABLE');
  requireSay(actor, message, ticket);
  return changeMessage(tx, message, { status: 'sent', failure: null });
}
