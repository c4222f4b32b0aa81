import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { SendFailure } from '../../providers/messaging/port.ts';
import { conversations } from '../contacts/tables.ts';
import type { MessageRow } from '../messages/tables.ts';
import { settleAttempt } from './attempts.ts';
import { bulkLeaving, type Departure } from './hooks.ts';
import { BULK, OUTBOX_SIGNAL, type NextErrand } from './outbox.ts';

const HELD_FOR = 30 * SECOND;

/** Whether the errand may start. Bulk can wait a long time, and its sender may have changed their mind. */
export async function isCleared(tx: Tx, row: NextErrand): Promise<boolean> {
  if (!row.is_bulk || fromJson(row.errand).type !== 'send') return true;
  await tx.lock(conversations, sql`id = ${row.conversation_id}`);
  const message = await tx.first<MessageRow>(sql`
    select m.* from outbox o join messages m on m.id = o.message_id where o.id = ${row.id} and o.started_by is null`);
  if (!message) return false;
  const departure: Departure = { message, verdict: 'send' };
  await tx.call(bulkLeaving, departure);
  if (departure.verdict === 'withdraw') {
    await settleAttempt(tx, row, new SendFailure('refused', { reason: 'withdrawn' }), false);
    return false;
  }
  const isHeld =
    departure.verdict === 'hold' &&
    (await tx.run(
      sql`update outbox set due_at = ${tx.now + HELD_FOR} where id = ${row.id} and priority = ${BULK}`,
    )) > 0;
  if (isHeld) tx.signal(OUTBOX_SIGNAL);
  return !isHeld;
}
