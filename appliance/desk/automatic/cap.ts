import { HOUR } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { MessageRow } from '../messages/tables.ts';

/** How many of a customer's messages get an automatic reply in an hour, and how many that say the same. */
const ANSWERED = { all: 40, alike: 10 };

/**
 * One cap for all automatic replies, across a conversation's tickets, so that two bots cannot talk
 * for ever. A machine repeats itself, and so meets it sooner than a person going through a menu.
 */
export async function isCapped(db: Reader, message: MessageRow, now: number): Promise<boolean> {
  const causes = await db.all<Pick<MessageRow, 'body'>>(sql`
    select body from messages where id in (
      select cause_id from messages where conversation_id = ${message.conversation_id} and sent_at > ${now - HOUR})`);
  const alike = causes.filter(({ body }) => body !== '' && body === message.body);
  return causes.length >= ANSWERED.all || alike.length >= ANSWERED.alike;
}
