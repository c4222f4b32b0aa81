import type { ChannelMessages } from '../../contract/channel-messages.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { IncomingMessage } from '../../providers/messaging/port.ts';
import { say } from '../automatic/say.ts';
import { automaticFor } from '../automatic/settings.ts';
import type { ConversationRow } from '../contacts/tables.ts';
import type { MessageRow } from '../messages/tables.ts';
import { latestTicketOf } from '../tickets/access.ts';
import { logActivity } from '../tickets/activity.ts';
import { announceTicket } from '../tickets/events.ts';
import { tickets, type TicketRow } from '../tickets/tables.ts';

/** A request for a score, and the score if it came. */
export interface RatingRow {
  id: number;
  tenant_id: number;
  ticket_id: number;
  contact_id: number;
  /** Who is rated. */
  user_id: number;
  /** The request. */
  message_id: number;
  score: number | null;
  asked_at: number;
  expires_at: number;
  rated_at: number | null;
}

export const ratings = defineTable<RatingRow>('ratings', {
  tenant: 'tenant_id',
  contact: ['contact_id', 'ticket_id', 'message_id'],
  erasure: 'keep',
  retention: 'forever',
});

/** A request that never reached the customer neither waits for a score nor counts as asked. */
const REACHED = sql`exists (select 1 from messages m where m.id = ratings.message_id and m.status <> 'error')`;

/** For a locked ticket that was just resolved. Only someone whom a person answered is asked. */
export async function askForRating(
  tx: Tx,
  ticket: TicketRow,
  { ratingMessage, ratingWaitMinutes, ratingIntervalHours }: ChannelMessages,
): Promise<void> {
  const { id, tenant_id, contact_id, user_id } = ticket;
  if (!ratingMessage || user_id === null || ticket.rating !== null) return;
  const isDue = await tx.first(sql`
    select 1 where exists (select 1 from messages where ticket_id = ${id} and origin in ('agent', 'phone'))
      and not exists (select 1 from contacts where id = ${contact_id} and is_rating_disabled)
      and not exists (select 1 from ratings where tenant_id = ${tenant_id} and contact_id = ${contact_id}
        and asked_at > ${tx.now - ratingIntervalHours * HOUR} and ${REACHED})`);
  const request = isDue ? await say(tx, ticket, ratingMessage, { rule: 'rating' }) : undefined;
  if (!request) return;
  await tx.insert(ratings, {
    tenant_id,
    contact_id,
    user_id,
    ticket_id: id,
    message_id: request.id,
    asked_at: tx.now,
    expires_at: tx.now + ratingWaitMinutes * MINUTE,
  });
}

export interface Score {
  rating: RatingRow;
  ticket: TicketRow;
  score: number;
}

/** Only a bare digit is a score: "2 dias sem internet" must reach a person. */
const scoreIn = ({ kind, body }: IncomingMessage) =>
  kind === 'text' ? Number(/^\s*([1-5])(?:\ufe0f?\u20e3)?[\s.!]*$/u.exec(body)?.[1]) : NaN;

/** The score that a customer's message gives to the locked conversation's latest ticket, if it does. */
export async function awaitedScore(
  tx: Tx,
  conversation: ConversationRow,
  incoming: IncomingMessage,
): Promise<Score | undefined> {
  const score = scoreIn(incoming);
  const ticket =
    score && !incoming.fromMe && !incoming.imported
      ? await latestTicketOf(tx, conversation)
      : undefined;
  if (ticket?.status !== 'closed' || ticket.rating !== null) return undefined;
  const writtenAt = Math.min(incoming.sentAt ?? tx.now, tx.now);
  const rating = await tx.first<RatingRow>(sql`
    select * from ratings where ticket_id = ${ticket.id} and expires_at > ${writtenAt} and ${REACHED} order by id desc limit 1`);
  return rating && { rating, ticket, score };
}

export async function recordScore(
  tx: Tx,
  { rating, ticket, score }: Score,
  message: MessageRow,
): Promise<void> {
  await tx.update(ratings, rating, { score, rated_at: tx.now });
  await tx.update(tickets, ticket, { rating: score });
  await logActivity(tx, ticket, 'rated', null);
  announceTicket(tx, ticket);
  const { ratingReplies } = await automaticFor(tx, ticket);
  await say(tx, ticket, ratingReplies[score - 1] ?? '', { rule: 'rating', causeId: message.id });
}
