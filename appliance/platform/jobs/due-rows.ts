import { SECOND } from '../clock.ts';
import { isIn, sql, Sql } from '../db/sql.ts';
import type { Table } from '../db/tables.ts';
import type { Platform } from '../platform.ts';
import { Poller, type Service } from '../poller.ts';

const LEASE = 20 * SECOND;
const CLAIMED_TOGETHER = 50;

export interface DueRow {
  id: number;
  /** Rows that wait on the same outside service. */
  lane: string;
  /** Null while there is nothing to do. */
  due_at: number | null;
  claimed_until: number;
}

export interface DueWork<Row> {
  table: Table<Row>;
  /** How many of one lane run at once in one process. */
  perLane: number;
  /** It must move or clear `due_at`. After a crash it runs again, so it checks the row before it acts. */
  run(row: Row, signal: AbortSignal): Promise<void>;
}

/**
 * Works a table's rows as they fall due. Unlike a job queue it shares out its attention by lane, so
 * a service that hangs holds up only its own rows. Signal the table's name to wake it.
 */
export class DueRows<Row extends DueRow> implements Service {
  private readonly held = new Map<number, { lane: string; until: number; done: Promise<void> }>();
  private readonly poller: Poller;
  private readonly table: Sql;

  constructor(
    private readonly platform: Platform,
    private readonly work: DueWork<Row>,
  ) {
    this.table = new Sql(work.table.name);
    this.poller = new Poller(platform.log.child({ part: work.table.name }), SECOND, async () => {
      await this.renew();
      await this.claim();
    });
    platform.signals.on(work.table.name, this.poller.wake);
  }

  start(): void {
    this.poller.start();
  }

  async stop(): Promise<void> {
    await this.poller.stop();
    await Promise.all([...this.held.values()].map(({ done }) => done));
  }

  private async renew(): Promise<void> {
    const { db, clock } = this.platform;
    const until = clock.now() + LEASE;
    const lapsing = [...this.held].filter(([, claim]) => claim.until < until - LEASE / 2);
    if (lapsing.length === 0) return;
    const ids = isIn(
      sql`id`,
      lapsing.map(([id]) => id),
    );
    await db.write((tx) =>
      tx.run(
        sql`update ${this.table} set claimed_until = ${until} where ${ids} and claimed_until > 0`,
      ),
    );
    for (const [, claim] of lapsing) claim.until = until;
  }

  private async claim(): Promise<void> {
    const { db, clock } = this.platform;
    const now = clock.now();
    const busy = new Map<string, number>();
    const join = (lane: string) => busy.set(lane, (busy.get(lane) ?? 0) + 1);
    const isFull = (lane: string) => (busy.get(lane) ?? 0) >= this.work.perLane;
    for (const { lane } of this.held.values()) join(lane);

    const free = sql`due_at <= ${now} and claimed_until <= ${now}`;
    const due = await db.all<DueRow>(sql`
      select id, lane from ${this.table} where ${free} and not ${isIn(sql`lane`, [...busy.keys()].filter(isFull))}
      order by due_at, id limit ${CLAIMED_TOGETHER}`);
    const wanted = due.filter(({ id, lane }) => !this.held.has(id) && !isFull(lane) && join(lane));
    if (wanted.length === 0) return;

    const until = now + LEASE;
    const ids = isIn(
      sql`id`,
      wanted.map(({ id }) => id),
    );
    const claimed = await db.write((tx) =>
      tx.all<Row>(
        sql`update ${this.table} set claimed_until = ${until} where ${ids} and ${free} returning *`,
      ),
    );
    for (const row of claimed.sort((a, b) => a.id - b.id))
      this.held.set(row.id, { lane: row.lane, until, done: this.run(row) });
    if (due.length === CLAIMED_TOGETHER) this.poller.wake();
  }

  /** A row whose work throws keeps its claim, and so is tried again when that lapses. */
  private async run(row: Row): Promise<void> {
    const { db, log, stopping } = this.platform;
    try {
      await this.work.run(row, stopping);
      await db.write((tx) =>
        tx.run(sql`update ${this.table} set claimed_until = 0 where id = ${row.id}`),
      );
    } catch (error) {
      if (!stopping.aborted)
        log.error(
          { error, table: this.work.table.name, id: row.id },
          'due work failed and will be retried',
        );
    }
    this.held.delete(row.id);
    this.poller.wake();
  }
}
