import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { Poller, type Service } from '../../platform/poller.ts';
import { ChannelDown, SendFailure, type ChannelClient } from '../../providers/messaging/port.ts';
import type { ChannelKeeper } from '../channels/keeper.ts';
import type { RunningChannel } from '../channels/running-channel.ts';
import type { Desk } from '../desk.ts';
import { interrupted, settleAttempt, startAttempt, type Result } from './attempts.ts';
import { isCleared } from './clearance.ts';
import { runErrand } from './errands.ts';
import { BULK, BULK_PACE, nextErrands, OUTBOX_SIGNAL, type NextErrand } from './outbox.ts';
import type { OutboxRow } from './tables.ts';

const CALLS_PER_CHANNEL = 8;
const TRIES_TO_SETTLE = 30;
const SHUTDOWN_GRACE = 20 * SECOND;

/**
 * Empties the outbox of the channels that this process runs. Only a channel's lease holder sends,
 * so an attempt that it is not making itself was abandoned, and it need not wait to know that.
 */
export class Courier implements Service {
  private readonly calls = new Map<number, { channelId: number; done: Promise<void> }>();
  private readonly lastBulkAt = new WeakMap<RunningChannel, number>();
  private readonly poller: Poller;
  private gaveUp = false;

  constructor(
    private readonly desk: Desk,
    private readonly keeper: ChannelKeeper,
  ) {
    this.poller = new Poller(desk.log.child({ part: 'outbox' }), SECOND, () => this.look());
    desk.signals.on(OUTBOX_SIGNAL, this.poller.wake);
  }

  start(): void {
    this.poller.start();
  }

  /** Calls under way get time to finish. One that does not becomes unconfirmed at the next start. */
  async stop(): Promise<void> {
    await this.poller.stop();
    const finished = Promise.all([...this.calls.values()].map(({ done }) => done));
    await Promise.race([finished, pause(SHUTDOWN_GRACE, undefined, { ref: false })]);
    this.gaveUp = true;
  }

  private async look(): Promise<void> {
    const { db, clock } = this.desk;
    if (this.keeper.running.size === 0) return;
    const ours = new Set(this.calls.keys());
    for (const row of await db.all<OutboxRow>(
      sql`select * from outbox where started_by is not null`,
    )) {
      const running = this.keeper.running.get(row.channel_id);
      if (running && !ours.has(row.id)) await this.settle(running, row, interrupted());
    }
    const due = await db.all<{ channel_id: number }>(
      sql`select distinct channel_id from outbox where started_by is null and due_at <= ${clock.now()}`,
    );
    for (const { channel_id } of due) {
      const running = this.keeper.running.get(channel_id);
      if (running?.client) await this.dispatch(running, running.client);
    }
  }

  private async dispatch(running: RunningChannel, client: ChannelClient): Promise<void> {
    const { db, clock } = this.desk;
    const channelId = running.channel.id;
    const busy = [...this.calls.values()].filter((call) => call.channelId === channelId).length;
    const next =
      busy < CALLS_PER_CHANNEL
        ? await nextErrands(db, channelId, clock.now(), CALLS_PER_CHANNEL - busy)
        : [];
    // A retry can fall due while the call that failed is still being wound up.
    const ready = this.paced(
      running,
      next.filter(({ id }) => !this.calls.has(id)),
    );
    if (ready.length === 0) return;

    const started = await db.write(async (tx) => {
      const rows: (OutboxRow | undefined)[] = [];
      for (const row of ready)
        if (await isCleared(tx, row)) rows.push(await startAttempt(tx, row, this.keeper.holder));
      return rows.filter((row) => row !== undefined);
    });
    if (started.some(({ priority }) => priority === BULK))
      this.lastBulkAt.set(running, clock.now());
    for (const row of started)
      this.calls.set(row.id, { channelId, done: this.call(running, client, row) });
  }

  /** Bulk is queued at a safe pace, but piles up while a phone is offline, and must not then go all at once. */
  private paced(running: RunningChannel, rows: NextErrand[]): NextErrand[] {
    const { clock, providers } = this.desk;
    const bulk = rows.find(({ priority }) => priority === BULK);
    if (!bulk || !providers[running.channel.type].pairs) return rows;
    const isDue = clock.now() - (this.lastBulkAt.get(running) ?? 0) >= BULK_PACE.paired;
    return rows.filter((row) => row.priority !== BULK || (isDue && row === bulk));
  }

  private async call(
    running: RunningChannel,
    client: ChannelClient,
    row: OutboxRow,
  ): Promise<void> {
    const result = await runErrand(this.desk, client, row);
    const { reason, detail } = result instanceof SendFailure ? result.failure : {};
    if (reason === 'credentials' || reason === 'restricted')
      running.fail(new ChannelDown(reason, detail));
    // The outcome is known only here, so it is worth waiting out a short database outage.
    for (let tries = 0; tries < TRIES_TO_SETTLE && !this.gaveUp; tries++) {
      try {
        await this.settle(running, row, result);
        break;
      } catch (error) {
        this.desk.log.error(
          { error, messageId: row.message_id },
          'the outcome of a send was not saved',
        );
        await pause(SECOND);
      }
    }
    this.calls.delete(row.id);
    this.poller.wake();
  }

  private settle({ channel }: RunningChannel, row: OutboxRow, result: Result): Promise<void> {
    const { db, providers } = this.desk;
    return db.write((tx) =>
      settleAttempt(tx, row, result, providers[channel.type].sendIsRepeatable),
    );
  }
}
