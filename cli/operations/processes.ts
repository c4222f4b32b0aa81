import cluster, { type Worker } from 'node:cluster';
import { setTimeout as pause } from 'node:timers/promises';
import { SetupError, type loadConfig } from '../../appliance/operator.ts';

const LONGEST_REST = 15_000;

/** Only the very first process tells where it serves. */
export const speaksFirst = cluster.isPrimary || cluster.worker?.id === 1;

export const isOneOfSeveral = cluster.isWorker;

/**
 * Keeps several servers running on one port, until `stop`. pm2's own cluster mode would load its
 * code into each of them. Gives the exit code of a first server that could not start, or else 0.
 */
export async function keepProcesses(
  { processes, databaseUrl }: ReturnType<typeof loadConfig>,
  stop: Promise<void>,
): Promise<number> {
  if (!databaseUrl)
    throw new SetupError(
      'More than one process needs PostgreSQL. Run "balcao db move", or "balcao config unset processes"',
    );
  const stopping = new AbortController();
  const { signal } = stopping;
  void stop.then(() => {
    stopping.abort();
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
  });

  function launch() {
    // A connection handed to a process that has just died fails here, and its exit follows.
    const worker: Worker = cluster.fork().on('error', () => {});
    const ended = new Promise<number | null>((resolve) => worker.once('exit', resolve));
    const listening = new Promise<true>((resolve) => worker.once('listening', () => resolve(true)));
    return { ended, hasStarted: Promise.race([listening, ended.then(() => false)]) };
  }

  async function keep(running = launch()): Promise<void> {
    for (let rest = 0; ; running = launch()) {
      rest = (await running.hasStarted) ? 250 : Math.min(rest * 2 + 1000, LONGEST_REST);
      const code = await running.ended;
      if (signal.aborted) return;
      const msg = 'a process ended and will be replaced';
      process.stderr.write(`${JSON.stringify({ level: 'error', time: new Date(), code, msg })}\n`);
      if (await pause(rest, false, { signal }).catch(() => true)) return;
    }
  }

  // Alone at first, so that it migrates the database, and a bad setting is told only once.
  const first = launch();
  if (!(await first.hasStarted)) return signal.aborted ? 0 : ((await first.ended) ?? 1);
  const others = Array.from({ length: signal.aborted ? 0 : processes - 1 }, () => keep());
  await Promise.all([keep(first), ...others]);
  return 0;
}
