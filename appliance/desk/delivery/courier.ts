import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { Poller, type Service } from '../../platform/poller.ts';
import { ChannelDown, SendFailure, type ChannelClient } from '../../providers/messaging/port.ts';
import type { ChannelKeeper } from '../channels/keeper.ts';
import { holdsLease } from '../channels/leases.ts';
import type { RunningChannel } from '../channels/running-channel.ts';
import type { Desk } from '../desk.ts';
import { interrupted, settleAttempt, startAttempt, type Result } from './attempts.ts';
import { isCleared } from './clearance.ts';
import { runErrand } from './errands.ts';
import {
  BULK,
  BULK_PACE,
  channelsWithErrands,
  nextErrands,
  OUTBOX_SIGNAL,
  type NextErrand,
} from './outbox.ts';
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
  /** The channels that are being looked at. Each goes at its own pace, so a backlog holds up no other. */
  private readonly rounds = new Map<number, { isWanted: boolean; done: Promise<void> }>();
  private readonly lastBulkAt = new WeakMap<RunningChannel, number>();
  private readonly poller: Poller;
  private gaveUp = false;

  constructor(
    private readonly desk: Desk,
    private readonly keeper: ChannelKeeper,
  ) {
    this.poller = new Poller(desk.log.child({ part: 'outbox' }), SECOND, () => this.look());
    desk.signals.on(OUTBOX_SIGNAL, this.poller.wake);
    keeper.isInUse = (id) => this.rounds.has(id) || this.callsOf(id) > 0;
  }

  start(): void {
    this.poller.start();
  }

  /** Calls under way get time to finish. One that does not becomes unconfirmed at the next start. */
  async stop(): Promise<void> {
    await this.poller.stop();
    await Promise.all([...this.rounds.values()].map(({ done }) => done));
    const finished = Promise.all([...this.calls.values()].map(({ done }) => done));
    await Promise.race([finished, pause(SHUTDOWN_GRACE, undefined, { ref: false })]);
    this.gaveUp = true;
  }

  private async look(): Promise<void> {
    const { db, clock } = this.desk;
    if (this.keeper.running.size === 0) return;
    const channels = await channelsWithErrands(db, this.keeper.holder, clock.now());
    for (const { id, started, due } of channels) {
      const [running, round] = [this.keeper.running.get(id), this.rounds.get(id)];
      if (round) round.isWanted = true;
      else if (running && (due || started > this.callsOf(id)))
        this.rounds.set(id, { isWanted: false, done: this.round(running, started) });
    }
  }

  private callsOf(channelId: number): number {
    return [...this.calls.values()].filter((call) => call.channelId === channelId).length;
  }

  private async round(running: RunningChannel, started: number): Promise<void> {
    const channelId = running.channel.id;
    const work = async () => {
      if (started > this.callsOf(channelId)) await this.settleAbandoned(running);
      if (running.client) await this.dispatch(running, running.client);
    };
    const isFine = await work().then(
      () => true,
      (error: unknown) =>
        this.desk.log.error({ error, channelId }, 'the outbox will be tried again'),
    );
    if (isFine && this.rounds.get(channelId)?.isWanted) this.poller.wake();
    this.rounds.delete(channelId);
  }

  private async settleAbandoned(running: RunningChannel): Promise<void> {
    const { id } = running.channel;
    const ours = new Set(this.calls.keys());
    // Had we lost the lease meanwhile, these would be the new owner's sends.
    const started = await this.desk.db.all<OutboxRow>(sql`
      select * from outbox where channel_id = ${id} and started_by is not null and ${holdsLease(this.keeper.holder, id)}`);
    for (const row of started)
      if (!ours.has(row.id)) await this.settle(running, row, interrupted());
  }

  private async dispatch(running: RunningChannel, client: ChannelClient): Promise<void> {
    const { db, clock } = this.desk;
    const channelId = running.channel.id;
    const busy = this.callsOf(channelId);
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
    const result = await runErrand(this.desk, client, row, () => this.keeper.holds(row.channel_id));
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
