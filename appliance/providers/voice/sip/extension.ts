import { randomBytes } from 'node:crypto';
import WebSocket from 'ws';
import { phoneLimits } from '../../../contract/phone-frames.ts';
import { SECOND } from '../../../platform/clock.ts';
import { randomToken } from '../../../platform/secrets.ts';
import type { Handset } from '../port.ts';
import type { Credentials } from './digest.ts';
import type { Link } from './link.ts';
import type { Address, Handler } from './srf.ts';

/** drachtio reports these as TCP, so only the topmost Via tells a browser from a trunk. */
export const isFromBrowser = (via = '') => /^SIP\/2\.0\/WS\s/i.test(via);

/**
 * A browser's SIP goes into drachtio from this host, so it must not pass for a trunk's, nor name a
 * place for drachtio to send to. drachtio finds an `.invalid` address by the socket that it came on.
 */
function isHarmless(message: string): boolean {
  const head = (message.split('\r\n\r\n')[0] ?? '').replace(/\r?\n[ \t]+/g, ' ');
  const [start = '', ...lines] = head.split(/\r\n|\r|\n/);
  const valuesOf = (name: RegExp) => lines.flatMap((line) => name.exec(line)?.[1] ?? []);
  return (
    (start.startsWith('SIP/2.0 ') || isFromBrowser(valuesOf(/^(?:via|v)\s*:\s*(.*)/i)[0])) &&
    valuesOf(/^((?:record-)?route|path)\s*:/i).length === 0 &&
    valuesOf(/^(?:contact|m)\s*:\s*(.*)/i).every((contact) =>
      /^<sip:\w+@\w+\.invalid;transport=ws(;ob)?>[^,]*$/.test(contact),
    )
  );
}

/** One softphone's account at our registrar, and the way between its socket and drachtio. */
export class Extension implements Credentials {
  readonly user = randomBytes(9).toString('hex');
  readonly password = randomToken(18);
  readonly nonce = randomToken(18);
  readonly realm: string;
  /** Takes the INVITE that the browser has been asked to send. */
  expected: { target: string; take: Handler } | undefined;
  private binding: { contact: string; until: number } | undefined;
  private socket: WebSocket | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    readonly handset: Handset,
    private readonly link: Link,
    private readonly listener: Address,
  ) {
    this.realm = `t${handset.tenantId}.balcao.invalid`;
    handset.on('sip', (text) => {
      if (this.socket?.readyState === WebSocket.OPEN && isHarmless(text)) this.socket.send(text);
    });
    link.on('up', this.connect).on('down', this.disconnect);
    if (link.sip) this.connect();
  }

  /** Where it can be rung, while it is registered. */
  get contact(): string | undefined {
    return this.binding && this.binding.until > Date.now() ? this.binding.contact : undefined;
  }

  bind(contact: string, seconds: number): void {
    this.binding = { contact, until: Date.now() + seconds * SECOND };
  }

  close(): void {
    this.link.off('up', this.connect).off('down', this.disconnect);
    this.disconnect();
  }

  private readonly connect = (): void => {
    this.disconnect();
    const { host, port } = this.listener;
    const socket = new WebSocket(`ws://${host}:${port}`, 'sip', {
      maxPayload: phoneLimits.frameBytes,
      handshakeTimeout: 5 * SECOND,
    });
    this.socket = socket;
    const account = { uri: `sip:${this.user}@${this.realm}`, password: this.password };
    // A registration belongs to its socket, so the browser registers anew on each.
    socket.on('open', () => this.handset.send({ type: 'sip-account', account }));
    socket.on('message', (bytes: Buffer) =>
      this.handset.send({ type: 'sip', text: String(bytes) }),
    );
    socket.on('error', () => {});
    socket.on('close', () => {
      if (this.socket !== socket) return;
      this.disconnect();
      this.retry = setTimeout(this.connect, 2 * SECOND);
    });
  };

  private readonly disconnect = (): void => {
    clearTimeout(this.retry);
    this.socket?.terminate();
    this.socket = undefined;
    this.binding = undefined;
  };
}
