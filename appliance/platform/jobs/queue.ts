import type { Effects, Tx } from '../db/transaction.ts';

export interface ClaimedJob {
  id: string;
  payload: unknown;
  /** From 1. A claim that was abandoned counts as an attempt. */
  attempt: number;
}

/** Where jobs wait. Retries, schedules and failures are the runner's, and the same on any queue. */
export interface JobQueue {
  add(tx: Tx, jobs: Effects['jobs']): Promise<void>;
  /** A claim that is neither renewed nor completed runs out, and the job is offered again. */
  claim(name: string, limit: number): Promise<ClaimedJob[]>;
  /** The kinds that have a job due, so that an idle appliance asks once and not for each kind. */
  due(): Promise<string[]>;
  renew(name: string, ids: string[]): Promise<void>;
  complete(tx: Tx, name: string, ids: string[]): Promise<void>;
  /** How many are due and not yet taken. */
  waiting(): Promise<number>;
  close(): Promise<void>;
}
