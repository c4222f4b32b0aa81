import { planOf } from '../../accounts/plans/plans.ts';
import { MB } from '../../contract/limits.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';

/** In bytes. What campaigns, follow-ups and flows send is one file on disk however many get it, so it is left out. */
export const storageUsedBy = (db: Reader, tenantId: number) =>
  db.count(sql`
    select cast(sum(file_size) as bigint) as count from messages
    where tenant_id = ${tenantId} and file_key is not null and coalesce(rule, '') not in ('campaign', 'follow-up', 'flow')`);

/** Null without a quota. */
export async function storageOf(
  db: Reader,
  tenantId: number,
): Promise<{ used: number; quota: number } | null> {
  const megabytes = (await planOf(db, tenantId))?.storage_mb;
  return megabytes ? { used: await storageUsedBy(db, tenantId), quota: megabytes * MB } : null;
}
