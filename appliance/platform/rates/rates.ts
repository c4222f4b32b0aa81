import { MINUTE, SECOND } from '../clock.ts';
import type { Database } from '../db/database.ts';
import { joinSql, sql, type Sql } from '../db/sql.ts';
import { defineTable } from '../db/tables.ts';
import type { Log } from '../log.ts';
import { Poller, type Service } from '../poller.ts';
import type { Secrets } from '../secrets.ts';
import { tooOften, type Allowance, type RateLimit, type RefundableLimit } from './limit.ts';
import { Tally } from './tally.ts';

const SHARE_EVERY = SECOND / 2;
const CLEAR_EVERY = 10 * MINUTE;
const KEYS_PER_STATEMENT = 2000;

interface CountRow {
  /** A digest, since what is counted may be an email or an address. */
  key: string;
  spent: number;
  ends_at: number;
}

/** Used only with PostgreSQL. */
export const rateCounts = defineTable<CountRow>('rate_counts', {
  tenant: null,
  key: ['key'],
  // Retention goes by business time, so `Rates` clears these itself.
  retention: 'forever',
});

/** Adds to each key's count, or starts it again where its window is over. */
const adding = (rows: readonly CountRow[], now: number): Sql => sql`
  insert into rate_counts as r (key, spent, ends_at)
  values ${joinSql(
    rows.map(({ key, spent, ends_at }) => sql`(${key}, ${spent}, ${ends_at})`),
    ', ',
  )}
  on conflict (key) do update set
    spent = excluded.spent + case when r.ends_at > ${now} then r.spent else 0 end,
    ends_at = case when r.ends_at > ${now} then r.ends_at else excluded.ends_at end`;

/** Makes rate limits that hold across every process. With SQLite there is one, and memory is enough. */
export class Rates implements Service {
  private readonly tallies: Tally[] = [];
  private readonly poller: Poller;
  private clearedAt = 0;

  constructor(
    private readonly db: Database,
    private readonly secrets: Secrets,
    log: Log,
  ) {
    this.poller = new Poller(log.child({ part: 'rate limits' }), SHARE_EVERY, () => this.share());
  }

  start(): void {
    this.poller.start();
  }

  stop(): Promise<void> {
    return this.poller.stop();
  }

  /** For guesses and other rare things: each use is a write, and not one too many gets through. */
  exact(name: string, points: number, window: number): RefundableLimit {
    const allowance = { name, points, window };
    if (this.db.dialect === 'sqlite') return this.tally(allowance);
    return {
      spend: (key, cost = 1) => this.spendExactly(allowance, key, cost),
      refund: async (key) => {
        const refund = sql`update rate_counts set spent = spent - 1 where key = ${this.keyOf(name, key)} and spent > 0`;
        await this.db.write((tx) => tx.run(refund));
      },
    };
  }

  /** For every request: it never waits for the database, and so can be half a second behind other processes. */
  quick(name: string, points: number, window: number): RateLimit {
    return this.tally({ name, points, window });
  }

  private tally(allowance: Allowance): Tally {
    const tally = new Tally(allowance);
    this.tallies.push(tally);
    return tally;
  }

  private keyOf(name: string, key: string | number): string {
    return this.secrets.derive(`rate ${name}`, String(key));
  }

  private async spendExactly(
    { name, points, window }: Allowance,
    given: string | number,
    cost: number,
  ): Promise<void> {
    const [key, now] = [this.keyOf(name, given), Date.now()];
    const row = { key, spent: cost, ends_at: now + window };
    const ifRoom = sql`${adding([row], now)} where r.ends_at <= ${now} or r.spent + excluded.spent <= ${points}`;
    if (cost <= points && (await this.db.write((tx) => tx.run(ifRoom)))) return;
    const full = await this.db.first<CountRow>(sql`select * from rate_counts where key = ${key}`);
    throw tooOften((full ?? row).ends_at);
  }

  private async share(): Promise<void> {
    for (const tally of this.tallies) tally.forgetEnded();
    if (this.db.dialect === 'sqlite') return;
    for (const tally of this.tallies) await this.tell(tally);
    const now = Date.now();
    if (now - this.clearedAt < CLEAR_EVERY) return;
    await this.db.write((tx) => tx.run(sql`delete from rate_counts where ends_at <= ${now}`));
    this.clearedAt = now;
  }

  /** Adds what this process has counted, and learns what the others have. */
  private async tell({ allowance, counts, changed }: Tally): Promise<void> {
    const keys = [...changed].slice(0, KEYS_PER_STATEMENT);
    const told = keys
      .flatMap((key) => {
        const count = counts.get(key);
        if (!count) return [];
        const { unshared: spent, endsAt: ends_at } = count;
        return { own: key, count, key: this.keyOf(allowance.name, key), spent, ends_at };
      })
      // Every process locks the rows in the same order.
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    if (told.length === 0) return;
    const rows = await this.db.write((tx) =>
      tx.all<CountRow>(sql`${adding(told, Date.now())} returning *`),
    );
    const totals = new Map(rows.map((row) => [row.key, row]));
    for (const { own, count, key, spent } of told) {
      count.unshared -= spent;
      count.spent = (totals.get(key)?.spent ?? spent) + count.unshared;
      count.endsAt = totals.get(key)?.ends_at ?? count.endsAt;
      if (counts.get(own)?.unshared === 0) changed.delete(own);
    }
    if (keys.length === KEYS_PER_STATEMENT) this.poller.wake();
  }
}
