import type { Desk } from '../../desk/desk.ts';
import { SECOND } from '../../platform/clock.ts';
import { joinSql, sql, Sql } from '../../platform/db/sql.ts';
import { Poller, type Service } from '../../platform/poller.ts';
import { OUTREACH_SIGNAL } from './budget.ts';
import { holdOf, lineOf } from './line.ts';
import type { Sender } from './sender.ts';
import { isUnderWay } from './turns.ts';

const REST_AFTER_ERROR = 10 * SECOND;

/**
 * Gives each channel's senders their turns. Every process runs one, and the budget's row settles
 * which of them takes a turn. Channels are worked apart, so a slow one holds up no other.
 */
export class Dispatcher implements Service {
  private readonly busy = new Map<number, { done: Promise<void>; isWanted: boolean }>();
  private readonly restingUntil = new Map<number, number>();
  private readonly poller: Poller;

  constructor(
    private readonly desk: Desk,
    private readonly senders: readonly Sender[],
  ) {
    this.poller = new Poller(desk.log.child({ part: 'outreach' }), SECOND, () => this.look());
    desk.signals.on(OUTREACH_SIGNAL, this.poller.wake);
  }

  start(): void {
    this.poller.start();
  }

  async stop(): Promise<void> {
    await this.poller.stop();
    await Promise.all([...this.busy.values()].map(({ done }) => done));
  }

  private async look(): Promise<void> {
    const now = this.desk.clock.now();
    const selects = this.senders.map(
      (sender, place) =>
        sql`select channel_id, ${new Sql(String(place))} as place from (${sender.dueChannels(now)}) as due`,
    );
    const due = await this.desk.db.all<{ channel_id: number; place: number }>(
      joinSql(selects, ' union '),
    );
    for (const id of new Set(due.map(({ channel_id }) => channel_id))) {
      const running = this.busy.get(id);
      const senders = this.senders.filter((_, place) =>
        due.some((row) => row.channel_id === id && row.place === place),
      );
      if (running) running.isWanted = true;
      else if ((this.restingUntil.get(id) ?? 0) <= now)
        this.busy.set(id, { done: this.work(id, senders), isWanted: false });
    }
  }

  private async work(channelId: number, senders: Sender[]): Promise<void> {
    const { log, clock } = this.desk;
    let hasMore = false;
    try {
      hasMore = await this.round(channelId, senders);
    } catch (error) {
      log.error({ error, channelId }, 'a campaign or follow-up turn failed and will be retried');
      this.restingUntil.set(channelId, clock.now() + REST_AFTER_ERROR);
    }
    if (hasMore || this.busy.get(channelId)?.isWanted) this.poller.wake();
    this.busy.delete(channelId);
  }

  private async round(channelId: number, senders: Sender[]): Promise<boolean> {
    const { db, providers, clock } = this.desk;
    const line = await lineOf(db, providers, channelId);
    for (const sender of senders) await sender.tend?.(this.desk, line);
    if (await holdOf(db, line, clock.now())) return false;
    let hasMore = false;
    for (const sender of senders)
      if (!(await isUnderWay(db, line, sender)) && (await sender.next(this.desk, line)))
        hasMore = true;
    return hasMore;
  }
}
