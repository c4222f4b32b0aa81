import { setTimeout as pause } from 'node:timers/promises';
import { backOff, MINUTE, SECOND } from '../../platform/clock.ts';
import { isUniqueViolation } from '../../platform/db/driver.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Log } from '../../platform/log.ts';
import {
  ChannelDown,
  type ChannelClient,
  type ChannelSession,
} from '../../providers/messaging/port.ts';
import type { Desk } from '../desk.ts';
import { receivePayloads } from '../inbound/receive.ts';
import { forgetProviderIds } from '../messages/provider-ids.ts';
import { refreshTemplates } from '../templates/templates.ts';
import { openReceiver } from './credentials.ts';
import { announceChannel } from './events.ts';
import { backUp, noteDown } from './health.ts';
import { holdsLease } from './leases.ts';
import { NO_OFFER } from './pairing.ts';
import { findChannel } from './queries.ts';
import { channels, type ChannelRow } from './tables.ts';
import { vaultOf } from './vault.ts';

/** Only an admin can mend these, and doing so restarts the channel. */
const NEEDS_AN_ADMIN = new Set(['credentials', 'restricted', 'secrets-unreadable']);

const LONGEST_TIMER = 2 ** 31 - 1;

/** Keeps one revision of a channel connected, in the process that holds its lease. */
export class RunningChannel {
  /** Set while it is connected. */
  client: ChannelClient | undefined;
  private readonly stopped = new AbortController();
  private connection = new AbortController();
  private failures = 0;
  private readonly log: Log;
  private readonly running: Promise<void>;

  constructor(
    private readonly desk: Desk,
    readonly channel: ChannelRow,
    private readonly holder: string,
    private readonly onConnected: () => void,
  ) {
    this.log = desk.log.child({ tenantId: channel.tenant_id, channelId: channel.id });
    this.running = this.keepConnected();
  }

  /** For when a send shows that the whole channel is down. What waits then stays waiting. */
  fail(down: ChannelDown): void {
    this.client = undefined;
    this.connection.abort(down);
  }

  async stop(): Promise<void> {
    const { client } = this;
    this.stopped.abort();
    const isUnlinked = client?.logOut && (await this.logOutIfAsked(client));
    this.fail(new ChannelDown('unreachable'));
    await this.running;
    if (client) await this.save({ down_since: this.desk.clock.now() }).catch(() => {});
    if (isUnlinked)
      await vaultOf(this.desk, this.channel)
        .clear()
        .catch((error: unknown) => this.log.error({ error }, 'the session was not erased'));
  }

  private async logOutIfAsked(client: ChannelClient): Promise<boolean> {
    const row = await this.desk.db
      .first<ChannelRow>(sql`select is_unlinked from channels where id = ${this.channel.id}`)
      .catch(() => null);
    if (!row?.is_unlinked) return false;
    await client
      .logOut?.()
      .catch((error: unknown) => this.log.warn({ error }, 'the phone was not told of the logout'));
    return true;
  }

  private async keepConnected(): Promise<void> {
    const { signal } = this.stopped;
    // A phone's link dies with the process that held it, and many take a while to come back.
    if (this.desk.providers[this.channel.type].pairs)
      await this.save({ ...NO_OFFER, status: 'connecting', problem: null }).catch(() => {});
    while (!signal.aborted) {
      this.connection = new AbortController();
      try {
        const client = await openReceiver(this.desk, this.channel, this.holder);
        this.connection.signal.throwIfAborted();
        await client.run(this.sessionFor(client), this.connection.signal);
        this.connection.signal.throwIfAborted();
        throw new ChannelDown('unreachable');
      } catch (error) {
        this.client = undefined;
        if (!signal.aborted)
          await pause(await this.reportDown(error), undefined, { signal }).catch(() => {});
      }
    }
  }

  /** Returns how long to wait before the next try. */
  private async reportDown(error: unknown): Promise<number> {
    const { problem, message, retryAfter } =
      error instanceof ChannelDown ? error : new ChannelDown('unreachable');
    this.log.warn({ error, problem }, 'channel is down');
    await this.save({
      ...NO_OFFER,
      status: 'disconnected',
      problem,
      problem_detail: message === problem ? null : message.slice(0, 400),
      retries: ++this.failures,
    }).catch((failure: unknown) => this.log.error({ error: failure }, 'channel status not saved'));
    if (retryAfter !== undefined) return Math.min(retryAfter, LONGEST_TIMER);
    if (NEEDS_AN_ADMIN.has(problem)) return 10 * MINUTE;
    return backOff(this.failures, SECOND, 30 * SECOND);
  }

  private sessionFor(client: ChannelClient): ChannelSession {
    const { signal } = this.connection;
    let pairingStartedAt: number | undefined;
    return {
      claimAccount: (account) => this.claimAccount(account),
      receive: (payloads) => receivePayloads(this.desk, this.channel, payloads),
      pairing: ({ qr, code }) => {
        pairingStartedAt ??= this.desk.clock.now();
        return this.save({
          status: 'pairing',
          problem: null,
          pairing_qr: qr,
          pairing_code: code ?? null,
          pairing_started_at: pairingStartedAt,
        });
      },
      connected: async () => {
        await this.save({
          ...NO_OFFER,
          status: 'connected',
          problem: null,
          retries: 0,
          pairing_started_at: null,
        });
        if (signal.aborted) return;
        this.failures = 0;
        this.client = client;
        this.onConnected();
        if (client.listTemplates) {
          const { id, tenant_id } = this.channel;
          await this.desk.db.write(async (tx) => tx.enqueue(refreshTemplates, { id, tenant_id }));
        }
      },
    };
  }

  private async claimAccount({
    id,
    label,
    network,
  }: Parameters<ChannelSession['claimAccount']>[0]): Promise<void> {
    try {
      await this.save({
        account_id: id,
        account_label: label,
        network: network ?? null,
        is_holding_account: true,
      });
    } catch (error) {
      throw isUniqueViolation(error) ? new ChannelDown('account-in-use') : error;
    }
    const { db } = this.desk;
    const { revision, history_account_id: earlier } = await findChannel(
      db,
      this.channel.tenant_id,
      this.channel.id,
    );
    if (revision !== this.channel.revision || earlier === id) return;
    if (earlier !== null) await forgetProviderIds(db, this.channel);
    await this.save({ history_account_id: id });
  }

  /** Does nothing once the channel has been restarted or taken by another process. */
  private save(given: Partial<ChannelRow>): Promise<void> {
    const { id, revision } = this.channel;
    return this.desk.db.write(async (tx) => {
      const row = await tx.lock(
        channels,
        sql`id = ${id} and revision = ${revision} and ${holdsLease(this.holder, id)}`,
      );
      if (!row) return;
      if (given.status && given.status !== 'connected') await noteDown(tx, row, tx.now);
      const changes = { ...given, ...(given.status === 'connected' && backUp(row, tx.now)) };
      const isSame = Object.entries(changes).every(
        ([column, value]) => row[column as keyof ChannelRow] === value,
      );
      if (isSame) return;
      announceChannel(tx, await tx.update(channels, row, { ...changes, updated_at: tx.now }));
    });
  }
}
