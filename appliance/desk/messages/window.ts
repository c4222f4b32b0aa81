import type { Capabilities } from '../../contract/capabilities.ts';
import type { MessageOrigin } from '../../contract/messages.ts';
import { HOUR } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';

/** Selects the `sent_at` of the customer's last private message. */
export const lastHeardIn = (conversationId: number | Sql) => sql`
  select sent_at from messages
  where conversation_id = ${conversationId} and origin = 'customer' and kind not in ('notice', 'comment')
  order by sent_at desc limit 1`;

/**
 * Only the customer's own private messages open it. `closesAt` is null if there is no window, or
 * they never wrote. `isLate` means that it is open only because a person is writing.
 */
export async function windowOf(
  db: Reader,
  conversationId: number,
  { windowHours, agentWindowHours }: Capabilities,
  now: number,
  origin: MessageOrigin,
) {
  if (windowHours === null) return { isOpen: true, isLate: false, closesAt: null };
  const last = await db.first<{ sent_at: number }>(lastHeardIn(conversationId));
  if (!last) return { isOpen: false, isLate: false, closesAt: null };
  const closesAt = last.sent_at + ((origin === 'agent' && agentWindowHours) || windowHours) * HOUR;
  return { isOpen: closesAt > now, isLate: last.sent_at + windowHours * HOUR <= now, closesAt };
}
