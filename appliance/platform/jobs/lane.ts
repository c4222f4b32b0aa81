import { backOff, MINUTE } from '../clock.ts';
import type { Database } from '../db/database.ts';
import { toJson } from '../db/json.ts';
import type { Tx } from '../db/transaction.ts';
import { describeError, type Log } from '../log.ts';
import { Poller, type Service } from '../poller.ts';
import type { Worker } from './job.ts';
import type { ClaimedJob, JobQueue } from './queue.ts';
import { failedJobs } from './tables.ts';

interface Finished extends ClaimedJob {
  error?: string;
}

/** Works one kind of job. Each runs by itself, but they are claimed and completed in batches. */
export class Lane implements Service {
  private readonly held = new Map<string, Promise<void>>();
  private readonly finished: Finished[] = [];
  private readonly shutdown = new AbortController();
  private readonly poller: Poller;
  private readonly log: Log;

  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly worker: Worker,
    log: Log,
  ) {
    this.log = log.child({ job: worker.job.name });
    this.poller = new Poller(this.log, MINUTE, async () => {
      await this.settle();
      await this.claim();
    });
  }

  start(): void {
    this.poller.start();
  }

  wake(): void {
    this.poller.wake();
  }

  /** Signals can be lost, and a commit can fail, so the runner calls this each second. */
  wakeIfNeeded(due: readonly string[]): void {
    if (this.finished.length > 0 || due.includes(this.worker.job.name)) this.wake();
  }

  async renew(): Promise<void> {
    if (this.held.size > 0) await this.queue.renew(this.worker.job.name, [...this.held.keys()]);
  }

  async stop(): Promise<void> {
    await this.poller.stop();
    this.shutdown.abort();
    await Promise.all(this.held.values());
    await this.settle();
  }

  private async claim(): Promise<void> {
    const { name, concurrency } = this.worker.job;
    const free = concurrency - this.held.size;
    if (free <= 0) return;
    for (const job of await this.queue.claim(name, free)) {
      if (!this.held.has(job.id)) this.held.set(job.id, this.run(job));
    }
  }

  private async run(job: ClaimedJob): Promise<void> {
    try {
      if (job.attempt > this.worker.job.attempts)
        throw new Error('The process stopped while running it');
      await this.worker.run(job.payload, this.shutdown.signal);
      this.finished.push(job);
    } catch (error) {
      this.log.warn({ error, attempt: job.attempt }, 'job attempt failed');
      this.finished.push({ ...job, error: describeError(error) });
    }
    this.wake();
  }

  /** A retry is written in the commit that completes the failed attempt, so neither is lost. */
  private async settle(): Promise<void> {
    const batch = [...this.finished];
    if (batch.length === 0) return;
    await this.db.write(async (tx) => {
      await this.queue.complete(
        tx,
        this.worker.job.name,
        batch.map((job) => job.id),
      );
      for (const job of batch)
        if (job.error !== undefined) await this.retryOrGiveUp(tx, job, job.error);
    });
    for (const job of this.finished.splice(0, batch.length)) this.held.delete(job.id);
  }

  private async retryOrGiveUp(
    tx: Tx,
    { payload, attempt }: ClaimedJob,
    error: string,
  ): Promise<void> {
    const { job } = this.worker;
    if (this.shutdown.signal.aborted) return tx.enqueue(job, payload, { attempt });
    if (attempt < job.attempts) {
      const delay = backOff(attempt, job.backOff.first, job.backOff.longest);
      return tx.enqueue(job, payload, { attempt: attempt + 1, delay });
    }
    this.log.error({ attempt }, 'job failed for good');
    await tx.insert(failedJobs, {
      name: job.name,
      payload: toJson(payload),
      attempts: attempt,
      error,
      failed_at: tx.now,
    });
    await this.worker.giveUp?.(tx, payload);
  }
}
