import type { TenantRow } from '../../accounts/tenants/tenants.ts';
import type { ActivityType } from '../../contract/tickets.ts';
import { dayIn } from '../../platform/clock.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { messages } from '../messages/tables.ts';
import { indexMessages } from '../messages/words.ts';
import { notes } from '../notes/tables.ts';
import { ratings } from '../ratings/ratings.ts';
import { recount } from '../tickets/counts.ts';
import { ticketsRewritten } from '../tickets/hooks.ts';
import { issueProtocols } from '../tickets/protocols.ts';
import { ticketActivities, tickets, UNREAD_FIRST, type TicketRow } from '../tickets/tables.ts';
import type { Cast } from './cast.ts';
import type { Dice } from './dice.ts';
import type { Customer } from './people.ts';
import type { Outline } from './plan.ts';
import { invent, type Story } from './story.ts';

type Placed = Outline & { customer: Customer };

function ticketOf({ customer, status }: Placed, story: Story) {
  const { lines, agent, queueId } = story;
  const last = lines.at(-1);
  const endsAt = last?.at ?? story.createdAt;
  const unread =
    status === 'pending' ? lines.length : Number(status === 'open' && last?.by === null);
  return {
    tenant_id: customer.tenant_id,
    protocol: '',
    conversation_id: customer.id,
    contact_id: customer.contact_id,
    channel_id: customer.channel_id,
    status,
    queue_id: queueId,
    user_id: agent?.id ?? null,
    wallet_user_id: customer.wallet_user_id,
    is_group: false,
    is_bot: false,
    is_handled: agent !== null,
    unread,
    is_answered: Boolean(last?.by),
    last_message: last?.body ?? '',
    last_message_kind: last ? ('text' as const) : null,
    last_message_queue_id: queueId,
    last_message_at: endsAt,
    list_order: endsAt + (unread > 0 ? UNREAD_FIRST : 0),
    waiting_since: unread > 0 ? (lines.at(-unread)?.at ?? null) : null,
    assigned_at: story.acceptedAt,
    closing_reason_id: story.reasonId,
    rating: story.rating?.score ?? null,
    created_at: story.createdAt,
    updated_at: story.closedAt ?? endsAt,
    closed_at: story.closedAt,
  };
}

/** Writes whole tickets at once, which is far faster than living through them. */
export async function addHistory(
  tx: Tx,
  tenant: TenantRow,
  cast: Cast,
  dice: Dice,
  outlines: Placed[],
): Promise<void> {
  const written = outlines.map((outline) => {
    const story = invent(outline, cast, dice, tx.now);
    return { ...story, ticket: ticketOf(outline, story) };
  });
  const drafts = written.map(({ ticket }) => ticket);
  const days = drafts.map((ticket) => dayIn(tenant.time_zone, ticket.created_at));
  for (const day of new Set(days)) {
    const ofDay = drafts.filter((_, index) => days[index] === day);
    const protocols = await issueProtocols(tx, tenant.id, day, ofDay.length);
    ofDay.forEach((ticket, index) => (ticket.protocol = protocols[index] ?? ''));
  }
  const added = await tx.insertNumbered(tickets, drafts);
  await recount(tx, tenant.id, added);

  const stored = await tx.insertNumbered(
    messages,
    added.flatMap(({ id, tenant_id, conversation_id, channel_id, queue_id }, index) =>
      (written[index]?.lines ?? []).map(({ body, by, at }) => ({
        tenant_id,
        conversation_id,
        channel_id,
        queue_id,
        ticket_id: id,
        user_id: by?.id ?? null,
        sender_name: by?.name ?? null,
        origin: by ? ('agent' as const) : ('customer' as const),
        is_from_me: by !== null,
        status: by ? ('read' as const) : ('received' as const),
        kind: 'text' as const,
        body,
        sent_at: at,
        created_at: at,
      })),
    ),
  );
  indexMessages(tx, stored);

  const told = written.flatMap((story, index) =>
    added[index] ? [{ ...story, ticket: added[index] }] : [],
  );
  const lastMessages = new Map(stored.map(({ ticket_id, id }) => [ticket_id, id]));
  await addRecords(tx, told, lastMessages);
  await tx.call(ticketsRewritten, { tenantId: tenant.id, ids: added.map(({ id }) => id) });
}

type Told = Story & { ticket: Pick<TicketRow, 'id' | 'tenant_id' | 'contact_id'> };

/** The tickets' logs, ratings and notes. The last message stands for the request for a rating. */
async function addRecords(
  tx: Tx,
  stories: Told[],
  lastMessages: Map<number, number>,
): Promise<void> {
  const of = ({ id, tenant_id }: Told['ticket']) => ({ tenant_id, ticket_id: id });
  await tx.insertAll(
    ticketActivities,
    stories.flatMap(({ ticket, queueId, agent, createdAt, acceptedAt, closedAt, rating }) => {
      const entry = (
        type: ActivityType,
        at: number | null | undefined,
        userId: number | null = null,
      ) =>
        at
          ? [
              {
                ...of(ticket),
                queue_id: queueId,
                type,
                user_id: userId,
                holder_id: userId,
                created_at: at,
              },
            ]
          : [];
      return [
        ...entry('created', createdAt),
        ...entry('accepted', acceptedAt, agent?.id),
        ...entry('resolved', closedAt, agent?.id),
        ...entry('rated', rating?.at),
      ];
    }),
  );
  await tx.insertAll(
    ratings,
    stories.flatMap(({ ticket, agent, closedAt, rating }) =>
      rating && agent && closedAt
        ? {
            ...of(ticket),
            contact_id: ticket.contact_id,
            user_id: agent.id,
            message_id: lastMessages.get(ticket.id),
            score: rating.score,
            asked_at: closedAt,
            expires_at: rating.at,
            rated_at: rating.at,
          }
        : [],
    ),
  );
  await tx.insertAll(
    notes,
    stories.flatMap(({ ticket, note }) => (note ? { ...of(ticket), ...note } : [])),
  );
}
