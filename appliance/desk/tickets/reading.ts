import type { Actor } from '../../platform/actor.ts';
import { MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { findChannel } from '../channels/queries.ts';
import { canLookUp, tellChannel } from '../channels/requests.ts';
import { addressOf } from '../contacts/queries.ts';
import type { Desk } from '../desk.ts';
import { latestWithProviderId } from '../messages/provider-ids.ts';
import { previewOf } from '../messages/store.ts';
import { notesOf } from '../notes/present.ts';
import { schedulesAhead } from '../schedules/queries.ts';
import { ifVisible } from './access.ts';
import { logActivity } from './activity.ts';
import { announceTicket } from './events.ts';
import { presentTicket, selectViews, type TicketView } from './present.ts';
import { listOrder, type TicketRow } from './tables.ts';
import { canReadMessage, supervises } from './visibility.ts';

/** Opening the same ticket again within this time is one visit. */
const VISIT = 30 * MINUTE;

/** A look at a waiting ticket, a colleague's glance and an audit all leave it unread for whoever must answer. */
function readingCounts(reader: Actor, ticket: TicketRow): boolean {
  if (ticket.status === 'pending') return false;
  return (
    ticket.user_id === reader.userId || (supervises(reader, ticket) && !reader.settings.auditMode)
  );
}

/** Null unless the channel can show the customer that they were read. */
async function readReceiptFor(desk: Desk, ticket: TicketRow) {
  const { db } = desk;
  const channel = await findChannel(db, ticket.tenant_id, ticket.channel_id);
  if (channel.status !== 'connected' || !canLookUp(desk, channel, 'markRead')) return null;
  const latest = await latestWithProviderId(db, ticket.conversation_id, { fromCustomer: true });
  return (
    latest && {
      channel,
      message: { address: await addressOf(db, ticket), providerId: latest.providerId },
    }
  );
}

/** Clears only as many as `ticket` showed, so that one which has just arrived stays unread. */
export async function markRead(desk: Desk, reader: Actor, ticket: TicketRow): Promise<void> {
  if (ticket.unread === 0 || !readingCounts(reader, ticket)) return;
  const seen = await readReceiptFor(desk, ticket);
  await desk.db.write(async (tx) => {
    const left = sql`unread - ${ticket.unread}`;
    const changed = await tx.run(sql`
      update tickets set unread = ${left}, list_order = ${listOrder(sql`last_message_at`, left)}
      where id = ${ticket.id} and unread >= ${ticket.unread}`);
    if (!changed) return;
    announceTicket(tx, ticket);
    if (seen) await tellChannel(tx, seen.channel, 'markRead', seen.message);
  });
}

interface Opened extends TicketView {
  first_id: number | null;
  first_queue_id: number | null;
  first_body: string | null;
  is_visited: boolean;
  /** Most tickets have neither notes nor schedules, and these two spare them the queries. */
  is_annotated: boolean;
  is_scheduled: boolean;
}

/** Reads a ticket for the reader's screen, and logs their visit. */
export async function openTicket({ db, clock }: Platform, reader: Actor, id: number) {
  const [found] = await db.page<Opened>(sql`
    select v.*, m.id as first_id, m.queue_id as first_queue_id, case when m.deleted_at is null then m.body end as first_body,
      exists (select 1 from ticket_activities
      where ticket_id = v.id and user_id = ${reader.userId} and created_at > ${clock.now() - VISIT}) as is_visited,
      exists (select 1 from notes where ticket_id = v.id) as is_annotated,
      exists (select 1 from schedules where conversation_id = v.conversation_id and handled_at is null) as is_scheduled
    from (${selectViews(sql`tickets t`)} where t.tenant_id = ${reader.tenantId} and t.id = ${id}) as v
    left join messages m on m.id = (select id from messages where ticket_id = v.id and kind <> 'notice' order by sent_at, id limit 1)`);
  const ticket = ifVisible(reader, found);
  if (!ticket.is_visited)
    await db.write((tx) => logActivity(tx, ticket, 'accessed', reader.userId));
  const shown = presentTicket(reader, ticket);
  const first = { id: ticket.first_id ?? 0, queue_id: ticket.first_queue_id };
  return Object.assign(shown, {
    firstMessage: canReadMessage(reader, ticket, first)
      ? previewOf({ body: ticket.first_body ?? '' })
      : '',
    notes: ticket.is_annotated && shown.can.read ? await notesOf(db, reader, ticket) : [],
    scheduledMessages: ticket.is_scheduled
      ? await schedulesAhead(db, reader, ticket.conversation_id)
      : [],
  });
}
