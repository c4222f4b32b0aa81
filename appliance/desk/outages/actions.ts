import { audit, type Author } from '../../accounts/audit/audit.ts';
import { findQueue } from '../../accounts/queues/queues.ts';
import { Refusal } from '../../contract/errors.ts';
import type { NewOutage } from '../../contract/outages.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { finishBatch, startBatch } from '../batches/batches.ts';
import { ticketBatches, type BatchAction, type BatchRow } from '../batches/tables.ts';
import { findChannel } from '../channels/queries.ts';
import { reasonForMany } from '../closing-reasons/reasons.ts';
import { announceList } from '../lists.ts';
import { outages, type OutageRow } from './tables.ts';

type Supervisor = Author & { userId: number };

export async function createOutage(
  tx: Tx,
  author: Supervisor,
  { title, message, whatsappId, queueId }: NewOutage,
): Promise<OutageRow> {
  if (whatsappId) await findChannel(tx, author.tenantId, whatsappId);
  if (queueId) await findQueue(tx, author.tenantId, queueId);
  const outage = await tx.insert(outages, {
    tenant_id: author.tenantId,
    user_id: author.userId,
    title,
    message,
    channel_id: whatsappId,
    queue_id: queueId,
    created_at: tx.now,
  });
  await audit(tx, author, 'outage.posted', outage.id);
  announceList(tx, author.tenantId, 'outages');
  return outage;
}

export async function changeOutage(
  tx: Tx,
  author: Author,
  id: number,
  changes: Partial<Pick<OutageRow, 'title' | 'message' | 'ended_at'>>,
): Promise<OutageRow> {
  const outage = await tx.lock(outages, sql`tenant_id = ${author.tenantId} and id = ${id}`);
  if (!outage) throw new Refusal('ERR_NO_OUTAGE_FOUND');
  if (outage.ended_at !== null) throw new Refusal('ERR_OUTAGE_ENDED');
  await audit(tx, author, changes.ended_at ? 'outage.ended' : 'outage.changed', id);
  announceList(tx, author.tenantId, 'outages');
  return tx.update(outages, outage, changes);
}

/** Newer news takes the place of any that is still going out. */
async function reachAll(
  tx: Tx,
  { userId }: Supervisor,
  { id, tenant_id }: OutageRow,
  action: BatchAction | null,
): Promise<BatchRow | null> {
  const earlier = await tx.lock(ticketBatches, sql`outage_id = ${id} and finished_at is null`);
  if (earlier) await finishBatch(tx, earlier);
  const gathered = sql`t.outage_id = ${id} and t.status <> 'closed'`;
  return action && startBatch(tx, { tenant_id, user_id: userId, outage_id: id }, action, gathered);
}

export const announceOutage = async (tx: Tx, author: Supervisor, id: number, message: string) =>
  reachAll(tx, author, await changeOutage(tx, author, id, { message }), {
    type: 'message',
    message,
  });

export async function endOutage(
  tx: Tx,
  author: Supervisor,
  id: number,
  {
    message,
    resolve,
    closingReasonId,
  }: { message: string; resolve: boolean; closingReasonId?: number },
): Promise<BatchRow | null> {
  const outage = await changeOutage(tx, author, id, { ended_at: tx.now });
  const reasonId =
    resolve || closingReasonId ? await reasonForMany(tx, author.tenantId, closingReasonId) : null;
  return reachAll(
    tx,
    author,
    outage,
    resolve ? { type: 'close', reasonId, message } : message ? { type: 'message', message } : null,
  );
}
