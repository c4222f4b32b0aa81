import { changeMessage, lockMessage } from '../../desk/messages/store.ts';
import type { MessageRow } from '../../desk/messages/tables.ts';
import { DAY, HOUR } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { expireRecordings } from '../../voice/calls/recordings.ts';

const FILES_PER_COMMIT = 100;

/** False once none is left. A message that still waits to be sent keeps its file. */
async function expireSome(tx: Tx, tenantId: number, before: number): Promise<boolean> {
  const old = await tx.all<MessageRow>(sql`
    select id, conversation_id from messages
    where tenant_id = ${tenantId} and file_key is not null and created_at < ${before} and status <> 'pending'
    order by created_at limit ${FILES_PER_COMMIT}`);
  for (const found of old.sort((a, b) => a.conversation_id - b.conversation_id)) {
    const message = await lockMessage(tx, found);
    discardAfterCommit(tx, [message.file_key]);
    await changeMessage(tx, message, {
      file_state: 'expired',
      file_key: null,
      file_reference: null,
    });
  }
  return old.length === FILES_PER_COMMIT;
}

/** Removes the files that are older than their company's plan keeps them. Their messages and calls stay. */
export const mediaExpirySweep = ({ db, clock }: Platform) =>
  sweep('storage.expiry', HOUR, async (signal) => {
    const companies = await db.all<{ id: number; media_days: number }>(
      sql`select t.id, p.media_days from tenants t join plans p on p.id = t.plan_id where p.media_days is not null`,
    );
    for (const { id, media_days } of companies)
      for (const expire of [expireSome, expireRecordings])
        while (await db.write((tx) => expire(tx, id, clock.now() - media_days * DAY)))
          signal.throwIfAborted();
  });
