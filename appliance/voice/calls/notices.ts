import { queues } from '../../accounts/queues/queues.ts';
import { capabilitiesOf } from '../../desk/channels/capabilities.ts';
import { canLookUp } from '../../desk/channels/requests.ts';
import type { ChannelRow } from '../../desk/channels/tables.ts';
import { conversationFor } from '../../desk/contacts/conversations.ts';
import { type ContactRow, contacts } from '../../desk/contacts/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { findAccount } from '../../desk/lookups/numbers.ts';
import { addMessage, placeOf } from '../../desk/messages/store.ts';
import { liveTicketOf, lockTicket } from '../../desk/tickets/access.ts';
import { createTicket } from '../../desk/tickets/create.ts';
import { moveTicket } from '../../desk/tickets/move.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { SECOND } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { worker } from '../../platform/jobs/job.ts';
import { callLines, type CallRow, calls, type LineRow } from '../tables.ts';
import { liveTicketFor, showCall } from './log.ts';

interface Way {
  channel: ChannelRow;
  address: string;
}

export const secondsOf = ({ answered_at, ended_at }: Pick<CallRow, 'answered_at' | 'ended_at'>) =>
  answered_at === null || ended_at === null ? null : Math.round((ended_at - answered_at) / SECOND);

/** Where to open a ticket for a missed caller: the line's channel, or else where they last talked. */
async function wayTo(
  desk: Desk,
  contact: ContactRow,
  line: LineRow | undefined,
): Promise<Way | undefined> {
  const channels = await desk.db.all<ChannelRow & { address: string | null }>(sql`
    select c.*, v.address from channels c
    left join conversations v on v.channel_id = c.id and v.contact_id = ${contact.id}
    where c.tenant_id = ${contact.tenant_id} and c.status <> 'archived' and c.deleted_at is null
      and (v.id is not null or c.id = ${line?.channel_id ?? 0})
    order by case when c.id = ${line?.channel_id ?? 0} then 0 else 1 end, v.id desc`);
  for (const channel of channels) {
    if (channel.address !== null) return { channel, address: channel.address };
    const { number } = contact;
    if (!number || !capabilitiesOf(desk.providers, channel).startsChats) continue;
    // A landline has no WhatsApp, and a mobile may be known there in another form.
    const account = canLookUp(desk, channel, 'checkNumber')
      ? await findAccount(desk, channel, number).catch(() => ({ address: number }))
      : { address: number };
    if (account) return { channel, address: account.address };
  }
  return undefined;
}

async function openTicket(
  tx: Tx,
  contact: ContactRow,
  { channel, address }: Way,
  line: LineRow | undefined,
) {
  const conversation = await conversationFor(tx, channel, contact.id, address);
  const live = await liveTicketOf(tx, conversation.id);
  if (live) return live;
  const created = await createTicket(tx, conversation);
  const queue = await tx.lock(queues, sql`id = ${line?.queue_id ?? 0} and is_active`, 'share');
  return created && queue ? moveTicket(tx, created, { queue_id: queue.id }) : created;
}

async function addNotice(tx: Tx, call: CallRow, ticket: TicketRow): Promise<void> {
  const clientId = `voice:${call.id}`;
  const shown = sql`select 1 from messages where conversation_id = ${ticket.conversation_id} and client_id = ${clientId}`;
  if (await tx.first(shown)) return;
  const seconds = secondsOf(call);
  await addMessage(tx, placeOf(ticket), ticket, {
    origin: 'customer',
    status: 'received',
    kind: 'notice',
    body:
      seconds === null
        ? ''
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    extras: toJson({
      notice:
        seconds === null ? 'missed-call' : call.direction === 'incoming' ? 'call-in' : 'call-out',
    } as const),
    client_id: clientId,
    sent_at: call.started_at,
  });
  if (call.ticket_id !== ticket.id)
    await tx
      .table(calls, call.tenant_id)
      .where({ id: call.id })
      .update({ ticket_id: ticket.id, queue_id: ticket.queue_id });
}

/** A missed call waits for an answer like a message, so it opens a ticket where there is none. */
export const noticeWorker = (desk: Desk) =>
  worker(showCall, {
    async run({ tenantId, id }) {
      const { db } = desk;
      const call = await db.table(calls, tenantId).where({ id }).first();
      const contact = await db
        .table(contacts, tenantId)
        .where({ id: call?.contact_id ?? 0, erased_at: null })
        .first();
      if (!call || !contact || contact.is_ignored) return;
      const line = await db
        .table(callLines, tenantId)
        .where({ id: call.line_id ?? 0 })
        .first();
      const isMissed = call.outcome === 'missed';
      const live = await liveTicketFor(db, contact, line?.channel_id ?? null);
      const ticketId = isMissed ? live?.id : (call.ticket_id ?? live?.id);
      const way = isMissed && !ticketId ? await wayTo(desk, contact, line) : undefined;
      await db.write(async (tx) => {
        const ticket = ticketId
          ? await lockTicket(tx, tenantId, ticketId)
          : way && (await openTicket(tx, contact, way, line));
        if (ticket) await addNotice(tx, call, ticket);
      });
    },
  });
