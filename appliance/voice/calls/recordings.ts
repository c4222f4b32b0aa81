import { Refusal } from '../../contract/errors.ts';
import { announceList } from '../../desk/lists.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { discardAfterCommit } from '../../platform/files/discarding.ts';
import type { Platform } from '../../platform/platform.ts';
import { type CallRow, calls } from '../tables.ts';

const RECORDINGS_PER_COMMIT = 100;

function nullIfFull(error: unknown): null {
  if (error instanceof Refusal && error.code === 'ERR_STORAGE_FULL') return null;
  throw error;
}

/** One that does not fit in the company's quota is not kept, and its call says so. */
export async function keepRecording(
  { db, files }: Platform,
  call: CallRow,
  wave: AsyncIterable<Buffer>,
) {
  const file = await files
    .save(call.tenant_id, wave, {
      name: 'call.wav',
      mimeType: 'audio/wav',
      maxBytes: Infinity,
      source: 'recording',
    })
    .catch(nullIfFull);
  const columns: Partial<CallRow> = file
    ? { recording_file_key: file.key, recording_size: file.size }
    : { recording_loss: 'no-room' };
  const isKept = await db.write(async (tx) => {
    announceList(tx, call.tenant_id, 'calls');
    // The call may have been deleted, or its contact erased, meanwhile.
    const waiting = tx.table(calls, call.tenant_id).where({ id: call.id, is_recorded: true });
    return (await waiting.update(columns)) > 0;
  });
  if (file && !isKept) await files.discard([file]);
}

/** Removes some of the recordings made before an instant. False once none is left. */
export async function expireRecordings(tx: Tx, tenantId: number, before: number): Promise<boolean> {
  const old = await tx.all<Pick<CallRow, 'id' | 'recording_file_key'>>(sql`
    select id, recording_file_key from calls
    where tenant_id = ${tenantId} and recording_file_key is not null and started_at < ${before}
    order by started_at limit ${RECORDINGS_PER_COMMIT}`);
  if (old.length === 0) return false;
  await tx
    .table(calls, tenantId)
    .whereIn(
      'id',
      old.map(({ id }) => id),
    )
    .update({ recording_file_key: null, recording_size: null, recording_loss: 'expired' });
  discardAfterCommit(
    tx,
    old.map(({ recording_file_key }) => recording_file_key),
  );
  announceList(tx, tenantId, 'calls');
  return true;
}
