import { setTimeout as pause } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { Refusal } from '../../contract/errors.ts';
import type { LineKind } from '../../contract/phone.ts';
import { type FromPhone, type IceServer, phoneLimits } from '../../contract/phone-frames.ts';
import type { Authenticator } from '../../platform/actor.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { Poller } from '../../platform/poller.ts';
import type { LineState, VoiceProvider, VoiceProviders } from '../../providers/voice/port.ts';
import { finishLeftovers } from '../calls/leftovers.ts';
import { LINES_SIGNAL, noteState } from '../lines/actions.ts';
import { pbxAccountOf, phoneSettingsOf } from '../lines/phone-settings.ts';
import { secretOwner } from '../lines/queries.ts';
import type { LineRow } from '../tables.ts';
import { dial, startPbxCall } from './dialling.ts';
import { Exchange, type OpenLine } from './exchange.ts';
import { LiveCall } from './live-call.ts';
import { mayCall, Phone, readFrame } from './phone.ts';

/** `turn:user:password@host` is how an operator writes a server that needs an account. */
function iceServerOf(address: string): IceServer {
  const [, scheme, username, credential, rest] =
    /^(\w+):([^:@]+):(.+)@([^@]+)$/.exec(address) ?? [];
  return rest ? { urls: `${scheme}:${rest}`, username, credential } : { urls: address };
}

/** All of the appliance's calls, in the one process that holds the lease: keeps the lines open, and serves the phones. */
export class Switchboard {
  private readonly exchange: Exchange;
  private readonly providers = new Map<LineKind, Promise<VoiceProvider>>();
  private readonly pollers: Record<'lines' | 'phones' | 'leftovers', Poller>;
  private readonly stopListening: () => void;
  private notes: Promise<unknown> = Promise.resolve();
  private isStopping = false;

  constructor(
    private readonly platform: Platform,
    private readonly loaders: VoiceProviders,
    private readonly authenticator: Authenticator,
  ) {
    const log = platform.log.child({ part: 'voice' });
    const isLive = (id: number) =>
      [...this.exchange.calls].some(({ journal }) => journal.id === id);
    this.pollers = {
      lines: new Poller(log, 2 * SECOND, () => this.openLines()),
      phones: new Poller(log, 15 * SECOND, () => this.checkPhones()),
      leftovers: new Poller(log, 5 * SECOND, () =>
        finishLeftovers(platform, this.providerOf, isLive),
      ),
    };
    this.exchange = new Exchange(platform, authenticator, this.pollers.leftovers.wake);
    this.stopListening = platform.signals.on(LINES_SIGNAL, this.pollers.lines.wake);
    for (const poller of Object.values(this.pollers)) poller.start();
  }

  /** Hangs up first: after a restart, nobody could. */
  async stop(): Promise<void> {
    const { calls, lines, phones } = this.exchange;
    this.isStopping = true;
    this.stopListening();
    for (const call of calls) call.end('interrupted');
    await Promise.all(Object.values(this.pollers).map((poller) => poller.stop()));
    await Promise.all([...lines.values()].map(({ line }) => line.close()));
    for (let waits = 0; calls.size > 0 && waits < 100; waits++) await pause(50);
    for (const phone of phones) phone.close();
    await Promise.allSettled(
      [...this.providers.values()].map(async (provider) => (await provider).close()),
    );
    await this.notes;
  }

  /** Takes a browser's socket, which must first say who it is. */
  admit(socket: WebSocket): void {
    const patience = setTimeout(() => socket.terminate(), 5 * SECOND).unref();
    socket.on('error', () => {});
    socket.once('message', (bytes: Buffer) => {
      clearTimeout(patience);
      this.welcome(socket, readFrame(bytes)).catch((error: unknown) => {
        socket.send(JSON.stringify({ type: 'refused', refusal: this.refusalOf(error) }));
        socket.close();
      });
    });
  }

