import { Refusal } from '../../contract/errors.ts';
import type { UserChanges } from '../../contract/users.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { userChannels, userQueues, type UserRow } from './tables.ts';

const differ = (a: number[], b: number[]) =>
  a.length !== b.length || a.some((id) => !b.includes(id));

/** Replaces each list that is given, and names those that changed. */
export async function setMemberships(
  tx: Tx,
  user: UserRow,
  lists: Pick<UserChanges, 'queueIds' | 'whatsappIds'>,
): Promise<string[]> {
  const changed: string[] = [];
  const member = { tenant_id: user.tenant_id, user_id: user.id };
  const among = (ids: number[]) => sql`tenant_id = ${user.tenant_id} and ${isIn(sql`id`, ids)}`;

  if (lists.queueIds) {
    const ids = [...new Set(lists.queueIds)];
    const found = await tx.count(
      sql`select count(*) as count from queues where deleted_at is null and ${among(ids)}`,
    );
    if (found < ids.length) throw new Refusal('ERR_NO_QUEUE_FOUND', { field: 'queueIds' });
    const theirs = () => tx.table(userQueues, user.tenant_id).where({ user_id: user.id });
    if (differ(ids, await theirs().pluck('queue_id'))) changed.push('queueIds');
    await theirs().delete();
    await tx.insertAll(
      userQueues,
      ids.map((id) => ({ ...member, queue_id: id })),
    );
  }

  if (lists.whatsappIds) {
    const ids = [...new Set(lists.whatsappIds)];
    const found = await tx.count(sql`select count(*) as count from channels where ${among(ids)}`);
    if (found < ids.length) throw new Refusal('ERR_NO_WAPP_FOUND', { field: 'whatsappIds' });
    const theirs = () => tx.table(userChannels, user.tenant_id).where({ user_id: user.id });
    if (differ(ids, await theirs().pluck('channel_id'))) changed.push('whatsappIds');
    await theirs().delete();
    await tx.insertAll(
      userChannels,
      ids.map((id) => ({ ...member, channel_id: id })),
    );
  }
  return changed;
}

/** An empty list means every channel, so a deleted one stays on a list that has no other. */
export async function forgetChannel(
  tx: Tx,
  { id, tenant_id }: { id: number; tenant_id: number },
): Promise<void> {
  await tx.run(sql`
    delete from user_channels where tenant_id = ${tenant_id} and channel_id = ${id}
      and user_id in (select user_id from user_channels where tenant_id = ${tenant_id} and channel_id <> ${id})`);
}
