import { isDatabaseOutage } from '../outage.ts';
import type { Connection, Finish, Work } from './driver.ts';

const LARGEST_GROUP = 64;

interface Waiting<T> {
  work: Work<T>;
  resolve(result: T): void;
  reject(error: unknown): void;
}

/**
 * SQLite's one writer. Actions that arrive while a commit is under way share the next one, each
 * behind its own savepoint, and all are answered only once it is on disk.
 */
export class GroupCommit<T> {
  private readonly waiting: Waiting<T>[] = [];
  private draining: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly finish: Finish<T>,
  ) {}

  write(work: Work<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ work, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      let group: Waiting<T>[] | undefined;
      try {
        // A plain `begin` takes the lock late, and then fails instead of waiting for another process.
        await this.exec('begin immediate');
        group = this.waiting.splice(0, LARGEST_GROUP);
        for (const answer of await this.commit(group)) answer();
      } catch (error) {
        // After a full disk SQLite has rolled back by itself, and this one fails.
        await this.exec('rollback').catch(() => {});
        for (const waiting of group ?? this.waiting.splice(0)) waiting.reject(error);
      }
    }
    this.draining = undefined;
  }

  private async commit(group: Waiting<T>[]): Promise<(() => void)[]> {
    const results: T[] = [];
    const answers: (() => void)[] = [];
    for (const waiting of group) {
      // The commit releases every savepoint, and a rollback goes to the latest of this name.
      if (group.length > 1) await this.exec('savepoint action');
      try {
        const result = await waiting.work(this.connection);
        results.push(result);
        answers.push(() => waiting.resolve(result));
      } catch (error) {
        // After an outage SQLite may have rolled back everything, savepoints included.
        if (group.length === 1 || isDatabaseOutage(error)) throw error;
        await this.exec('rollback to action');
        answers.push(() => waiting.reject(error));
      }
    }
    await this.finish(this.connection, results);
    await this.exec('commit');
    return answers;
  }

  private exec(text: string) {
    return this.connection.run(text, []);
  }
}
