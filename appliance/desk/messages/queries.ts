import { Refusal } from '../../contract/errors.ts';
import { limits } from '../../contract/limits.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, sql, type Sql } from '../../platform/db/sql.ts';
import { cursorAt, newerThan, olderThan, pageOf } from '../cursors.ts';
import { findTicket } from '../tickets/access.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { canReadMessage, readableBy } from '../tickets/visibility.ts';
import { messages, type MessageRow } from './tables.ts';

interface Position {
  cursor?: string;
  pageNumber?: number;
}

/** Pages run from the newest back, and each reads oldest first. */
export async function pageOfMessages(
  db: Reader,
  where: Sql,
  { cursor, pageNumber = 1 }: Position,
  size: number = limits.messagesPerPage,
) {
  const rows = await db.page<MessageRow>(sql`
    select * from messages where ${allOf(where, olderThan(sql`sent_at, id`, cursor))}
    order by sent_at desc, id desc limit ${size + 1} offset ${cursor ? 0 : (pageNumber - 1) * size}`);
  const page = pageOf(rows, size, (message) => message.sent_at);
  return { ...page, rows: page.rows.reverse() };
}

/** Oldest first, and from the very first without a cursor. */
export async function newerMessages(
  db: Reader,
  where: Sql,
  cursor: string | undefined,
  size: number,
) {
  const rows = await db.all<MessageRow>(sql`
    select * from messages where ${allOf(where, cursor ? newerThan(sql`sent_at, id`, cursor) : undefined)} order by sent_at, id limit ${size + 1}`);
  const page = pageOf(rows, size, (message) => message.sent_at);
  return { rows: page.rows, newerCursor: page.nextCursor };
}

/** A message to open `around` that is no longer there gives the newest page. */
export async function messagesOfTicket(
  db: Reader,
  viewer: Actor,
  ticket: TicketRow,
  { around, after, ...position }: Position & { around?: number; after?: string },
) {
  const where = sql`ticket_id = ${ticket.id} and ${readableBy(viewer, ticket)}`;
  const size = limits.messagesPerPage;
  if (after)
    return { ...(await newerMessages(db, where, after, size)), hasMore: false, nextCursor: null };
  const middle =
    around &&
    (await db.first<MessageRow>(
      sql`select id, sent_at from messages where id = ${around} and ${where}`,
    ));
  if (!middle) return { ...(await pageOfMessages(db, where, position)), newerCursor: null };

  const older = await pageOfMessages(
    db,
    where,
    { cursor: cursorAt(middle.sent_at, middle.id + 1) },
    size / 2,
  );
  const { rows, newerCursor } = await newerMessages(
    db,
    where,
    cursorAt(middle.sent_at, middle.id),
    size / 2,
  );
  return { ...older, rows: [...older.rows, ...rows], newerCursor };
}

/** A hidden message answers exactly as a missing one. */
export async function accessMessage(
  db: Reader,
  viewer: Actor,
  id: number,
): Promise<{ message: MessageRow; ticket: TicketRow }> {
  const message = await db.table(messages, viewer.tenantId).where({ id }).first();
  const ticket = message?.ticket_id && (await findTicket(db, viewer.tenantId, message.ticket_id));
  if (!message || !ticket || !canReadMessage(viewer, ticket, message))
    throw new Refusal('ERR_NO_MESSAGE_FOUND');
  return { message, ticket };
}
