import type { Rights } from '../../platform/actor.ts';
import { allOf, anyOf, isIn, sql, type Sql } from '../../platform/db/sql.ts';
import type { Audience, TicketRow } from './tables.ts';

// The one rule for who sees a ticket, in two forms that a property test keeps equal:
//
// - Admins and general supervisors see all of them.
// - Everyone sees their own, whatever else is set.
// - Others need the ticket's channel, and either its queue or a pending, queueless, private chat.
// - Settings narrow that, except for a queue supervisor's own queues. A wallet never hides a ticket
//   that nobody holds, or one that its owner hands to a queue would be seen by no agent.

export const followsWallets = (viewer: Rights) =>
  viewer.settings.DirectTicketsToWallets &&
  !viewer.ignoresWallets &&
  !viewer.permissions.has('tickets.all');

const isInQueue = (viewer: Rights, queueId: number | null) =>
  queueId !== null && viewer.queueIds.includes(queueId);

export const supervises = (viewer: Rights, ticket: Audience) =>
  viewer.permissions.has('tickets.all') ||
  (viewer.profile === 'supervisorfila' && isInQueue(viewer, ticket.queue_id));

/** The ticket must be of the viewer's company. */
export function canSee(viewer: Rights, ticket: Audience): boolean {
  if (viewer.permissions.has('tickets.all') || ticket.user_id === viewer.userId) return true;
  if (viewer.channelIds.length > 0 && !viewer.channelIds.includes(ticket.channel_id)) return false;
  if (supervises(viewer, ticket)) return true;

  const unclaimed = ticket.queue_id === null && ticket.status === 'pending' && !ticket.is_group;
  const isOthersWallet = ticket.wallet_user_id !== null && ticket.wallet_user_id !== viewer.userId;
  const hidden =
    (viewer.settings.NotViewTicketsChatBot && ticket.is_bot) ||
    (viewer.settings.NotViewAssignedTickets && ticket.user_id !== null) ||
    (followsWallets(viewer) && isOthersWallet && ticket.user_id !== null);
  return (isInQueue(viewer, ticket.queue_id) || unclaimed) && !hidden;
}

// These read the same on `tickets`, which has nulls, and on their counts, which have zeros.
export const QUEUELESS = sql`coalesce(t.queue_id, 0) = 0`;
export const UNASSIGNED = sql`coalesce(t.user_id, 0) = 0`;

/** A condition on `tickets` or `countsFor(viewer)`, aliased as `t`. */
export function visibleTo(viewer: Rights): Sql {
  const inCompany = sql`t.tenant_id = ${viewer.tenantId}`;
  if (viewer.permissions.has('tickets.all')) return inCompany;

  const inQueue = isIn(sql`t.queue_id`, viewer.queueIds);
  const unclaimed = sql`(${QUEUELESS} and t.status = 'pending' and not t.is_group)`;
  const shared = allOf(
    anyOf(inQueue, unclaimed),
    viewer.settings.NotViewTicketsChatBot && sql`not t.is_bot`,
    viewer.settings.NotViewAssignedTickets && UNASSIGNED,
    followsWallets(viewer) &&
      anyOf(UNASSIGNED, sql`coalesce(t.wallet_user_id, 0) in (0, ${viewer.userId})`),
  );
  const others = allOf(
    viewer.channelIds.length > 0 && isIn(sql`t.channel_id`, viewer.channelIds),
    anyOf(viewer.profile === 'supervisorfila' && inQueue, shared),
  );
  return sql`${inCompany} and ${anyOf(sql`t.user_id = ${viewer.userId}`, others)}`;
}

/** With spying disabled, only an admin reads a ticket that nobody has accepted. */
const spies = (viewer: Rights) => !viewer.settings.disableSpying || viewer.profile === 'admin';

export const canRead = (viewer: Rights, ticket: Audience) =>
  canSee(viewer, ticket) && (ticket.status !== 'pending' || spies(viewer));

/** Whether the viewer reads what was said in a queue. What was said outside any is always readable. */
export const readsQueue = (viewer: Rights, queueId: number | null) =>
  !isSeparated(viewer) || queueId === null || viewer.queueIds.includes(queueId);

const isSeparated = (viewer: Rights) =>
  viewer.settings.queueSeparatedMessages && !viewer.permissions.has('tickets.all');

// Someone who holds a ticket in another queue must still read what the customer answers, so both
// forms allow whatever came after the ticket entered that queue.

export function canReadMessage(
  viewer: Rights,
  ticket: TicketRow,
  message: { id: number; queue_id: number | null },
): boolean {
  return (
    canRead(viewer, ticket) &&
    (readsQueue(viewer, message.queue_id) || message.id > ticket.queued_after_id)
  );
}

/** A condition on the `messages` of a ticket that the viewer can read. */
export const readableBy = (viewer: Rights, ticket: TicketRow): Sql =>
  isSeparated(viewer)
    ? anyOf(
        sql`queue_id is null`,
        isIn(sql`queue_id`, viewer.queueIds),
        sql`id > ${ticket.queued_after_id}`,
      )
    : sql`true`;

/** `canRead` as a condition on `tickets t`. */
export const readableTickets = (viewer: Rights): Sql =>
  allOf(visibleTo(viewer), !spies(viewer) && sql`t.status <> 'pending'`);

/** `canReadMessage` as a condition on `messages m` joined to `tickets t`. */
export const readableAcrossTickets = (viewer: Rights): Sql =>
  allOf(
    readableTickets(viewer),
    isSeparated(viewer) &&
      anyOf(
        sql`m.queue_id is null`,
        isIn(sql`m.queue_id`, viewer.queueIds),
        sql`m.id > t.queued_after_id`,
      ),
  );

/** `canRead` and `readsQueue` as a condition on `tickets t`, for what was said in that queue. */
export const readableAcrossQueues = (viewer: Rights, queueId: Sql): Sql =>
  allOf(
    readableTickets(viewer),
    isSeparated(viewer) && anyOf(sql`${queueId} is null`, isIn(queueId, viewer.queueIds)),
  );
