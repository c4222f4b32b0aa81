import { PgBoss } from 'pg-boss';
import { SECOND } from '../clock.ts';
import { STURDY_POOL } from '../db/postgres-connection.ts';
import type { Tx } from '../db/transaction.ts';
import type { Log } from '../log.ts';
import type { JobQueue } from './queue.ts';

interface Envelope {
  payload: unknown;
  attempt: number;
}

interface BossOptions {
  url: string;
  log: Log;
  names: readonly string[];
  /** In milliseconds; pg-boss accepts no less than ten seconds. */
  lease: number;
}

/** Runs pg-boss's statement in our transaction, through our statement cache. */
const within = ({ connection }: Tx) => ({
  db: {
    async executeSql(text: string, values?: unknown[]) {
      if (!connection.runNumbered) throw new Error('pg-boss needs a PostgreSQL connection');
      return connection.runNumbered(text, values);
    },
  },
});

/**
 * Jobs in pg-boss. We fetch them ourselves: its own workers sleep between batches even with a
 * backlog, and make a whole batch wait for its slowest job.
 */
export async function bossQueue({ url, log, names, lease }: BossOptions): Promise<JobQueue> {
  const heartbeatSeconds = lease / SECOND;
  const lookSeconds = Math.ceil(heartbeatSeconds / 5);
  const boss = new PgBoss({
    ...STURDY_POOL,
    connectionString: url,
    application_name: 'balcao-jobs',
    max: 3,
    schedule: false,
    superviseIntervalSeconds: lookSeconds,
    monitorIntervalSeconds: lookSeconds,
  });
  boss.on('error', (error) => log.warn({ error }, 'job queue upkeep failed'));
  await boss.start();
  const existing = new Set((await boss.getQueues([...names])).map((queue) => queue.name));
  for (const name of names.filter((wanted) => !existing.has(wanted))) {
    // Its own retries only bring back abandoned claims; the runner gives up long before this limit.
    await boss.createQueue(name, { retryLimit: 100, retryDelay: 0, expireInSeconds: 12 * 3600 });
  }

  return {
    async add(tx, jobs) {
      for (const name of new Set(jobs.map((job) => job.name))) {
        const batch = jobs
          .filter((job) => job.name === name)
          .map(({ payload, attempt, delay }) => ({
            data: { payload, attempt } satisfies Envelope,
            heartbeatSeconds,
            ...(delay > 0 && { startAfter: new Date(Date.now() + delay) }),
          }));
        await boss.insert(name, batch, within(tx));
      }
    },

    async claim(name, limit) {
      const fetched = await boss.fetch<Envelope>(name, { batchSize: limit });
      return fetched.map(({ id, data, retryCount }) => ({
        id,
        payload: data.payload,
        attempt: data.attempt + retryCount,
      }));
    },

    async due() {
      const { rows } = await boss.getDb().executeSql(
        `select name from unnest($1::text[]) as kinds (name) where exists (
          select 1 from pgboss.job j where j.name = kinds.name and state < 'active' and not blocked and start_after <= now())`,
        [names],
      );
      return (rows as { name: string }[]).map(({ name }) => name);
    },

    async renew(name, ids) {
      await boss.touch(name, ids);
    },

    async complete(tx, name, ids) {
      await boss.deleteJob(name, ids, within(tx));
    },

    async waiting() {
      // Its own statistics are only as fresh as its last round of upkeep.
      const { rows } = await boss
        .getDb()
        .executeSql(
          "select count(*) from pgboss.job where state < 'active' and start_after <= now()",
        );
      return Number((rows as { count: string }[])[0]?.count);
    },

    close: () => boss.stop({ graceful: false }),
  };
}
