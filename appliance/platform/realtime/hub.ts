import { setTimeout as pause } from 'node:timers/promises';
import type { EventBatch } from '../../contract/events.ts';
import { leftSignal, type Actor, type Authenticator } from '../actor.ts';
import { MINUTE, SECOND } from '../clock.ts';
import type { Feed } from '../events/feed.ts';
import { eventsAfter, eventsSignal, latestSeq } from '../events/store.ts';
import type { Platform } from '../platform.ts';
import { Poller } from '../poller.ts';

const BATCH = 200;
const LONGEST_REST = 50;

export interface Watcher {
  actor: Actor;
  /** Must not wait for the other side. */
  send(batch: EventBatch): void;
  close(): void;
}

/** Follows one company's events for the people watching it from this process. */
class Room {
  readonly watchers = new Set<Watcher>();
  readonly poller: Poller;
  private checkedAt: number;

  constructor(
    private readonly hub: Hub,
    private readonly tenantId: number,
    private cursor: number,
  ) {
    const { log, clock } = hub.platform;
    this.checkedAt = clock.now();
    this.poller = new Poller(log.child({ part: 'live events', tenantId }), SECOND, () =>
      this.deliver(),
    );
  }

  async recheck(watcher: Watcher): Promise<void> {
    const actor = await this.hub.authenticator.actorOf(watcher.actor.sessionId);
    if (actor && !actor.planExpired) {
      watcher.actor = actor;
      if (this.watchers.has(watcher)) void this.hub.authenticator.notePresence(actor, true);
      return;
    }
    this.watchers.delete(watcher);
    watcher.close();
  }

  private async deliver(): Promise<void> {
    const { platform, feed } = this.hub;
    const rows = await eventsAfter(platform.db, this.tenantId, this.cursor, BATCH);
    // Sessions and plans also end by the clock, with no event to say so.
    if (feed.changesAccess(rows) || platform.clock.now() - this.checkedAt > MINUTE) {
      await Promise.all([...this.watchers].map((watcher) => this.recheck(watcher)));
      this.checkedAt = platform.clock.now();
    }
    const last = rows.at(-1);
    if (!last) return;
    const eventsFor = await feed.load(this.tenantId, rows);
    this.cursor = last.seq;
    const started = performance.now();
    for (const watcher of this.watchers) {
      const events = eventsFor(watcher.actor);
      if (events.length > 0) watcher.send({ cursor: last.seq, events });
    }
    if (rows.length === BATCH) return this.poller.wake();
    // A write to a socket costs far more than an event in it, so a crowded room lets them gather.
    const rest = Math.min(3 * (performance.now() - started), LONGEST_REST);
    if (rest >= 1) await pause(rest);
  }
}

/** Hands stored events to connected users, each seeing only their own view of them. */
export class Hub {
  private readonly rooms = new Map<number, { room: Room; close(): Promise<void> }>();
  private readonly stopVouching = new WeakMap<Watcher, () => void>();

  constructor(
    readonly platform: Platform,
    readonly feed: Feed,
    readonly authenticator: Authenticator,
  ) {}

  /** Every event committed after this resolves will be sent. */
  async join(watcher: Watcher): Promise<void> {
    const { tenantId, userId } = watcher.actor;
    const cursor = await latestSeq(this.platform.db, tenantId);
    const { room } = this.rooms.get(tenantId) ?? this.open(tenantId, cursor);
    room.watchers.add(watcher);
    const vouch = () => void room.recheck(watcher).catch(() => {});
    this.stopVouching.set(watcher, this.platform.signals.on(leftSignal(userId), vouch));
    // Access may have changed between connecting and joining.
    await room.recheck(watcher);
  }

  async leave(watcher: Watcher): Promise<void> {
    this.stopVouching.get(watcher)?.();
    const open = this.rooms.get(watcher.actor.tenantId);
    open?.room.watchers.delete(watcher);
    const isLast = ![...(open?.room.watchers ?? [])].some(
      ({ actor }) => actor.userId === watcher.actor.userId,
    );
    if (isLast) void this.authenticator.notePresence(watcher.actor, false);
    if (open?.room.watchers.size === 0) await open.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.rooms.values()].map((open) => open.close()));
  }

  private open(tenantId: number, cursor: number) {
    const room = new Room(this, tenantId, cursor);
    const stopListening = this.platform.signals.on(eventsSignal(tenantId), room.poller.wake);
    const close = () => {
      this.rooms.delete(tenantId);
      stopListening();
      return room.poller.stop();
    };
    const open = { room, close };
    this.rooms.set(tenantId, open);
    room.poller.start();
    return open;
  }
}
