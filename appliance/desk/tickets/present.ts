import type { ChannelType } from '../../contract/channels.ts';
import type { Ticket } from '../../contract/tickets.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import { presentContact } from '../contacts/present.ts';
import { TAG_LINES } from '../tags/tables.ts';
import { abilitiesOf } from './abilities.ts';
import type { TicketRow } from './tables.ts';
import { canReadMessage } from './visibility.ts';

/** A ticket with the names that it shows. */
export interface TicketView extends TicketRow {
  contact_name: string;
  contact_number: string | null;
  contact_email: string | null;
  contact_picture: string | null;
  tag_lines: string | null;
  closing_reason: string | null;
  owner_id: number | null;
  owner_name: string | null;
  channel_name: string;
  channel_type: ChannelType;
  queue_name: string | null;
  queue_color: string | null;
  user_name: string | null;
}

/** `source` must give `tickets` the alias `t`. */
export const selectViews = (source: Sql) => sql`
  select t.*, c.name as contact_name, c.number as contact_number, c.email as contact_email,
    c.picture_file_key as contact_picture, ${TAG_LINES} as tag_lines,
    (select name from closing_reasons where id = t.closing_reason_id) as closing_reason,
    w.id as owner_id, w.name as owner_name, ch.name as channel_name, ch.type as channel_type,
    q.name as queue_name, q.color as queue_color, u.name as user_name
  from ${source}
  join contacts c on c.id = t.contact_id
  join channels ch on ch.id = t.channel_id
  left join users w on w.id = c.wallet_user_id
  left join queues q on q.id = t.queue_id
  left join users u on u.id = t.user_id`;

export const viewsOf = (db: Reader, tenantId: number, ids: readonly number[]) =>
  db.page<TicketView>(
    sql`${selectViews(sql`tickets t`)} where t.tenant_id = ${tenantId} and ${isIn(sql`t.id`, [...new Set(ids)])}`,
  );

export function presentTicket(viewer: Actor, ticket: TicketView): Ticket {
  const showsLast = canReadMessage(viewer, ticket, {
    id: ticket.last_message_id ?? 0,
    queue_id: ticket.last_message_queue_id,
  });
  const { sla_goal: goal, sla_state: state, sla_due_at: dueAt } = ticket;
  return {
    id: ticket.id,
    protocol: ticket.protocol,
    status: ticket.status,
    queueId: ticket.queue_id,
    queue:
      ticket.queue_id === null
        ? null
        : { id: ticket.queue_id, name: ticket.queue_name ?? '', color: ticket.queue_color ?? '' },
    userId: ticket.user_id,
    username: ticket.user_name,
    whatsappId: ticket.channel_id,
    channel: { id: ticket.channel_id, name: ticket.channel_name, type: ticket.channel_type },
    contactId: ticket.contact_id,
    contact: presentContact(viewer, {
      id: ticket.contact_id,
      name: ticket.contact_name,
      number: ticket.contact_number,
      email: ticket.contact_email,
      picture_file_key: ticket.contact_picture,
      is_group: ticket.is_group,
      wallet_user_id: ticket.owner_id,
      wallet_name: ticket.owner_name,
      tag_lines: ticket.tag_lines,
    }),
    isGroup: ticket.is_group,
    isBot: ticket.is_bot,
    chatFlowId: ticket.is_bot ? ticket.chat_flow_id : null,
    unreadMessages: ticket.unread,
    answered: ticket.is_answered,
    lastMessage: showsLast ? ticket.last_message : '',
    lastMessageKind: showsLast ? ticket.last_message_kind : null,
    lastMessageAt: iso(ticket.last_message_at),
    waitingSince: iso(ticket.waiting_since),
    sla: goal && state && dueAt !== null ? { goal, state, dueAt: iso(dueAt) } : null,
    closingReasonId: ticket.closing_reason_id,
    closingReason: ticket.closing_reason,
    rating: ticket.rating,
    outageId: ticket.outage_id,
    createdAt: iso(ticket.created_at),
    updatedAt: iso(ticket.updated_at),
    closedAt: iso(ticket.closed_at),
    can: abilitiesOf(viewer, ticket),
  };
}
