import { limits } from '../../contract/limits.ts';
import type { TicketCounts, TicketFilter, TicketScope } from '../../contract/tickets.ts';
import type { Actor } from '../../platform/actor.ts';
import { isAmong } from '../../platform/db/prefix-index.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, anyOf, isIn, limitTo, sql, type Sql } from '../../platform/db/sql.ts';
import { contactsMatching } from '../contacts/search.ts';
import { olderThan, pageOf } from '../cursors.ts';
import { countsFor } from './counts.ts';
import { selectViews, type TicketView } from './present.ts';
import { UNREAD_FIRST, type Audience, type TicketRow } from './tables.ts';
import { QUEUELESS, UNASSIGNED, visibleTo } from './visibility.ts';

/** Like `visibleTo`, it holds on `tickets` and on their counts. */
function inScope(viewer: Actor, scope: TicketScope): Sql {
  const queueless = scope.includeNotQueueDefined && QUEUELESS;
  const narrowed = !scope.showAll && viewer.permissions.has('tickets.all');
  return allOf(
    visibleTo(viewer),
    narrowed &&
      anyOf(UNASSIGNED, sql`t.user_id = ${viewer.userId}`, isIn(sql`t.queue_id`, viewer.queueIds)),
    scope.queuesIds
      ? anyOf(isIn(sql`t.queue_id`, scope.queuesIds), queueless)
      : !queueless && sql`not ${QUEUELESS}`,
    scope.withoutQueue && QUEUELESS,
    scope.whatsappIds && isIn(sql`t.channel_id`, scope.whatsappIds),
    scope.useradmId !== undefined && sql`t.user_id = ${scope.useradmId}`,
    scope.isNotAssignedUser && UNASSIGNED,
    scope.isGroup !== undefined && sql`t.is_group = ${scope.isGroup}`,
    scope.isChatbot !== undefined && sql`t.is_bot = ${scope.isChatbot}`,
  );
}

/** The part of a scope that the counts cannot answer; undefined if there is none. */
function pickedBy({ tenantId }: Actor, { tagsIds, outageId, sla }: TicketScope): Sql | undefined {
  if (!tagsIds && !sla && outageId === undefined) return undefined;
  return allOf(
    tagsIds &&
      sql`t.contact_id in (select contact_id from contact_tags where tenant_id = ${tenantId} and ${isIn(sql`tag_id`, tagsIds)})`,
    outageId !== undefined && sql`t.outage_id = ${outageId}`,
    sla &&
      sql`t.id in (select id from tickets where tenant_id = ${tenantId} and sla_state is not null
        and ${isIn(sql`sla_state`, sla === 'missed' ? ['missed'] : ['near', 'missed'])})`,
  );
}

const TICKETS = sql`tickets t`;

interface Lookup {
  from: Sql;
  where: Sql;
  /** The ids of the matching contacts, if nothing else is asked. */
  contacts?: Sql;
}

/** The filters that pick tickets by their contact or protocol; undefined if there are none. */
function lookup(
  db: Reader,
  viewer: Actor,
  { searchParam = '', contactId }: TicketFilter,
): Lookup | undefined {
  const matching = contactsMatching(viewer, searchParam);
  const ofContact = contactId !== undefined && sql`t.contact_id = ${contactId}`;
  if (!matching) return ofContact ? { from: TICKETS, where: ofContact } : undefined;
  // A long run of digits may be a protocol or a phone number.
  if (!ofContact && !/^\d{12,}$/.test(searchParam))
    return { contacts: matching, ...db.lookingUp(TICKETS, sql`t.contact_id`, matching) };
  const theirs = db.lookingUp(TICKETS, sql`t.contact_id`, matching);
  const ofTenant = sql`t.tenant_id = ${viewer.tenantId}`;
  const { from, where } = db.lookingUp(
    TICKETS,
    sql`t.id`,
    sql`select t.id from tickets t where ${ofTenant} and protocol = ${searchParam}
      union select t.id from ${theirs.from} where ${ofTenant} and ${theirs.where}`,
  );
  return { from, where: allOf(where, ofContact) };
}

const IN_ORDER = sql`order by list_order desc, id desc`;
/** How many of the newest tickets are looked through for a common name, before all its matches are sorted. */
const NEWEST = 5000;

