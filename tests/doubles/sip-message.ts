import { randomBytes } from 'node:crypto';

const SHORT = {
  i: 'call-id',
  m: 'contact',
  l: 'content-length',
  c: 'content-type',
  f: 'from',
  t: 'to',
  v: 'via',
};
const SPELT = { 'call-id': 'Call-ID', cseq: 'CSeq', 'www-authenticate': 'WWW-Authenticate' };
const spell = (name) => SPELT[name] ?? name.replace(/\b\w/g, (letter) => letter.toUpperCase());

export const unique = () => randomBytes(8).toString('hex');
export const tagOf = (header = '') => /;\s*tag=([^;>\s]+)/.exec(header)?.[1];
export const uriOf = (header = '') => /<([^>]+)>/.exec(header)?.[1] ?? header.split(';')[0];

export class SipMessage {
  /** `headers` have lower-case names. Several of one name are joined by commas. */
  constructor(
    public start: string,
    public headers = {},
    public body = '',
  ) {}

  /** Undefined for what is not SIP. */
  static read(text) {
    const end = text.indexOf('\r\n\r\n');
    const [start, ...lines] = (end < 0 ? text.trimEnd() : text.slice(0, end)).split('\r\n');
    if (!/^SIP\/2\.0 \d{3}|^[A-Z]+ \S+ SIP\/2\.0$/.test(start)) return undefined;
    const headers = {};
    for (const line of lines) {
      const [, given, value] = /^([\w-]+)\s*:\s*(.*)$/.exec(line) ?? [];
      if (!given) return undefined;
      const name = SHORT[given.toLowerCase()] ?? given.toLowerCase();
      headers[name] = name in headers ? `${headers[name]},${value}` : value;
    }
    return new SipMessage(start, headers, end < 0 ? '' : text.slice(end + 4));
  }

  get status() {
    return Number(/^SIP\/2\.0 (\d+)/.exec(this.start)?.[1] ?? 0);
  }

  /** A response's is that of its request. */
  get method() {
    return this.status ? this.headers.cseq.split(/\s+/)[1] : this.start.split(' ')[0];
  }

  get uri() {
    return this.start.split(' ')[1];
  }

  get branch() {
    return /branch=([^;,\s]+)/.exec(this.headers.via ?? '')?.[1];
  }

  reply(status, headers = {}, body = '', reason = 'Reply') {
    const { via, from, to, cseq } = this.headers;
    const own = { via, from, to, cseq, 'call-id': this.headers['call-id'] };
    return new SipMessage(`SIP/2.0 ${status} ${reason}`, { ...own, ...headers }, body);
  }

  /** The CANCEL of this INVITE, or the ACK of its refusal. */
  sequel(method, to = this.headers.to) {
    const { via, from, cseq } = this.headers;
    const headers = { via, from, to, 'call-id': this.headers['call-id'], 'max-forwards': '70' };
    return new SipMessage(`${method} ${this.uri} SIP/2.0`, {
      ...headers,
      cseq: `${parseInt(cseq)} ${method}`,
    });
  }

  toString() {
    const headers = {
      ...(this.body.startsWith('v=0') && { 'content-type': 'application/sdp' }),
      ...this.headers,
      'content-length': Buffer.byteLength(this.body),
    };
    const lines = Object.entries(headers)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${spell(name)}: ${value}\r\n`);
    return `${this.start}\r\n${lines.join('')}\r\n${this.body}`;
  }
}
