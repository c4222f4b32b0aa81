import type { MessageKind } from '../../contract/messages.ts';
import type { SlaGoal, SlaState } from '../../contract/sla.ts';
import type { ActivityType, TicketStatus } from '../../contract/tickets.ts';
import { sql, Sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';

/** All that decides who may see a ticket. */
export interface Audience {
  status: TicketStatus;
  queue_id: number | null;
  user_id: number | null;
  channel_id: number;
  /** The owner of the contact's wallet. */
  wallet_user_id: number | null;
  is_group: boolean;
  is_bot: boolean;
}

export interface TicketRow extends Audience {
  id: number;
  tenant_id: number;
  protocol: string;
  conversation_id: number;
  contact_id: number;
  /** A person has dealt with it, so no bot takes it unless someone hands it over. */
  is_handled: boolean;
  /** The flow that has it, or last had it. */
  chat_flow_id: number | null;
  /** The last message from before it entered its present queue. */
  queued_after_id: number;
  unread: number;
  /** A person wrote last, not counting automatic messages. */
  is_answered: boolean;
  last_message_id: number | null;
  last_message: string;
  last_message_kind: MessageKind | null;
  last_message_queue_id: number | null;
  last_message_at: number;
  /** See `listOrder`. */
  list_order: number;
  /** The customer's first message that no person has answered. */
  waiting_since: number | null;
  /** When its present agent got it. */
  assigned_at: number | null;
  /** Whoever last gave it up, and so is not given it again. */
  returned_by_id: number | null;
  closing_reason_id: number | null;
  outage_id: number | null;
  rating: number | null;
  /** It has been in a queue with targets. Nothing about deadlines runs for any other. */
  is_timed: boolean;
  sla_goal: SlaGoal | null;
  sla_state: SlaState | null;
  sla_due_at: number | null;
  /** When its deadlines must next be looked at. */
  sla_check_at: number | null;
  created_at: number;
  updated_at: number;
  closed_at: number | null;
}

export const tickets = defineTable<TicketRow>('tickets', {
  tenant: 'tenant_id',
  contact: ['contact_id', 'conversation_id'],
  erasure: { last_message: '' },
  retention: 'forever',
});

/** Later than any instant. */
export const UNREAD_FIRST = 1e14;

/** One number, so that one index serves the list: the unread first, and then the latest message. */
export const listOrder = (lastMessageAt: Sql | number, unread: Sql | number) =>
  sql`cast(${lastMessageAt} as bigint) + case when cast(${unread} as integer) > 0 then ${new Sql(String(UNREAD_FIRST))} else 0 end`;

export const audienceOf = ({
  status,
  queue_id,
  user_id,
  channel_id,
  wallet_user_id,
  is_group,
  is_bot,
}: Audience): Audience => ({
  status,
  queue_id,
  user_id,
  channel_id,
  wallet_user_id,
  is_group,
  is_bot,
});

export type CountRow = Audience & { tenant_id: number; total: number };

const COUNTED_BY = [
  'tenant_id',
  'status',
  'queue_id',
  'user_id',
  'channel_id',
  'is_group',
  'is_bot',
] as const;

/** How many tickets each audience has, whatever their wallet. Being a key, it has zero where a ticket has null. */
export const ticketCounts = defineTable<Omit<CountRow, 'wallet_user_id'>>('ticket_counts', {
  tenant: 'tenant_id',
  key: COUNTED_BY,
  retention: 'forever',
});

/** The same by wallet. It is many times longer, and read only for those who follow wallets. */
export const walletCounts = defineTable<CountRow>('wallet_counts', {
  tenant: 'tenant_id',
  key: [...COUNTED_BY, 'wallet_user_id'],
  retention: 'forever',
});

export const protocolCounters = defineTable<{ tenant_id: number; day: string; issued: number }>(
  'protocol_counters',
  {
    tenant: 'tenant_id',
    key: ['tenant_id', 'day'],
    retention: 'forever',
  },
);

export interface ActivityRow {
  id: number;
  tenant_id: number;
  ticket_id: number;
  type: ActivityType;
  user_id: number | null;
  /** Whose the ticket was afterwards, whoever acted. */
  holder_id: number | null;
  queue_id: number | null;
  created_at: number;
}

export const ticketActivities = defineTable<ActivityRow>('ticket_activities', {
  tenant: 'tenant_id',
  contact: ['ticket_id'],
  erasure: 'keep',
  retention: 'forever',
});
