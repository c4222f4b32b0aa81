import { SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { sharedNow } from '../../platform/db/time.ts';
import { Poller, type Service } from '../../platform/poller.ts';
import { liveProcesses } from '../../platform/processes.ts';
import { OUTBOX_SIGNAL } from '../delivery/outbox.ts';
import type { Desk } from '../desk.ts';
import { CHANNELS_SIGNAL } from './events.ts';
import {
  dropLease,
  dropLeases,
  isFree,
  LEASE,
  newHolderName,
  renewLease,
  renewLeases,
  takeLease,
  type Lease,
} from './leases.ts';
import { findChannel } from './queries.ts';
import { RunningChannel } from './running-channel.ts';
import type { ChannelRef, ChannelRow } from './tables.ts';

type Wanted = ChannelRef & Pick<ChannelRow, 'revision'> & Lease & { now: number };

/** Cut off from the database, we must let go before another process may take over. */
const SURE_FOR = LEASE * 0.9;
/** How long a free channel is left for a process that has less than its share. */
const COURTESY = 5 * SECOND;

/** Runs the channels whose leases this process holds, and takes its share of those that nobody does. */
export class ChannelKeeper implements Service {
  readonly holder = newHolderName();
  readonly running = new Map<number, RunningChannel>();
  /** Set by whoever sends on them. */
  isInUse: (channelId: number) => boolean = () => false;
  private readonly stopping = new Map<number, Promise<void>>();
  private readonly poller: Poller;
  /** The revision of each channel whose lease was ours at the last look. */
  private held = new Map<number, number>();
  private freeSince = new Map<number, number>();
  private renewedAt = -Infinity;
  private deadline: NodeJS.Timeout | undefined;

  constructor(private readonly desk: Desk) {
    this.poller = new Poller(desk.log.child({ part: 'channels' }), SECOND, () => this.look());
    desk.signals.on(CHANNELS_SIGNAL, this.poller.wake);
  }

  start(): void {
    this.poller.start();
  }

  async stop(): Promise<void> {
    await this.poller.stop();
    clearTimeout(this.deadline);
    this.retireAll();
    await Promise.all(this.stopping.values());
    await this.desk.db.write((tx) => dropLeases(tx, this.holder));
  }

  /** Asked at the last moment, since a process that was frozen wakes with its work half done. */
  holds(channelId: number): boolean {
    const isOurs = this.running.has(channelId) || this.held.has(channelId);
    return isOurs && performance.now() < this.renewedAt + SURE_FOR;
  }

  private async look(): Promise<void> {
    const { db } = this.desk;
    // A lease that is being handed over may still read as ours, and we would give up one too many.
    const isSettled = this.stopping.size === 0;
    const wanted = await db.all<Wanted>(sql`
      select c.id, c.tenant_id, c.revision, l.holder, l.expires_at, ${sharedNow(db)} as now
      from channels c left join channel_leases l on l.channel_id = c.id
      where c.status <> 'archived' and not c.is_demo and not c.is_unlinked`);

    const ours = wanted.filter(({ holder }) => holder === this.holder);
    this.held = new Map(ours.map(({ id, revision }) => [id, revision]));
    for (const [id, running] of this.running)
      if (this.held.get(id) !== running.channel.revision) this.retire(running);
    if (ours.length > 0) await this.renew();
    if (this.desk.stopping.aborted) return;
    for (const channel of ours) await this.take(channel);

    const free = wanted.filter((one) => one.holder !== this.holder && isFree(one, one.now));
    this.freeSince = new Map(free.map(({ id, now }) => [id, this.freeSince.get(id) ?? now]));
    let room = (await this.shareOf(wanted.length)) - ours.length;
    if (isSettled && room < 0 && free.length === 0) this.handOneOver();
    for (const channel of free) {
      const isUnwanted = channel.now - (this.freeSince.get(channel.id) ?? 0) >= COURTESY;
      if ((room > 0 || isUnwanted) && (await this.take(channel))) room--;
    }
  }

  private async shareOf(channels: number): Promise<number> {
    const { db, config } = this.desk;
    if (channels === 0 || db.dialect === 'sqlite') return channels;
    const servers = (await liveProcesses(db, 'server', 1.5)).length;
    if (servers >= config.processes) return Math.ceil(channels / servers);
    // This host's other processes are still starting: leave them theirs, and give up none.
    return Math.max(Math.ceil(channels / config.processes), this.held.size);
  }

  /** Only one that is connected and sending nothing, so that no pairing is cut and no send put in doubt. */
  private handOneOver(): void {
    const idle = [...this.running.values()].find(
      ({ channel, client }) => client && !this.isInUse(channel.id),
    );
    if (!idle || this.stopping.size > 0) return;
    this.retire(idle, () =>
      this.desk.db.write((tx) => {
        tx.signal(CHANNELS_SIGNAL);
        return dropLease(tx, this.holder, idle.channel.id);
      }),
    );
  }

  private async renew(): Promise<void> {
    const now = performance.now();
    if (now - this.renewedAt < LEASE / 4) return;
    await this.desk.db.write((tx) => renewLeases(tx, this.holder));
    // After a lapse another process may have any of them, so each must be taken anew.
    if (performance.now() >= this.renewedAt + SURE_FOR) this.retireAll();
    this.renewedAt = now;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.retireAll(), now + SURE_FOR - performance.now());
  }

  private async take(wanted: Wanted): Promise<boolean> {
    const { db, signals } = this.desk;
    // Two sockets with one session's keys would throw each other out.
    if (this.running.has(wanted.id) || this.stopping.has(wanted.id)) return false;
    await this.renew();
    const isOurs = await db.write(async (tx) =>
      wanted.holder === this.holder
        ? (await renewLease(tx, this.holder, wanted.id)) > 0
        : takeLease(tx, wanted, this.holder, wanted),
    );
    if (!isOurs) return false;
    const channel = await findChannel(db, wanted.tenant_id, wanted.id);
    if (channel.status === 'archived' || channel.is_unlinked) return false;
    this.running.set(
      channel.id,
      new RunningChannel(this.desk, channel, this.holder, () => signals.emit([OUTBOX_SIGNAL])),
    );
    return true;
  }

  /** Does not wait, so that a channel that is slow to stop holds up no other. */
  private retire(running: RunningChannel, afterwards?: () => Promise<unknown>): void {
    const { id } = running.channel;
    this.running.delete(id);
    this.stopping.set(
      id,
      running
        .stop()
        .then(afterwards)
        .then(
          () => {},
          (error: unknown) =>
            this.desk.log.warn({ error, channelId: id }, 'a channel was not let go'),
        )
        .finally(() => {
          this.stopping.delete(id);
          this.poller.wake();
        }),
    );
  }

  private retireAll(): void {
    this.held.clear();
    for (const running of this.running.values()) this.retire(running);
  }
}
