import { audit, type Author } from '../../accounts/audit/audit.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { conversationFor } from '../contacts/conversations.ts';
import { digitsOf } from '../contacts/identities.ts';
import { phoneKey } from '../contacts/phones.ts';
import { contacts, conversations, type ConversationRow } from '../contacts/tables.ts';
import { redirectWaiting } from '../delivery/outbox.ts';
import type { Desk } from '../desk.ts';
import { announceList } from '../lists.ts';
import { liveTicketOf } from '../tickets/access.ts';
import { logActivity } from '../tickets/activity.ts';
import { mergeTickets } from '../tickets/merge.ts';
import { moveTicket } from '../tickets/move.ts';
import { capabilitiesOf } from './capabilities.ts';
import { movingWork, type WorkMove } from './hooks.ts';
import { findChannel } from './queries.ts';
import type { ChannelRef } from './tables.ts';

const scheduledOn = ({ id, tenant_id }: ChannelRef) => sql`
  schedules s join conversations c on c.id = s.conversation_id where s.tenant_id = ${tenant_id} and s.handled_at is null and c.channel_id = ${id}`;

export async function openWorkOf(db: Reader, { id, tenant_id }: ChannelRef) {
  const count = (isClosed: boolean) =>
    db.count(
      sql`select sum(total) as count from ticket_counts where tenant_id = ${tenant_id} and channel_id = ${id} and (status = 'closed') = ${isClosed}`,
    );
  return {
    liveTickets: await count(false),
    closedTickets: await count(true),
    schedules: await db.count(sql`select count(*) as count from ${scheduledOn({ id, tenant_id })}`),
    senders: await db.count(sql`
      select count(*) as count from (
        select tenant_id, channel_id from campaigns where status <> 'finished'
        union all select tenant_id, channel_id from follow_ups
        union all select tenant_id, channel_id from api_configs
      ) senders where tenant_id = ${tenant_id} and channel_id = ${id}`),
  };
}

/** The locked conversation on another channel with the same person. Null if they have no number to write to. */
async function counterpartOf(
  tx: Tx,
  conversationId: number,
  to: ChannelRef,
): Promise<ConversationRow | null> {
  const from = await tx.lock(conversations, sql`id = ${conversationId}`);
  const number = from && (await tx.update(contacts, { id: from.contact_id }, {})).number;
  if (!number) return null;
  // The form that WhatsApp itself used is the one that is sure to arrive.
  const used = digitsOf(from.address);
  return conversationFor(
    tx,
    to,
    from.contact_id,
    phoneKey(used) === phoneKey(number) ? used : number,
  );
}

/** Moves a conversation's scheduled messages and live ticket, which keeps its protocol, its people and what was said. */
async function moveToChannel(
  tx: Tx,
  author: Author,
  conversationId: number,
  to: ChannelRef,
): Promise<'moved' | 'left' | null> {
  const counterpart = await counterpartOf(tx, conversationId, to);
  const ticket = await liveTicketOf(tx, conversationId);
  if (!counterpart) return ticket ? 'left' : null;
  await tx.run(
    sql`update schedules set conversation_id = ${counterpart.id} where conversation_id = ${conversationId} and handled_at is null`,
  );
  if (!ticket) return null;
  await redirectWaiting(tx, conversationId, counterpart);
  await logActivity(tx, ticket, 'channel-changed', author.userId);
  const live = await liveTicketOf(tx, counterpart.id);
  if (live) await mergeTickets(tx, live, ticket);
  else await moveTicket(tx, ticket, { channel_id: to.id, conversation_id: counterpart.id });
  return 'moved';
}

export async function moveOpenWork(
  { db, providers }: Desk,
  author: Author,
  fromId: number,
  toId: number,
) {
  const from = await findChannel(db, author.tenantId, fromId);
  const to = await findChannel(db, author.tenantId, toId);
  const field = { field: 'whatsappId' };
  if (to.status === 'archived') throw new Refusal('ERR_CHANNEL_ARCHIVED', field);
  if (to.id === from.id || !capabilitiesOf(providers, to).startsChats)
    throw new Refusal(
      'ERR_CHANNEL_UNSUPPORTED',
      field,
      'it must be another channel, that can start chats',
    );

  const busy = await db.all<{ conversation_id: number }>(sql`
    select conversation_id from tickets where tenant_id = ${from.tenant_id} and status in ('open', 'pending') and channel_id = ${from.id}
    union select conversation_id from ${scheduledOn(from)} order by conversation_id`);
  const tally = { moved: 0, left: 0 };
  for (const { conversation_id } of busy) {
    const outcome = await db.write((tx) => moveToChannel(tx, author, conversation_id, to));
    if (outcome) tally[outcome]++;
  }
  return db.write(async (tx) => {
    const move: WorkMove = { from, to, senders: { moved: [], left: [] } };
    await tx.call(movingWork, move);
    await audit(tx, author, 'channel.work-moved', from.id, { to: to.id, ...tally });
    announceList(tx, from.tenant_id, 'schedules');
    return { ...tally, senders: move.senders };
  });
}
