import { planOf } from '../../accounts/plans/plans.ts';
import { MB } from '../../contract/limits.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';

/** Messages' files and calls' recordings, in bytes. What campaigns, follow-ups and flows send is one file on disk however many get it, so it is left out. */
export const storageUsedBy = (db: Reader, tenantId: number) =>
  db.count(sql`
    select cast(sum(size) as bigint) as count from (
      select sum(file_size) as size from messages
      where tenant_id = ${tenantId} and file_key is not null and coalesce(rule, '') not in ('campaign', 'follow-up', 'flow')
      union all
      select sum(recording_size) from calls where tenant_id = ${tenantId} and recording_file_key is not null
    ) sizes`);

/** Null without a quota. */
export async function storageOf(
  db: Reader,
  tenantId: number,
): Promise<{ used: number; quota: number } | null> {
  const megabytes = (await planOf(db, tenantId))?.storage_mb;
  return megabytes ? { used: await storageUsedBy(db, tenantId), quota: megabytes * MB } : null;
}
