import type { MilestoneKind } from '../../contract/dashboard.ts';
import type { ActivityType } from '../../contract/tickets.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import type { RatingRow } from '../../desk/ratings/ratings.ts';
import type { ActivityRow, TicketRow } from '../../desk/tickets/tables.ts';

// The one definition of what the dashboard and the reports count. `docs/reports.md` says the same in words.

export type Activity = Pick<ActivityRow, 'type' | 'holder_id' | 'queue_id' | 'created_at'>;
export type Reply = Pick<MessageRow, 'sent_at' | 'user_id' | 'queue_id'>;

/** What is on record about a ticket. */
export interface History {
  ticket: Pick<TicketRow, 'id' | 'queue_id' | 'user_id' | 'channel_id' | 'created_at'>;
  /** Oldest first. */
  activities: Activity[];
  /** The customer's first message, unless a person wrote before it. */
  askedAt: number | null;
  /** The first message that a person wrote, here or on the paired phone. */
  reply: Reply | undefined;
  ratings: (Pick<RatingRow, 'user_id' | 'score'> & { rated_at: number })[];
}

export interface Milestone {
  kind: MilestoneKind;
  at: number;
  queueId: number | null;
  userId: number | null;
  /** When the time that it ends began. */
  since?: number;
  score?: number | null;
}

const CLOSING = new Set<ActivityType>(['resolved', 'auto-closed', 'bot-closed']);
const TAKING = new Set<ActivityType>([
  'accepted',
  'distributed',
  'received',
  'taken-over',
  'started',
  'reopened',
  'bot-set-user',
  'retries-user',
]);

/** The customer was with a bot until then, and so was not waiting for a person. */
const isOfBot = (type: ActivityType) => type.startsWith('bot-') || type.startsWith('retries-');

/** Its queue and user are the present ones: most tickets have neither at their first instant. Imported history was never served here. */
function creation({ ticket, activities }: History): Milestone[] {
  const at = ticket.created_at;
  if (!activities.some(({ type, created_at }) => type === 'created' && created_at === at))
    return [];
  return [{ kind: 'created', at, queueId: ticket.queue_id, userId: ticket.user_id }];
}

/** The wait ends when a person first takes the ticket. One that they started or reopened had none. */
function taking({ ticket, activities }: History): Milestone[] {
  let since = ticket.created_at;
  for (const { type, holder_id, queue_id, created_at: at } of activities) {
    if (isOfBot(type)) since = at;
    if (type === 'started' || type === 'reopened') break;
    if (TAKING.has(type))
      return [{ kind: 'taken', at, since, queueId: queue_id, userId: holder_id }];
  }
  return [];
}

function firstReply({ askedAt, reply }: History): Milestone[] {
  if (askedAt === null || !reply) return [];
  const { sent_at: at, queue_id: queueId, user_id: userId } = reply;
  return [{ kind: 'replied', at, since: askedAt, queueId, userId }];
}

/** Each counts on its own day, whatever happens to the ticket later. Handling runs from when a person took or reopened it. */
function resolutions({ activities }: History): Milestone[] {
  const found: Milestone[] = [];
  let since: number | undefined;
  for (const { type, holder_id, queue_id, created_at: at } of activities) {
    if (TAKING.has(type) && holder_id !== null) since ??= at;
    if (!CLOSING.has(type)) continue;
    found.push({ kind: 'resolved', at, since, queueId: queue_id, userId: holder_id });
    since = undefined;
  }
  return found;
}

/** A score is for the queue that resolved the ticket. */
const scores = ({ ratings, activities }: History) =>
  ratings.map(({ rated_at: at, user_id: userId, score }): Milestone => {
    const closing = activities.findLast(
      ({ type, created_at }) => CLOSING.has(type) && created_at <= at,
    );
    return { kind: 'rated', at, userId, score, queueId: closing?.queue_id ?? null };
  });

export const milestonesOf = (history: History): Milestone[] =>
  [creation, taking, firstReply, resolutions, scores].flatMap((find) => find(history));
