import type { ChannelType } from '../../contract/channels.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Failure } from '../../contract/messages.ts';
import type { Schedule, ScheduleFilter, ScheduleStatus } from '../../contract/schedules.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, anyOf, isIn, sql } from '../../platform/db/sql.ts';
import { shownName } from '../contacts/hidden-numbers.ts';
import { visibleTo } from '../tickets/visibility.ts';
import type { ScheduleRow } from './tables.ts';

const PER_PAGE = 30;

interface View extends ScheduleRow {
  status: ScheduleStatus;
  message_failure: Json<Failure> | null;
  ticket_id: number | null;
  contact_id: number;
  contact_name: string;
  contact_number: string | null;
  channel_id: number;
  channel_name: string;
  channel_type: ChannelType;
  username: string;
}

/** Of `schedules s`, with its `messages m`. */
export const STATUS = sql`case when s.handled_at is null or m.status = 'pending' then 'pending'
  when s.failure is not null or m.status in ('error', 'unconfirmed') then 'error' else 'sent' end`;

export const SOURCE = sql`schedules s join conversations v on v.id = s.conversation_id left join messages m on m.id = s.message_id`;

const VIEWS = sql`
  select s.*, ${STATUS} as status, m.failure as message_failure, m.ticket_id, u.name as username,
    c.id as contact_id, c.name as contact_name, c.number as contact_number,
    ch.id as channel_id, ch.name as channel_name, ch.type as channel_type
  from ${SOURCE} join contacts c on c.id = v.contact_id join channels ch on ch.id = v.channel_id join users u on u.id = s.user_id`;

/** A condition on `schedules s`. */
export const managedBy = (actor: Actor) =>
  allOf(
    sql`s.tenant_id = ${actor.tenantId}`,
    !actor.permissions.has('tickets.all') && sql`s.user_id = ${actor.userId}`,
  );

/** Whoever serves a customer also needs to know what a colleague has lined up for them. */
const shownTo = (viewer: Actor) =>
  anyOf(
    managedBy(viewer),
    sql`s.handled_at is null and exists (
      select 1 from tickets t where t.conversation_id = s.conversation_id and t.status = 'open' and ${visibleTo(viewer)})`,
  );

const present = (viewer: Actor, row: View): Schedule => ({
  id: row.id,
  contact: {
    id: row.contact_id,
    name: shownName(viewer, { name: row.contact_name, number: row.contact_number }),
  },
  channel: { id: row.channel_id, name: row.channel_name, type: row.channel_type },
  username: row.username,
  body: row.body,
  mediaName: row.file_name,
  sendAt: iso(row.send_at),
  period: row.period,
  turn: row.turn,
  turns: row.turns,
  status: row.status,
  failure: fromJson(row.failure ?? row.message_failure),
  ticketId: row.ticket_id,
  canChange:
    row.handled_at === null &&
    (row.user_id === viewer.userId || viewer.permissions.has('tickets.all')),
});

export async function showSchedule(db: Reader, viewer: Actor, id: number): Promise<Schedule> {
  const row = await db.first<View>(sql`${VIEWS} where s.id = ${id} and ${managedBy(viewer)}`);
  if (!row) throw new Refusal('ERR_NO_SCHEDULE_FOUND');
  return present(viewer, row);
}

export async function schedulesAhead(
  db: Reader,
  viewer: Actor,
  conversationId: number,
): Promise<Schedule[]> {
  const rows = await db.all<View>(sql`
    ${VIEWS} where s.conversation_id = ${conversationId} and s.handled_at is null and ${shownTo(viewer)}
    order by s.send_at, s.id limit ${PER_PAGE}`);
  return rows.map((row) => present(viewer, row));
}

export async function listSchedules(
  db: Reader,
  viewer: Actor,
  { contactId, status, pageNumber }: ScheduleFilter,
) {
  const where = allOf(
    contactId === undefined
      ? managedBy(viewer)
      : sql`v.contact_id = ${contactId} and ${shownTo(viewer)}`,
    isIn(STATUS, status),
  );
  const order = status.every((each) => each === 'pending')
    ? sql`s.send_at, s.id`
    : sql`s.send_at desc, s.id desc`;
  const [rows, count] = await Promise.all([
    db.all<View>(
      sql`${VIEWS} where ${where} order by ${order} limit ${PER_PAGE} offset ${(pageNumber - 1) * PER_PAGE}`,
    ),
    db.count(sql`select count(*) as count from ${SOURCE} where ${where}`),
  ]);
  return {
    schedules: rows.map((row) => present(viewer, row)),
    count,
    hasMore: pageNumber * PER_PAGE < count,
  };
}