export async function listTickets(db: Reader, viewer: Actor, filter: TicketFilter) {
  const size = limits.ticketsPerPage;
  const offset = filter.cursor ? 0 : (filter.pageNumber - 1) * size;
  // Resolving clears the unread count, so there is no need to walk the history for one.
  const statuses = [...new Set(filter.status)].filter(
    (status) => status !== 'closed' || !filter.withUnreadMessages,
  );
  const wanted = lookup(db, viewer, filter);
  const picked = pickedBy(viewer, filter);
  const scope = allOf(
    inScope(viewer, filter),
    picked,
    filter.withUnreadMessages && sql`t.list_order > ${UNREAD_FIRST}`,
  );
  // Wrapping the column keeps a lookup on the contact's few tickets, and off the list's index.
  const inStatuses = isIn(wanted ? sql`(t.status || '')` : sql`t.status`, statuses);
  const [from, where] = [wanted?.from ?? TICKETS, allOf(inStatuses, scope, wanted?.where)];

  const counting =
    wanted || picked || filter.withUnreadMessages
      ? sql`select count(*) as count from (select 1 from ${from} where ${where} ${limitTo(limits.searchCount)}) as found`
      : sql`select sum(total) as count from ${countsFor(viewer)} t where ${where}`;
  const isLaterPage = filter.cursor !== undefined || filter.pageNumber > 1;
  const count = (isLaterPage && filter.count) || (await db.total(counting));
  // Otherwise someone who may see nothing would walk the whole history to find that out.
  if (count === 0) return { rows: [], count, hasMore: false, nextCursor: null };

  const pick = (condition: Sql, source = TICKETS) => sql`
    select t.id as id, t.list_order, t.contact_id from ${source}
    where ${allOf(condition, olderThan(sql`t.list_order, t.id`, filter.cursor))}`;
  // The index is ordered within one status, so each is walked by itself and the heads are merged.
  const walks = statuses.map((status) => pick(sql`t.status = ${status} and ${scope}`));
  const newest = (most: Sql) => db.merged(walks, IN_ORDER, most);
  async function read(ordered: Sql): Promise<TicketView[]> {
    const page = sql`(${ordered} ${limitTo(size + 1)} offset ${offset}) as page join tickets t on t.id = page.id`;
    // Either database would copy each wide row to sort it.
    const rows = await db.page<TicketView>(selectViews(page));
    return rows.sort((a, b) => b.list_order - a.list_order || b.id - a.id);
  }

  async function find(): Promise<TicketView[]> {
    if (!wanted) return read(newest(sql`limit ${offset + size + 1}`));
    if (wanted.contacts && count === limits.searchCount) {
      const recent = await read(sql`
        select id from (${newest(limitTo(NEWEST))} ${limitTo(NEWEST)}) as recent
        where ${isAmong(sql`contact_id`, wanted.contacts)} ${IN_ORDER}`);
      if (recent.length > size) return recent;
    }
    return read(sql`${pick(where, from)} ${IN_ORDER}`);
  }
  return { ...pageOf(await find(), size, (ticket) => ticket.list_order), count };
}

export async function countTickets(
  db: Reader,
  viewer: Actor,
  scope: TicketScope,
): Promise<TicketCounts> {
  const picked = pickedBy(viewer, scope);
  const [source, amount] = picked ? [sql`tickets`, sql`1`] : [countsFor(viewer), sql`total`];
  const rows = await db.all<
    Pick<Audience, 'status' | 'is_group' | 'is_bot'> & { total: number; queueless: number }
  >(sql`
    select status, is_group, is_bot, sum(${amount}) as total, sum(case when ${QUEUELESS} then ${amount} else 0 end) as queueless
    from ${source} t where ${allOf(inScope(viewer, scope), picked)} group by status, is_group, is_bot`);
  const tabs = { open: 0, pending: 0, closed: 0, chatbot: 0, groups: 0 };
  const counts = { open: 0, pending: 0, closed: 0, queueless: 0, tabs };
  for (const { status, is_group, is_bot, total, queueless } of rows) {
    counts[status] += total;
    tabs[status === 'closed' ? status : is_group ? 'groups' : is_bot ? 'chatbot' : status] += total;
    if (status !== 'closed' && !is_bot) counts.queueless += queueless;
  }
  return counts;
}

/** The nearest earlier, resolved ticket of the same contact that the viewer sees. */
export const previousTicketOf = (db: Reader, viewer: Actor, { id, contact_id }: TicketRow) =>
  db.first<TicketView>(sql`
    ${selectViews(sql`tickets t`)}
    where ${visibleTo(viewer)} and t.contact_id = ${contact_id} and t.id < ${id} and (t.status || '') = 'closed' order by t.id desc limit 1`);

export const unreadOf = (db: Reader, { tenantId, userId }: Actor) =>
  db.count(sql`
    select sum(unread) as count from tickets where tenant_id = ${tenantId} and status = 'open' and list_order > ${UNREAD_FIRST} and user_id = ${userId}`);
