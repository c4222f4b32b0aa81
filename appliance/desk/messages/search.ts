import type { ChannelType } from '../../contract/channels.ts';
import { limits } from '../../contract/limits.ts';
import type { FoundMessage } from '../../contract/search.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, limitTo, sql } from '../../platform/db/sql.ts';
import { waysToWords, wordsOf } from '../../platform/db/text-index.ts';
import { shownName } from '../contacts/hidden-numbers.ts';
import { readableAcrossTickets } from '../tickets/visibility.ts';
import { presentMessage } from './present.ts';
import { messageSearch, type MessageRow } from './tables.ts';

const MOST_WORDS = 12;

interface Found extends MessageRow {
  ticket_id: number;
  protocol: string;
  contact_name: string;
  contact_number: string | null;
  channel_name: string;
  channel_type: ChannelType;
}

export async function searchMessages(
  db: Reader,
  viewer: Actor,
  { q, contactId, cursor }: { q: string; contactId?: number; cursor?: string },
) {
  const words = wordsOf(q).slice(0, MOST_WORDS);
  if (words.length === 0) return { messages: [], hasMore: false, nextCursor: null };
  const size = limits.messagesPerPage;
  let rows: Found[] = [];
  for (const hits of waysToWords(
    db,
    messageSearch,
    viewer.tenantId,
    words,
    cursor === undefined ? undefined : Number(cursor),
  )) {
    const where = allOf(
      hits.where,
      sql`m.id = ${hits.id} and t.id = m.ticket_id`,
      readableAcrossTickets(viewer),
      contactId !== undefined && sql`t.contact_id = ${contactId}`,
    );
    // `cross join` keeps SQLite to this order of tables.
    const page = sql`select m.id from ${hits.from} cross join messages m cross join tickets t
      where ${where} order by ${hits.id} desc ${limitTo(size + 1)}`;
    rows = await db.page<Found>(sql`
      select m.*, t.protocol, c.name as contact_name, c.number as contact_number, ch.name as channel_name, ch.type as channel_type
      from (${page}) as page
      join messages m on m.id = page.id
      join tickets t on t.id = m.ticket_id
      join contacts c on c.id = t.contact_id
      join channels ch on ch.id = m.channel_id
      order by m.id desc`);
    if (rows.length > size) break;
  }
  const messages = rows.slice(0, size).map((row): FoundMessage =>
    Object.assign(presentMessage(viewer, row, { id: row.ticket_id, protocol: row.protocol }), {
      protocol: row.protocol,
      contactName: shownName(viewer, { name: row.contact_name, number: row.contact_number }),
      channel: { id: row.channel_id, name: row.channel_name, type: row.channel_type },
    }),
  );
  const hasMore = rows.length > size;
  return { messages, hasMore, nextCursor: hasMore ? String(messages.at(-1)?.id) : null };
}
