import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { byName } from '../../accounts/names.ts';
import { lockQueue } from '../../accounts/queues/queues.ts';
import { settingsOf } from '../../accounts/settings/settings.ts';
import type {
  ClosingReason,
  ClosingReasonChanges,
  NewClosingReason,
} from '../../contract/closing-reasons.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { defineTable } from '../../platform/db/tables.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { announceList } from '../lists.ts';

interface ReasonRow {
  id: number;
  tenant_id: number;
  name: string;
  color: string;
  queue_ids: Json<number[]>;
  is_active: boolean;
  /** The row stays, for the tickets that were closed with it. */
  deleted_at: number | null;
}

export const closingReasons = defineTable<ReasonRow>('closing_reasons', {
  tenant: 'tenant_id',
  retention: 'forever',
});

const present = ({ id, name, color, is_active, queue_ids }: ReasonRow): ClosingReason => ({
  id,
  name,
  color,
  isActive: is_active,
  queueIds: fromJson(queue_ids),
});

export const listReasons = async (db: Reader, tenantId: number) =>
  (await db.table(closingReasons, tenantId).whereNull('deleted_at')).sort(byName).map(present);

export async function findReason(db: Reader, tenantId: number, id: number): Promise<ClosingReason> {
  const row = await db.table(closingReasons, tenantId).where({ id, deleted_at: null }).first();
  if (!row) throw new Refusal('ERR_NO_CLOSING_REASON_FOUND');
  return present(row);
}

const serves = ({ isActive, queueIds }: ClosingReason, queueId: number | null) =>
  isActive && (queueIds.length === 0 || (queueId !== null && queueIds.includes(queueId)));

/** A reason is demanded only where there is one to give, or nobody could resolve that queue's tickets. */
export async function chosenReason(
  db: Reader,
  actor: Actor,
  queueId: number | null,
  id: number | null | undefined,
): Promise<number | null> {
  const field = { field: 'closingReasonId' };
  if (id && !serves(await findReason(db, actor.tenantId, id), queueId))
    throw new Refusal('ERR_CLOSING_REASON_UNFIT', field);
  if (
    !id &&
    actor.settings.requireClosingReason &&
    (await listReasons(db, actor.tenantId)).some((reason) => serves(reason, queueId))
  )
    throw new Refusal('ERR_CLOSING_REASON_REQUIRED', field);
  return id ?? null;
}

/** One reason stands for tickets of any queue. */
export async function reasonForMany(
  db: Reader,
  tenantId: number,
  id: number | undefined,
): Promise<number | null> {
  if (id) return (await findReason(db, tenantId, id)).id;
  if (
    (await settingsOf(db, tenantId)).requireClosingReason &&
    (await listReasons(db, tenantId)).some(({ isActive }) => isActive)
  )
    throw new Refusal('ERR_CLOSING_REASON_REQUIRED', { field: 'closingReasonId' });
  return null;
}

async function columnsOf(
  tx: Tx,
  { tenantId }: Author,
  { name, color, isActive, queueIds }: ClosingReasonChanges,
  known: number[] = [],
) {
  for (const id of queueIds ?? [])
    if (!known.includes(id)) await lockQueue(tx, tenantId, id, 'share');
  announceList(tx, tenantId, 'closingReasons');
  return {
    name,
    color,
    is_active: isActive,
    queue_ids: queueIds && toJson([...new Set(queueIds)]),
  };
}

const nameTaken = () => new Refusal('ERR_CLOSING_REASON_EXISTS', { field: 'name' });

export async function createReason(
  tx: Tx,
  author: Author,
  input: NewClosingReason,
): Promise<ClosingReason> {
  const row = { ...(await columnsOf(tx, author, input)), tenant_id: author.tenantId };
  const reason = await unlessTaken(tx.insert(closingReasons, row), nameTaken);
  await audit(tx, author, 'closing-reason.created', reason.id, { name: reason.name });
  return present(reason);
}

export async function updateReason(
  tx: Tx,
  author: Author,
  id: number,
  changes: ClosingReasonChanges,
): Promise<ClosingReason> {
  await changeAccess(tx, author.tenantId);
  const before = await findReason(tx, author.tenantId, id);
  await audit(tx, author, 'closing-reason.changed', id);
  return present(
    await unlessTaken(
      tx.update(closingReasons, before, await columnsOf(tx, author, changes, before.queueIds)),
      nameTaken,
    ),
  );
}

export async function deleteReason(tx: Tx, author: Author, id: number): Promise<void> {
  const reason = await findReason(tx, author.tenantId, id);
  await tx.update(closingReasons, reason, { deleted_at: tx.now });
  await audit(tx, author, 'closing-reason.deleted', id, { name: reason.name });
  announceList(tx, author.tenantId, 'closingReasons');
}
