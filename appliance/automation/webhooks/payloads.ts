import type { MessageRow } from '../../desk/messages/tables.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { buttonIdOf } from '../external/choices.ts';
import type { Occurrence } from './webhooks.ts';

// The field names are those that existing n8n workflows for help desks already read.

interface Parties {
  contact_id: number;
  contact_name: string;
  number: string | null;
  email: string | null;
  is_group: boolean;
  lid: string | null;
  lane_id: number | null;
  follow_up_id: number | null;
  channel_id: number;
  channel_name: string;
}

/** Null for a contact whose conversation is not to leave the appliance. */
async function partiesOf(db: Reader, conversationId: number) {
  const row = await db.first<Parties>(sql`
    select c.id as contact_id, c.name as contact_name, c.number, c.email, c.is_group, ch.id as channel_id, ch.name as channel_name,
      (select min(key) from contact_identities where tenant_id = c.tenant_id and contact_id = c.id and kind = 'whatsapp-lid') as lid,
      (select lane_id from cards where contact_id = c.id order by board limit 1) as lane_id,
      (select follow_up_id from follow_up_contacts where contact_id = c.id) as follow_up_id
    from conversations v join contacts c on c.id = v.contact_id join channels ch on ch.id = v.channel_id
    where v.id = ${conversationId} and not c.is_integration_disabled`);
  return (
    row && {
      contact: {
        id: row.contact_id,
        name: row.contact_name,
        pushname: row.contact_name,
        phoneNumber: row.number,
        email: row.email,
        profilePicUrl: null,
        isGroup: row.is_group,
        lid: row.lid,
        kanbanId: row.lane_id,
        followupId: row.follow_up_id,
      },
      whatsapp: { id: row.channel_id, name: row.channel_name },
    }
  );
}

const ticketFields = (ticket: TicketRow) => ({
  id: ticket.id,
  status: ticket.status,
  protocol: ticket.protocol,
  queueId: ticket.queue_id,
  userId: ticket.user_id,
  closingReasonId: ticket.closing_reason_id,
  isGroup: ticket.is_group,
});

export type TicketEventType =
  'NewTicket' | 'NewTicketUserCreate' | 'TransferTicket' | 'ClosedTicket';

export async function ticketOccurrence(
  db: Reader,
  type: TicketEventType,
  ticket: TicketRow,
): Promise<Occurrence | undefined> {
  const parties = await partiesOf(db, ticket.conversation_id);
  const payload = {
    Type: type,
    messageBody: ticket.last_message,
    ticket: ticketFields(ticket),
    ...parties,
  };
  return parties && { event: type, payload, contactId: ticket.contact_id, ticketId: ticket.id };
}

export async function messageOccurrence(
  db: Reader,
  message: MessageRow,
): Promise<Occurrence | undefined> {
  const parties = await partiesOf(db, message.conversation_id);
  if (!parties) return undefined;
  const ticket = await db.first<TicketRow>(
    sql`select * from tickets where id = ${message.ticket_id}`,
  );
  const user = await db.first<object>(
    sql`select id, name, email from users where id = ${message.user_id ?? ticket?.user_id ?? null}`,
  );
  const hasAuthor = parties.contact.isGroup && !message.is_from_me;
  return {
    event: message.is_from_me ? 'MessageSent' : 'MessageReceived',
    contactId: parties.contact.id,
    ticketId: message.ticket_id,
    messageId: message.id,
    payload: {
      messageId: message.id,
      messageBody: message.body,
      buttonId: await buttonIdOf(db, message),
      timestamp: message.sent_at / SECOND,
      status: message.status,
      fromMe: message.is_from_me,
      origin: message.origin,
      mediaType: message.kind,
      mediaUrl: null,
      isDeleted: message.deleted_at !== null,
      edited: message.edited_at !== null,
      reactions: (fromJson(message.reactions) ?? []).map(({ emoji }) => emoji),
      ticket: ticket ? ticketFields(ticket) : null,
      contactmessage: hasAuthor ? { name: message.sender_name } : null,
      user: user ?? null,
      ...parties,
    },
  };
}
