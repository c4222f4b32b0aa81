import { SECOND } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { addMessage, type NewMessage, type Place } from '../messages/store.ts';
import type { MessageRow } from '../messages/tables.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { outbox, type Errand, type OutboxRow } from './tables.ts';

export const OUTBOX_SIGNAL = 'outbox';

/** Not the time of queuing, which may be in the future for the host that sends it. */
const AT_ONCE = 0;

const PROMPT = 0;
export const BULK = 1;

/** Between two bulk messages. A burst from a paired phone is what gets a number banned. */
export const BULK_PACE = { paired: 2 * SECOND, official: SECOND / 10 };

export async function queueErrand(tx: Tx, message: MessageRow, errand: Errand): Promise<void> {
  const { tenant_id, channel_id, conversation_id } = message;
  const priority = message.origin === 'bulk' ? BULK : PROMPT;
  // Order within a conversation holds, so bulk that is ahead of a reply must hurry with it.
  await tx.run(sql`
    update outbox set priority = ${priority}, due_at = case when attempts = 0 then ${AT_ONCE} else due_at end
    where conversation_id = ${conversation_id} and priority > ${priority}`);
  await tx.insertAll(outbox, [
    {
      tenant_id,
      channel_id,
      conversation_id,
      message_id: message.id,
      errand: toJson(errand),
      priority,
      due_at: AT_ONCE,
    },
  ]);
  tx.signal(OUTBOX_SIGNAL);
}

/** The one way out, for agents, bots and campaigns alike. The conversation must be locked. */
export async function queueMessage(
  tx: Tx,
  place: Place,
  ticket: TicketRow | null,
  content: Pick<NewMessage, 'origin' | 'kind' | 'body'> & Partial<MessageRow>,
): Promise<MessageRow> {
  const message = await addMessage(tx, place, ticket, { ...content, status: 'pending' });
  await queueErrand(tx, message, { type: 'send' });
  return message;
}

/** Sends a conversation's waiting messages by another one instead. Both are locked. */
export async function redirectWaiting(tx: Tx, fromId: number, to: Place): Promise<void> {
  const waiting = sql`conversation_id = ${fromId} and started_by is null and errand = ${toJson<Errand>({ type: 'send' })}`;
  const place = sql`conversation_id = ${to.id}, channel_id = ${to.channel_id}`;
  await tx.run(
    sql`update messages set ${place} where id in (select message_id from outbox where ${waiting})`,
  );
  await tx.run(sql`update outbox set ${place}, due_at = ${AT_ONCE} where ${waiting}`);
  tx.signal(OUTBOX_SIGNAL);
}

export type NextErrand = OutboxRow & { is_bulk: boolean };

/** The errands that are due and first in their conversations. While new chats are paused, the customer must have written. */
export const nextErrands = (db: Reader, channelId: number, now: number, limit: number) =>
  db.all<NextErrand>(sql`
    select *, (select origin = 'bulk' from messages where id = o.message_id) as is_bulk from outbox o
    where channel_id = ${channelId} and started_by is null and due_at <= ${now}
      and id = (select min(id) from outbox where conversation_id = o.conversation_id)
      and (not (select is_pausing_new_chats from channels where id = ${channelId})
        or exists (select 1 from messages where conversation_id = o.conversation_id and not is_from_me))
    order by priority, id limit ${limit}`);

/** A holder's channels that have errands `due` or `started`, each found by index rather than by reading the outbox. */
export const channelsWithErrands = (db: Reader, holder: string, now: number) =>
  db.all<{ id: number; started: number; due: 1 | null }>(sql`
    select * from (
      select channel_id as id,
        (select count(*) from outbox where channel_id = l.channel_id and started_by is not null) as started,
        (select 1 from outbox where channel_id = l.channel_id and started_by is null and due_at <= ${now}
          order by priority, id limit 1) as due
      from channel_leases l where holder = ${holder}) as held
    where started > 0 or due = 1`);
