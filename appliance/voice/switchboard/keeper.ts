import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WebSocketServer } from 'ws';
import { phoneLimits } from '../../contract/phone-frames.ts';
import { isFree, LEASE, newHolderName } from '../../desk/channels/leases.ts';
import type { Authenticator } from '../../platform/actor.ts';
import { SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { sharedNow } from '../../platform/db/time.ts';
import { listenForPeers, passToPeer, type PeerListener } from '../../platform/peers.ts';
import type { Platform } from '../../platform/platform.ts';
import { Poller, type Service } from '../../platform/poller.ts';
import type { VoiceProviders } from '../../providers/voice/port.ts';
import { UNFINISHED } from '../calls/leftovers.ts';
import { LINES_SIGNAL } from '../lines/actions.ts';
import type { SwitchboardLease } from '../tables.ts';
import type { Switchboard } from './switchboard.ts';

type Sighting = { [Column in keyof SwitchboardLease]: SwitchboardLease[Column] | null } & {
  now: number;
  needs: number;
};

/**
 * drachtio shares its requests among all who connect, and a call must meet its phones, so one process
 * runs the switchboard. This takes the lease while voice is in use, or passes sockets on to its holder.
 */
export class SwitchboardKeeper implements Service {
  private readonly holder = newHolderName();
  private readonly poller: Poller;
  private running: { board: Switchboard; sockets: WebSocketServer } | undefined;
  /** For sockets that reach another process. */
  private listener: PeerListener | undefined;
  private elsewhere: string | null = null;
  private readonly passed = new Set<Duplex>();
  private retiring: Promise<unknown> = Promise.resolve();
  private renewedAt = 0;
  private deadline: NodeJS.Timeout | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly providers: VoiceProviders,
    private readonly authenticator: Authenticator,
  ) {
    this.poller = new Poller(platform.log.child({ part: 'voice' }), 2 * SECOND, () => this.look());
    platform.signals.on(LINES_SIGNAL, this.poller.wake);
  }

  start(): void {
    this.poller.start();
  }

  async stop(): Promise<void> {
    await this.poller.stop();
    for (const socket of this.passed) socket.destroy();
    await this.retire();
    if (!this.listener) return;
    this.listener.close();
    await this.platform.db.write((tx) =>
      tx.run(sql`delete from switchboard_lease where holder = ${this.holder}`),
    );
  }

  /** A browser's request for its phone's socket. */
  readonly upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer, waits = 0): void => {
    // A browser may hear of a company's first line a moment before the switchboard has started.
    if (!this.running && !this.elsewhere && waits < 30) {
      if (waits === 0) socket.on('error', () => {});
      this.poller.wake();
      return void setTimeout(this.upgrade, 100, request, socket, head, waits + 1);
    }
    if (this.running || !this.elsewhere) return this.take(request, socket, head);
    this.passed.add(socket.once('close', () => this.passed.delete(socket)));
    passToPeer(this.elsewhere, request, socket, head);
  };

  private readonly take = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    const { running } = this;
    if (running)
      running.sockets.handleUpgrade(request, socket, head, (opened) => running.board.admit(opened));
    else
      socket
        .on('error', () => {})
        .end('HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n');
  };

  private async look(): Promise<void> {
    const { db } = this.platform;
    const seen = await db.first<Sighting>(sql`
      select l.holder, l.address, l.expires_at, cast(${sharedNow(db)} as bigint) as now,
        case when exists (select 1 from call_lines where is_active)
          or exists (select 1 from phone_settings where pbx is not null)
          or exists (select 1 from calls where ${UNFINISHED}) then 1 else 0 end as needs
      from (select 1 as id) as one left join switchboard_lease l on l.id = one.id`);
    if (!seen) return;
    const isOurs = seen.holder === this.holder;
    this.elsewhere = isOurs || isFree(seen, seen.now) ? null : seen.address;
    // Once running it stays, so that the last line's end is seen to as well.
    const wants = isOurs || (this.elsewhere === null && seen.needs > 0);
    if (!isOurs) await this.retire();
    if (wants && (await this.renew(seen))) await this.run();
  }

  private async renew({ holder, expires_at }: Sighting): Promise<boolean> {
    const now = Date.now();
    if (this.running && now - this.renewedAt < LEASE / 4) return true;
    this.listener ??= await listenForPeers(this.platform.config.voice.peerHost, this.take);
    const { address } = this.listener;
    const taken = await this.platform.db.write((tx) =>
      tx.run(sql`
        insert into switchboard_lease (id, holder, address, expires_at)
        values (1, ${this.holder}, ${address}, ${sharedNow(tx)} + ${LEASE})
        on conflict (id) do update
        set holder = excluded.holder, address = excluded.address, expires_at = excluded.expires_at
        where switchboard_lease.holder = ${holder} and switchboard_lease.expires_at = ${expires_at}`),
    );
    if (taken === 0) return false;
    this.renewedAt = now;
    // Cut off from the database, we must let go before another process may take over.
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => void this.retire(), now + LEASE * 0.9 - Date.now());
    return true;
  }

  private async run(): Promise<void> {
    if (this.running) return;
    const [{ WebSocketServer }, { Switchboard }] = await Promise.all([
      import('ws'),
      import('./switchboard.ts'),
    ]);
    await this.retiring;
    if (Date.now() - this.renewedAt > LEASE / 2) return;
    this.running = {
      sockets: new WebSocketServer({ noServer: true, maxPayload: phoneLimits.frameBytes }),
      board: new Switchboard(this.platform, this.providers, this.authenticator),
    };
  }

  private retire(): Promise<unknown> {
    const { running } = this;
    clearTimeout(this.deadline);
    this.running = undefined;
    if (running)
      this.retiring = running.board
        .stop()
        .catch((error: unknown) =>
          this.platform.log.error({ error }, 'the switchboard did not stop cleanly'),
        )
        .then(() => running.sockets.clients.forEach((socket) => socket.terminate()));
    return this.retiring;
  }
}