  private async welcome(socket: WebSocket, hello: FromPhone | undefined): Promise<void> {
    const { exchange } = this;
    const { db, secrets, config } = this.platform;
    const actor = await this.authenticator.authenticate({
      bearer: hello?.type === 'hello' ? hello.token : undefined,
    });
    const settings = await phoneSettingsOf(db, actor.tenantId, actor.userId);
    if (!mayCall(actor) || settings.is_denied) throw new Refusal('ERR_NO_PERMISSION');
    if (this.isStopping || socket.readyState !== socket.OPEN) return socket.terminate();
    const own = exchange.phonesOf(actor.userId);
    if (own.length >= phoneLimits.phonesPerUser) throw new Refusal('ERR_RATE_LIMITED');

    const pbx = pbxAccountOf(secrets, settings);
    const phone = new Phone(socket, actor, pbx !== null, (from, frame) => {
      this.hear(from, frame).catch((error: unknown) => from.refuse(this.refusalOf(error)));
    });
    exchange.phones.add(phone);
    phone.once('closed', () => exchange.phones.delete(phone));
    phone.send({ type: 'ready', pbx, iceServers: config.voice.iceServers.map(iceServerOf) });
    for (const line of exchange.lines.values()) this.plug(line, phone);
  }

  private async hear(phone: Phone, frame: FromPhone): Promise<void> {
    if (frame.type === 'hang-up') return phone.call?.lose(phone, false);
    if (frame.type !== 'dial' && frame.type !== 'pbx-started')
      return phone.call?.hear(phone, frame);
    if (this.isStopping) throw new Refusal('ERR_CALL_FAILED');
    await (frame.type === 'dial'
      ? dial(this.exchange, phone, frame)
      : startPbxCall(this.exchange, phone, frame));
  }

  private refusalOf(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.platform.log.error({ error }, 'a softphone could not be served');
    return new Refusal('ERR_CALL_FAILED');
  }

  private readonly providerOf = (kind: LineKind): Promise<VoiceProvider> => {
    const provider = this.providers.get(kind) ?? this.loaders[kind]();
    this.providers.set(kind, provider);
    return provider;
  };

  private plug({ row, provider }: OpenLine, phone: Phone): void {
    if (row.tenant_id === phone.tenantId && !phone.hasPbx) provider.plug?.(phone);
  }

  private async checkPhones(): Promise<void> {
    const { phones } = this.exchange;
    for (const phone of phones) phone.ping();
    for (const phone of phones) await this.exchange.recheck(phone);
  }

  private async openLines(): Promise<void> {
    const { exchange } = this;
    const wanted = await this.platform.db.all<LineRow & { country: string }>(sql`
      select l.*, t.country from call_lines l join tenants t on t.id = l.tenant_id
      where l.is_active and t.status = 'active' order by l.id`);
    const closing = [...exchange.lines.values()].flatMap(({ row, line }) => {
      const now = wanted.find(({ id }) => id === row.id);
      if (now?.revision === row.revision) return [];
      exchange.lines.delete(row.id);
      if (!now) for (const call of exchange.callsOn(row.id)) call.end('interrupted');
      return line.close();
    });
    // A registration's end must not overtake the one that replaces it.
    await Promise.all(closing);
    for (const row of wanted)
      if (!exchange.lines.has(row.id)) await this.openLine(row, row.country);
  }

  private async openLine(row: LineRow, country: string): Promise<void> {
    const { exchange, platform } = this;
    const provider = await this.providerOf(row.kind);
    const secret = row.secret === null ? '' : platform.secrets.open(secretOwner(row), row.secret);
    const account = {
      key: row.key,
      secret: secret ?? '',
      trunk: fromJson(row.trunk),
      isRecording: row.is_recording,
    };
    let state: LineState | undefined;
    const open: OpenLine = {
      row,
      country,
      provider,
      get isConnected() {
        return state?.problem === null;
      },
      line: provider.open(account, {
        changed: (seen) => {
          if (JSON.stringify(seen) === JSON.stringify(state)) return;
          state = seen;
          this.notes = this.notes
            .then(() => platform.db.write((tx) => noteState(tx, row, seen)))
            .catch((error: unknown) =>
              platform.log.error({ error }, "a line's state could not be noted"),
            );
        },
        incoming: (arrival, lineCall) => {
          const call = new LiveCall(exchange);
          exchange.calls.add(call);
          call.arrive(open, arrival, lineCall).catch((error: unknown) => {
            platform.log.error({ error, lineId: row.id }, 'a call could not be taken');
            call.end('failed');
          });
        },
      }),
    };
    exchange.lines.set(row.id, open);
    for (const phone of exchange.phones) this.plug(open, phone);
  }
}
