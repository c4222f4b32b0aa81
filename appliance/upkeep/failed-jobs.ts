import { audit, operatorIn } from '../accounts/audit/audit.ts';
import { isSetUp } from '../accounts/tenants/tenants.ts';
import { Refusal } from '../contract/errors.ts';
import { MAIN_TENANT_ID } from '../contract/tenants.ts';
import { iso } from '../platform/clock.ts';
import { fromJson } from '../platform/db/json.ts';
import { sql } from '../platform/db/sql.ts';
import { failedJobs, type FailedJobRow } from '../platform/jobs/tables.ts';
import type { Platform } from '../platform/platform.ts';

const MOST_LISTED = 200;
const ROWS_PER_COMMIT = 200;

/** The operator's work on jobs that failed for good. Their payloads may hold people's data, and are not shown. */
export const jobTools = ({ db }: Platform) => ({
  async list() {
    const rows = await db.acrossTenants(failedJobs).orderBy('id', 'desc').limit(MOST_LISTED);
    return rows.map(({ id, name, attempts, error, failed_at }) => ({
      id,
      name,
      attempts,
      error,
      failedAt: iso(failed_at),
    }));
  },

  /** One, or all that have failed until now. Gives how many were queued again. */
  async retry(id?: number): Promise<number> {
    const last = id ?? (await db.count(sql`select max(id) as count from failed_jobs`));
    const some = sql`select id from failed_jobs where id between ${id ?? 0} and ${last} limit ${ROWS_PER_COMMIT}`;
    let total = 0;
    for (let taken = ROWS_PER_COMMIT; taken === ROWS_PER_COMMIT; total += taken)
      taken = await db.write(async (tx) => {
        const rows = await tx.all<FailedJobRow>(
          sql`delete from failed_jobs where id in (${some}) returning *`,
        );
        for (const { name, payload } of rows) tx.enqueue({ name }, fromJson(payload));
        return rows.length;
      });
    if (id && total === 0)
      throw new Refusal('ERR_INVALID_INPUT', undefined, `no failed job has the id ${id}`);
    if (total > 0 && (await isSetUp(db)))
      await db.write((tx) =>
        audit(tx, operatorIn(MAIN_TENANT_ID), 'jobs.retried', null, { count: total }),
      );
    return total;
  },
});
