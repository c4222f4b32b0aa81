import { SECOND } from '../clock.ts';
import { sql } from '../db/sql.ts';
import type { Platform } from '../platform.ts';
import { Poller, type Service } from '../poller.ts';
import { jobSignal, type Worker } from './job.ts';
import { Lane } from './lane.ts';
import type { JobQueue } from './queue.ts';
import { jobSchedules } from './tables.ts';

/** Works every kind of job, keeps their claims alive, and enqueues the sweeps that are due. */
export function jobRunner(
  { db, clock, log, signals }: Platform,
  queue: JobQueue,
  workers: readonly Worker[],
  lease: number,
): Service {
  const lanes = workers.map((worker) => {
    const lane = new Lane(db, queue, worker, log);
    signals.on(jobSignal(worker.job.name), () => lane.wake());
    return lane;
  });

  const watch = new Poller(log.child({ part: 'due jobs' }), SECOND, async () => {
    const due = await queue.due();
    for (const lane of lanes) lane.wakeIfNeeded(due);
  });

  const heartbeat = new Poller(log.child({ part: 'job leases' }), lease / 4, async () => {
    await Promise.all(lanes.map((lane) => lane.renew()));
  });

  let starting = true;
  const schedules = new Poller(log.child({ part: 'schedules' }), SECOND, async () => {
    const rows = await db.acrossTenants(jobSchedules);
    for (const { job, every } of workers) {
      const next = rows.find((row) => row.name === job.name)?.next_run_at ?? 0;
      if (every === undefined || (!starting && next > clock.now())) continue;
      await db.write(async (tx) => {
        // Whichever process moves the date on is the one that enqueues.
        const moved = await tx.run(sql`
          insert into job_schedules (name, next_run_at) values (${job.name}, ${tx.now + every})
          on conflict (name) do update set next_run_at = excluded.next_run_at
          where job_schedules.next_run_at = ${next}`);
        if (moved) tx.enqueue(job, null);
      });
    }
    starting = false;
  });

  return {
    start() {
      for (const part of [...lanes, watch, heartbeat, schedules]) part.start();
    },
    async stop() {
      await Promise.all([schedules.stop(), watch.stop()]);
      await Promise.all(lanes.map((lane) => lane.stop())).finally(() => heartbeat.stop());
    },
  };
}
