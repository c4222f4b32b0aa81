import type { Outcome } from '../../contract/calls.ts';
import { rememberPeer } from '../../desk/contacts/conversations.ts';
import { contactWithNumber } from '../../desk/contacts/queries.ts';
import { type ContactRow, contacts } from '../../desk/contacts/tables.ts';
import { announceList } from '../../desk/lists.ts';
import { removingTicket } from '../../desk/tickets/hooks.ts';
import { type TicketRow, tickets } from '../../desk/tickets/tables.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { on } from '../../platform/hooks.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { isShort } from '../lines/destinations.ts';
import { type CallRow, calls } from '../tables.ts';

/** Puts an ended call in its conversation. */
export const showCall = defineJob<{ tenantId: number; id: number }>('calls.show');

export interface NewCall extends Pick<
  CallRow,
  'tenant_id' | 'kind' | 'direction' | 'number' | 'user_id'
> {
  line: { id: number; channel_id: number | null } | null;
  /** What the caller announced. It names one who is not yet a contact. */
  name?: string;
  callId?: string;
  contactId?: number;
  ticketId?: number;
}

export interface LoggedCall {
  row: CallRow;
  contact: ContactRow | undefined;
  ticket: TicketRow | undefined;
}

/** The one on the line's own channel, or else the one that moved last. */
export const liveTicketFor = (db: Reader, contact: ContactRow, channelId: number | null) =>
  db.first<TicketRow>(sql`
    select * from tickets
    where tenant_id = ${contact.tenant_id} and contact_id = ${contact.id} and status <> 'closed'
    order by case when channel_id = ${channelId ?? 0} then 0 else 1 end, last_message_at desc limit 1`);

/** Trunks put the number where they have no name. */
export const announcedName = ({ name = '' }: NewCall) => (/\p{L}/u.test(name) ? name : null);

/** An id that could not be stored or quoted is dropped, so that it does not cost the call. */
export const usableId = (callId = '') => (/^[!-~]{1,255}$/.test(callId) ? callId : null);

/** Whoever calls becomes a contact. A number that is only dialled does not. */
async function contactOf(tx: Tx, call: NewCall): Promise<ContactRow | undefined> {
  const { tenant_id, number } = call;
  if (!number || isShort(number)) return undefined;
  const id = call.contactId ?? (await contactWithNumber(tx, tenant_id, number))?.id;
  const known = id ? await tx.lock(contacts, sql`id = ${id}`, 'share') : undefined;
  if (known || call.direction === 'outgoing') return known;
  const peer = { address: number, name: announcedName(call) ?? '', isGroup: false };
  return rememberPeer(tx, tenant_id, { kind: 'phone', ...peer });
}

export async function openCall(tx: Tx, call: NewCall): Promise<LoggedCall> {
  const { tenant_id, kind, direction, number, user_id, line } = call;
  const contact = await contactOf(tx, call);
  const ticketId =
    call.ticketId ?? (contact && (await liveTicketFor(tx, contact, line?.channel_id ?? null)))?.id;
  const ticket = ticketId ? await tx.lock(tickets, sql`id = ${ticketId}`, 'share') : undefined;
  const row = await tx.insert(calls, {
    tenant_id,
    kind,
    direction,
    number,
    user_id,
    status: 'calling',
    line_id: line?.id ?? null,
    provider_id: usableId(call.callId),
    contact_id: contact?.id ?? null,
    ticket_id: ticket?.id ?? null,
    queue_id: ticket?.queue_id ?? null,
    started_at: tx.now,
  });
  return { row, contact, ticket };
}

/** Does nothing to a call that has ended, or was deleted with its ticket. */
export async function changeCall(tx: Tx, id: number, changes: Partial<CallRow>): Promise<void> {
  await tx.acrossTenants(calls).where({ id, ended_at: null }).update(changes);
}

export async function closeCall(tx: Tx, id: number, given: Outcome): Promise<void> {
  const call = await tx.lock(calls, sql`id = ${id} and ended_at is null`);
  if (!call) return;
  const isMissed =
    call.direction === 'incoming' && call.answered_at === null && given !== 'elsewhere';
  await tx.update(calls, call, {
    status: 'ended',
    outcome: isMissed ? 'missed' : given,
    ended_at: tx.now,
  });
  if (call.contact_id !== null && (isMissed || call.answered_at !== null))
    tx.enqueue(showCall, { tenantId: call.tenant_id, id });
  announceList(tx, call.tenant_id, 'calls');
}

/** A ticket's calls and recordings go with it, like its messages. */
export const removeTicketCalls = on(removingTicket, async (tx, { id, tenant_id }) => {
  const gone = await tx.all<Pick<CallRow, 'recording_file_key'>>(
    sql`delete from calls where tenant_id = ${tenant_id} and ticket_id = ${id} returning recording_file_key`,
  );
  discardAfterCommit(
    tx,
    gone.map(({ recording_file_key }) => recording_file_key),
  );
});
