import type { Database } from '../db/database.ts';
import { fromJson, toJson } from '../db/json.ts';
import { sql } from '../db/sql.ts';
import type { JobQueue } from './queue.ts';
import { jobs, type JobRow } from './tables.ts';

/** Jobs in a table of the SQLite file. `lease` is in milliseconds. */
export function tableQueue(db: Database, lease: number): JobQueue {
  return {
    add: (tx, added) =>
      tx.insertAll(
        jobs,
        added.map(({ name, payload, attempt, delay }) => ({
          name,
          payload: toJson(payload),
          attempts: attempt - 1,
          run_at: Date.now() + delay,
        })),
      ),

    async claim(name, limit) {
      const due = sql`select id from jobs where name = ${name} and run_at <= ${Date.now()} order by run_at, id limit ${limit}`;
      // A lane looks again after each job, and that should not cost a write.
      if (!(await db.first(due))) return [];
      const rows = await db.write((tx) =>
        tx.all<JobRow>(sql`
          update jobs set run_at = ${Date.now() + lease}, attempts = attempts + 1
          where id in (${due}) returning *`),
      );
      return rows.map((row) => ({
        id: String(row.id),
        payload: fromJson(row.payload),
        attempt: row.attempts,
      }));
    },

    async due() {
      const rows = await db.all<{ name: string }>(
        sql`select distinct name from jobs where run_at <= ${Date.now()}`,
      );
      return rows.map(({ name }) => name);
    },

    async renew(_name, ids) {
      await db.write(async (tx) =>
        tx
          .acrossTenants(jobs)
          .whereIn('id', ids.map(Number))
          .update({ run_at: Date.now() + lease }),
      );
    },

    async complete(tx, _name, ids) {
      await tx.acrossTenants(jobs).whereIn('id', ids.map(Number)).delete();
    },

    waiting: () => db.count(sql`select count(*) as count from jobs where run_at <= ${Date.now()}`),

    close: async () => {},
  };
}
