import { randomUUID } from 'node:crypto';
import type { TrunkSettings } from '../../../contract/call-lines.ts';
import { Refusal } from '../../../contract/errors.ts';
import { MINUTE, SECOND } from '../../../platform/clock.ts';
import { describeError } from '../../../platform/log.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import type { LineAccount, LineEvents, LineState } from '../port.ts';
import type { Link } from './link.ts';
import type { Routing, SipReply, SipRequest } from './srf.ts';

const USUAL_EXPIRY = 300;
/** Longer than SIP's own 32 seconds, after which drachtio answers for a silent peer. */
const PATIENCE = 40 * SECOND;

/** A carrier's or a PBX's account: keeps it registered, and says how to reach it. */
export class Trunk {
  isConnected = false;
  /** Vetted, so that drachtio looks nothing up. */
  private addresses: string[] = [];
  private readonly callId = randomUUID();
  private sequence = 0;
  private expiry = USUAL_EXPIRY;
  private timer: NodeJS.Timeout | undefined;
  /** Raised to disown a check that is under way. */
  private round = 0;

  constructor(
    readonly account: LineAccount,
    readonly settings: TrunkSettings,
    readonly events: LineEvents,
    private readonly link: Link,
    private readonly outbound: Outbound,
  ) {
    link.on('up', this.check).on('down', this.check);
    if (link.sip || link.trouble) this.check();
  }

  /** The request URI and routing of a call to this number. */
  routeTo(number: string): [uri: string, routing: Routing] {
    const { host, number: own, username } = this.settings;
    return [
      `sip:${number}@${this.domain}`,
      this.routing({
        From: `<sip:${username || own || 'anonymous'}@${host}>`,
        ...(own && { 'P-Asserted-Identity': `<sip:${own}@${host}>` }),
      }),
    ];
  }

  /** Carriers call from many addresses, but only they know the key that we registered. */
  isNamedBy(request: SipRequest): boolean {
    return request.uri.includes(this.account.key);
  }

  /** For a trunk that does not register, or that calls the number rather than our contact. */
  isSenderOf(request: SipRequest): boolean {
    const { number, username } = this.settings;
    const called = [
      request.calledNumber,
      /sips?:([^@;>]+)/.exec(request.get('To') ?? '')?.[1] ?? '',
    ];
    const isSame = (own: string, given: string) => {
      const [shorter = '', longer = ''] = [own, given]
        .map((each) => each.replace(/^\+/, ''))
        .sort((a, b) => a.length - b.length);
      // One of them may lack the country or the area code.
      return (
        shorter !== '' && (shorter === longer || (shorter.length >= 8 && longer.endsWith(shorter)))
      );
    };
    return (
      this.addresses.includes(request.source_address) &&
      [number, username].some((own) => called.some((given) => isSame(own, given)))
    );
  }

  async close(): Promise<void> {
    this.round++;
    clearTimeout(this.timer);
    this.link.off('up', this.check).off('down', this.check);
    if (this.isConnected && this.settings.registers) await this.register(0, SECOND).catch(() => {});
  }

  private get domain(): string {
    const { host, port } = this.settings;
    return port === 5060 ? host : `${host}:${port}`;
  }

  private routing(headers: Routing['headers']): Routing {
    const { port, transport, username } = this.settings;
    const address = this.addresses.find((each) => !each.includes(':')) ?? `[${this.addresses[0]}]`;
    return {
      // drachtio puts its own address in place of localhost.
      headers: {
        Contact: `<sip:${this.account.key}@localhost;transport=${transport}>`,
        ...headers,
      },
      proxy: `sip:${address}:${port};transport=${transport}`,
      auth: username ? { username, password: this.account.secret } : undefined,
    };
  }

  private readonly check = (): void => {
    const round = ++this.round;
    clearTimeout(this.timer);
    void this.probe()
      .catch((error: unknown): [LineState, number] => [
        error instanceof Refusal
          ? { problem: 'private-address' }
          : { problem: 'unreachable', detail: describeError(error) },
        30 * SECOND,
      ])
      .then(([state, wait]) => {
        if (round !== this.round) return;
        this.isConnected = state.problem === null;
        this.events.changed(state);
        this.timer = setTimeout(this.check, wait);
      });
  };

  /** How the trunk stands, and when to look again. */
  private async probe(): Promise<[LineState, number]> {
    if (!this.link.sip) return [{ problem: 'server-down', detail: this.link.trouble }, MINUTE];
    this.addresses = await this.outbound.vet(new URL(`http://${this.settings.host}`));
    const { registers } = this.settings;
    const reply = await (registers ? this.register(this.expiry) : this.send('OPTIONS', {}));
    const { status } = reply;
    const detail = `${status} ${reply.reason}`.slice(0, 100);
    if (status === 408 || status === 503) return [{ problem: 'unreachable', detail }, 30 * SECOND];
    if (!registers) return [{ problem: null }, MINUTE];

    const least = Number(reply.get('Min-Expires'));
    if (status === 423 && least > this.expiry && least <= 86_400) {
      this.expiry = least;
      return this.probe();
    }
    // Carriers lock an account that keeps trying a wrong password.
    if ([401, 403, 404, 407].includes(status))
      return [{ problem: 'credentials', detail }, 10 * MINUTE];
    if (status >= 300) return [{ problem: 'refused', detail }, MINUTE];
    const ours = new RegExp(`${this.account.key}[^,]*;\\s*expires=(\\d+)`, 'i');
    const granted = Number(ours.exec(reply.get('Contact') ?? '')?.[1] ?? reply.get('Expires'));
    return [
      { problem: null },
      Math.max(Math.min(granted || this.expiry, this.expiry) / 2, 5) * SECOND,
    ];
  }

  private register(seconds: number, patience?: number): Promise<SipReply> {
    const own = `<sip:${this.settings.username}@${this.settings.host}>`;
    // Answering a challenge takes a number too. The library overwrites headers spelt just so.
    this.sequence += 2;
    const headers = {
      'call-id': this.callId,
      CSeq: `${this.sequence} REGISTER`,
      From: own,
      To: own,
    };
    return this.send('REGISTER', { ...headers, Expires: String(seconds) }, patience);
  }

  private send(
    method: string,
    headers: Routing['headers'],
    patience = PATIENCE,
  ): Promise<SipReply> {
    return new Promise((resolve, reject) => {
      const { sip } = this.link;
      if (!sip) return reject(new Error(this.link.trouble));
      const timer = setTimeout(reject, patience, new Error('It did not answer')).unref();
      sip.request(`sip:${this.domain}`, { method, ...this.routing(headers) }, (error, request) => {
        if (error) return reject(error);
        request.on('response', (reply) => {
          if (reply.status < 200) return;
          clearTimeout(timer);
          resolve(reply);
        });
      });
    });
  }
}
