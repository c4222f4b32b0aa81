import { Refusal } from '../../contract/errors.ts';
import {
  QueueRouting,
  type NewQueue,
  type Queue,
  type QueueChanges,
  type QueueLabel,
} from '../../contract/queues.ts';
import type { Distribution } from '../../contract/settings.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import { unlessTaken, type Hook, type Tx } from '../../platform/db/transaction.ts';
import { changeAccess } from '../access/changes.ts';
import { audit, changedFields, type Author } from '../audit/audit.ts';
import { byName } from '../names.ts';
import { userQueues } from '../users/tables.ts';

export interface QueueRow {
  id: number;
  tenant_id: number;
  name: string;
  color: string;
  is_active: boolean;
  distribution: Distribution | null;
  routing: Json<Partial<QueueRouting>>;
  first_reply_minutes: number | null;
  resolution_minutes: number | null;
  /** The row stays, since messages and logs name the queues that a ticket went through. */
  deleted_at: number | null;
}

export const queues = defineTable<QueueRow>('queues', {
  tenant: 'tenant_id',
  retention: 'forever',
});

/** A handler lets go of the queue, or refuses. */
export const deletingQueue: Hook<QueueRow> = 'queue.deleting';

/** Runs after the new targets are stored. */
export const targetsChanged: Hook<QueueRow> = 'queue.targets-changed';

export const hasTargets = (queue: QueueRow) =>
  queue.first_reply_minutes !== null || queue.resolution_minutes !== null;

/** A handler refuses an integration that the company does not have. */
export const linkingIntegration: Hook<{ tenantId: number; id: number }> =
  'queue.linking-integration';

export const routingOf = ({ routing }: Pick<QueueRow, 'routing'>): QueueRouting => ({
  keywords: [],
  transferMessage: '',
  checkOnlineUsers: true,
  fallbackQueueId: null,
  noUsersMessage: '',
  integrationId: null,
  startIntegrationOnTransfer: false,
  ...fromJson(routing),
});

export const presentQueueLabel = ({ id, name, color }: QueueRow): QueueLabel => ({
  id,
  name,
  color,
});
export const presentQueue = (queue: QueueRow): Queue => ({
  ...presentQueueLabel(queue),
  isActive: queue.is_active,
  distribution: queue.distribution,
  ...routingOf(queue),
  firstReplyMinutes: queue.first_reply_minutes,
  resolutionMinutes: queue.resolution_minutes,
});

export const listQueues = async (db: Reader, tenantId: number) =>
  (await db.table(queues, tenantId).whereNull('deleted_at')).sort(byName);

export async function findQueue(db: Reader, tenantId: number, id: number): Promise<QueueRow> {
  const queue = await db.table(queues, tenantId).where({ id, deleted_at: null }).first();
  if (!queue) throw new Refusal('ERR_NO_QUEUE_FOUND');
  return queue;
}

/** With `share`, it only keeps the queue from being deleted meanwhile. */
export async function lockQueue(
  tx: Tx,
  tenantId: number,
  id: number,
  mode: 'change' | 'share',
): Promise<QueueRow> {
  const queue = await tx.lock(
    queues,
    sql`tenant_id = ${tenantId} and id = ${id} and deleted_at is null`,
    mode,
  );
  if (!queue) throw new Refusal('ERR_NO_QUEUE_FOUND');
  return queue;
}

const nameTaken = () => new Refusal('ERR_QUEUE_NAME_EXISTS', { field: 'name' });

async function checkedRouting(
  tx: Tx,
  tenantId: number,
  input: QueueChanges,
): Promise<Partial<QueueRouting>> {
  if (input.fallbackQueueId) await lockQueue(tx, tenantId, input.fallbackQueueId, 'share');
  if (input.integrationId) await tx.call(linkingIntegration, { tenantId, id: input.integrationId });
  return QueueRouting.partial().parse(input);
}

export async function createQueue(tx: Tx, author: Author, input: NewQueue): Promise<QueueRow> {
  const { name, color, isActive, distribution } = input;
  await changeAccess(tx, author.tenantId);
  const routing = toJson(await checkedRouting(tx, author.tenantId, input));
  const queue = await unlessTaken(
    tx.insert(queues, {
      tenant_id: author.tenantId,
      name,
      color,
      is_active: isActive,
      distribution,
      routing,
      first_reply_minutes: input.firstReplyMinutes ?? null,
      resolution_minutes: input.resolutionMinutes ?? null,
    }),
    nameTaken,
  );
  await audit(tx, author, 'queue.created', queue.id, { name });
  return queue;
}

export async function updateQueue(
  tx: Tx,
  author: Author,
  id: number,
  changes: QueueChanges,
): Promise<QueueRow> {
  await changeAccess(tx, author.tenantId);
  const queue = await lockQueue(tx, author.tenantId, id, 'change');
  const routing = {
    ...fromJson(queue.routing),
    ...(await checkedRouting(tx, author.tenantId, changes)),
  };
  const { name, isActive, distribution, firstReplyMinutes, resolutionMinutes } = changes;
  await audit(tx, author, 'queue.changed', id, {
    name,
    isActive,
    distribution,
    firstReplyMinutes,
    resolutionMinutes,
    fields: changedFields(presentQueue(queue), changes),
  });
  const changed = await unlessTaken(
    tx.update(queues, queue, {
      name,
      color: changes.color,
      is_active: isActive,
      distribution,
      routing: toJson(routing),
      first_reply_minutes: firstReplyMinutes,
      resolution_minutes: resolutionMinutes,
    }),
    nameTaken,
  );
  if (
    changed.first_reply_minutes !== queue.first_reply_minutes ||
    changed.resolution_minutes !== queue.resolution_minutes
  )
    await tx.call(targetsChanged, changed);
  return changed;
}

export async function deleteQueue(tx: Tx, author: Author, id: number): Promise<void> {
  await changeAccess(tx, author.tenantId);
  const queue = await lockQueue(tx, author.tenantId, id, 'change');
  await tx.call(deletingQueue, queue);
  await tx.table(userQueues, author.tenantId).where({ queue_id: id }).delete();
  await tx.update(queues, queue, { is_active: false, deleted_at: tx.now });
  for (const other of await listQueues(tx, author.tenantId)) {
    const routing = routingOf(other);
    if (routing.fallbackQueueId === id)
      await tx.update(queues, other, { routing: toJson({ ...routing, fallbackQueueId: null }) });
  }
  await audit(tx, author, 'queue.deleted', id, { name: queue.name });
}
