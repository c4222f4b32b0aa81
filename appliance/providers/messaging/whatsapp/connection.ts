import { EventEmitter, on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import type { ConnectionState } from 'baileys';
import { z } from 'zod';
import { WhatsappSettings } from '../../../contract/channel-fields.ts';
import { backOff, SECOND } from '../../../platform/clock.ts';
import { ChannelDown, type ChannelSession, type ChannelSetup } from '../port.ts';
import { Backlog } from './backlog.ts';
import { codeOf, downAfter, RESTART_REQUIRED } from './closing.ts';
import { Inbox } from './inbox.ts';
import { isPhone, userOf } from './jids.ts';
import { prepareLink, type Link, type LinkOptions } from './link.ts';

const Fields = WhatsappSettings.extend({ proxyUrl: z.string().default('') });

const RESTARTS_IN_A_ROW = 3;
const CLOSING_WAIT = 2 * SECOND;

type Updates = AsyncIterable<Partial<ConnectionState>[]>;

/** One channel's connection to WhatsApp, through pairing and until it is lost. */
export class Connection {
  /** Set while messages can be sent. */
  link: Link | undefined;
  private readonly fields: z.infer<typeof Fields>;
  private restarts = 0;
  /** The account no longer knows this device, so its keys are of no use. */
  private isUnlinked = false;

  constructor(
    private readonly options: LinkOptions,
    private readonly channel: ChannelSetup,
    private readonly takeTurn: (signal: AbortSignal) => Promise<void>,
  ) {
    this.fields = Fields.parse(channel.fields);
  }

  async run(session: ChannelSession, signal: AbortSignal): Promise<void> {
    const history = new Backlog(this.channel.log, signal);
    try {
      await this.takeTurn(signal);
      for (let drops = 1; !signal.aborted;) {
        await this.runSocket(session, history, signal).catch((error: unknown) => {
          // Leaving means finishing the import first, and customers would go unheard meanwhile.
          const isDrop = error instanceof ChannelDown && error.problem === 'unreachable';
          if (!isDrop || history.size === 0) throw error;
          return pause(error.retryAfter ?? backOff(drops++, SECOND, 30 * SECOND), null, { signal });
        });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await history.drained();
      if (this.isUnlinked) await this.channel.vault.clear();
    }
  }

  async logOut(): Promise<void> {
    if (this.link) await this.unlink(this.link);
  }

  private async unlink({ socket }: Link): Promise<void> {
    this.isUnlinked = true;
    await socket
      .logout()
      .catch((error: unknown) => this.channel.log.warn({ error }, 'the phone was not unlinked'));
  }

  /** Returns if another socket is to follow at once. */
  private async runSocket(
    session: ChannelSession,
    history: Backlog,
    signal: AbortSignal,
  ): Promise<void> {
    const { vault, log } = this.channel;
    const connect = await prepareLink(this.options, vault, this.fields.proxyUrl);
    const relay = new EventEmitter();
    const updates = on(relay, 'update', { signal }) as Updates;
    const link = connect();
    const { socket, auth } = link;
    const [live, saving] = [new Backlog(log, signal), new Backlog(log, signal)];
    const settings = { ...this.fields, importPeriod: this.channel.importPeriod };
    new Inbox(link, settings, session, log, live, history).listen();
    socket.ev.on('creds.update', () => saving.add(auth.saveCreds));
    socket.ev.on('connection.update', (update) => {
      if (update.connection === 'close') {
        this.link = undefined;
        // Baileys is about to discard what it has held back, which it has already acknowledged.
        socket.ev.flush();
      }
      relay.emit('update', update);
    });
    // Baileys would wait for ever on a server or a proxy that answers in plain HTTP.
    socket.ws.on('unexpected-response', (_request, { statusCode }: IncomingMessage) => {
      const error = new ChannelDown(
        'unreachable',
        `The connection was refused with HTTP ${statusCode}`,
      );
      relay.emit('update', { connection: 'close', lastDisconnect: { error } });
    });

    try {
      await this.follow(link, updates, session);
    } finally {
      this.link = undefined;
      // On a dead line, the closing handshake takes half a minute to give up.
      const ended = socket.end(undefined).catch(() => {});
      await Promise.race([ended, pause(CLOSING_WAIT, null, { ref: false })]);
      socket.ev.flush();
      await Promise.all([live.drained(), saving.drained()]);
      await auth.close();
    }
  }

  private async follow(link: Link, updates: Updates, session: ChannelSession): Promise<void> {
    const { pairingNumber } = this.fields;
    let code: string | undefined;
    let hasOffered = false;
    for await (const [{ qr, connection, lastDisconnect } = {}] of updates) {
      if (qr) {
        hasOffered = true;
        // Each request voids the code before it, which the admin may be typing.
        if (pairingNumber) code ??= await link.socket.requestPairingCode(pairingNumber);
        await session.pairing({ qr, code });
      }
      if (connection === 'open') await this.opened(link, session);
      if (connection !== 'close') continue;

      const error = lastDisconnect?.error;
      if (error instanceof ChannelDown) throw error;
      if (codeOf(error) === RESTART_REQUIRED && ++this.restarts <= RESTARTS_IN_A_ROW) return;
      const down = downAfter(error, hasOffered && !link.auth.isPaired());
      this.isUnlinked ||= down.problem === 'logged-out';
      throw down;
    }
  }

  private async opened(link: Link, session: ChannelSession): Promise<void> {
    const number = userOf(link.directory.me.find(isPhone) ?? '');
    try {
      await session.claimAccount({ id: number, label: `+${number}` });
    } catch (error) {
      if (!(error instanceof ChannelDown)) throw error;
      await this.unlink(link);
      throw new ChannelDown(error.problem, error.message, Infinity);
    }
    this.restarts = 0;
    this.link = link;
    await session.connected();
  }
}
