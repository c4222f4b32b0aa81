import type { Failure } from '../../contract/messages.ts';
import { toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { backupRestored } from './hooks.ts';

/**
 * Whatever was still to be sent when a backup was made has probably been sent since, so after a
 * restore none of it goes again by itself. Gives how many messages are now unconfirmed.
 */
export async function doubtWhatWaited(tx: Tx, takenAt = tx.now): Promise<number> {
  const interrupted = toJson<Failure>({ reason: 'interrupted' });
  const doubted = await tx.run(sql`
    update messages set status = 'unconfirmed', failure = ${interrupted} where id in (select message_id from outbox) and status = 'pending'`);
  await tx.run(sql`delete from outbox`);
  await tx.run(
    sql`update send_attempts set outcome = 'unknown', failure = ${interrupted}, finished_at = ${tx.now} where finished_at is null`,
  );
  await tx.run(
    sql`update schedules set handled_at = ${tx.now}, failure = ${interrupted} where handled_at is null and send_at <= ${tx.now}`,
  );
  await tx.run(sql`delete from batch_tickets`);
  await tx.run(sql`update ticket_batches set finished_at = ${tx.now} where finished_at is null`);
  await tx.call(backupRestored, { takenAt });
  return doubted;
}
