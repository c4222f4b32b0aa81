import { MINUTE, SECOND } from '../clock.ts';
import type { Kind, Tx } from '../db/transaction.ts';

export interface Job<Payload> extends Kind<Payload> {
  attempts: number;
  /** The waits between attempts double from `first` to `longest` milliseconds. */
  backOff: { first: number; longest: number };
  /** How many run at once in one process, which is also how many are claimed together. */
  concurrency: number;
}

export function defineJob<Payload>(
  name: string,
  options: Partial<Omit<Job<Payload>, 'name'>> = {},
): Job<Payload> {
  return {
    name,
    attempts: 8,
    backOff: { first: SECOND, longest: 10 * MINUTE },
    concurrency: 50,
    ...options,
  };
}

/** A job may run more than once, so `run` checks the rows before it acts. */
export interface Work<Payload> {
  /** `signal` aborts at shutdown, and the job then runs again later. */
  run(payload: Payload, signal: AbortSignal): Promise<void>;
  /** Runs in the transaction that records the job as failed for good. */
  giveUp?(tx: Tx, payload: Payload): Promise<void>;
}

export interface Worker extends Work<unknown> {
  job: Job<unknown>;
  /** For a sweep: enqueued at each start, and then this many milliseconds apart. */
  every?: number;
  /** Left to other processes, whose hosts have what it needs. */
  isElsewhere?: boolean;
}

export const worker = <Payload>(job: Job<Payload>, work: Work<Payload>): Worker => ({
  job,
  ...work,
});

/** Work that recurs. However many processes serve, one of them does each round. */
export const sweep = (
  name: string,
  every: number,
  run: (signal: AbortSignal) => Promise<void>,
): Worker => ({
  job: defineJob(name, { attempts: 3, concurrency: 1 }),
  every,
  run: (_payload, signal) => run(signal),
});

export const jobSignal = (name: string) => `job:${name}`;
