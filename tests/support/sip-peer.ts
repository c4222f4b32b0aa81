import { createHash } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { SipMessage, tagOf, unique, uriOf } from '../doubles/sip-message.ts';
import { eventually } from './eventually.ts';

const md5 = (...parts) => createHash('md5').update(parts.join(':')).digest('hex');

export const sdpOf = (port, direction = 'sendrecv', version = 1) =>
  `v=0\r\no=- 7 ${version} IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\n` +
  `m=audio ${port} RTP/AVP 8 101\r\na=rtpmap:8 PCMA/8000\r\na=rtpmap:101 telephone-event/8000\r\na=${direction}\r\n`;

/** One call, as a scripted peer has it. `state` follows what the other side does. */
class Leg {
  state = 'ringing';
  /** The requests that came within it. */
  heard = [];
  private sequence = 10;

  constructor(
    private peer,
    public invite,
  ) {
    this.local = `${invite.headers.to};tag=${unique()}`;
    this.remote = invite.headers.from;
    this.target = uriOf(invite.headers.contact);
    this.sdp = invite.body;
  }

  reply(status, sdp = status === 200 ? this.peer.sdp : '') {
    if (status >= 200) this.state = status === 200 ? 'answered' : 'refused';
    this.peer.send(this.invite.reply(status, { to: this.local, contact: this.peer.contact }, sdp));
  }

  /** Gives the final response. */
  async request(method, body = '', headers = {}) {
    const cseq = `${++this.sequence} ${method}`;
    const own = {
      from: this.local,
      to: this.remote,
      'call-id': this.invite.headers['call-id'],
      cseq,
    };
    return (await this.peer.request(method, this.target, { ...own, ...headers }, body)).final;
  }

  hangUp = () => this.request('BYE');
  cancel = () => this.peer.send(this.invite.sequel('CANCEL'));
  reaches = (state) => eventually(() => this.state === state, `a call to be ${state}`);

  hear(request) {
    this.heard.push(request);
    if (request.method === 'INVITE') this.sdp = request.body;
    const sdp = /a=sendonly/.test(request.body)
      ? this.peer.sdp.replace('sendrecv', 'recvonly')
      : this.peer.sdp;
    this.peer.send(
      request.reply(200, { contact: this.peer.contact }, request.method === 'INVITE' ? sdp : ''),
    );
    if (request.method === 'BYE') this.state = 'ended';
    if (request.method !== 'CANCEL' || this.state !== 'ringing') return;
    this.reply(487);
    this.state = 'cancelled';
  }
}

/** Just enough of a SIP user agent for a test to play a trunk, or a softphone without a browser. */
export class SipPeer {
  /** The calls that have come in, and not been taken by `rung`. */
  incoming = [];
  /** The status with which it answers calls by itself, after ringing. */
  answersWith = null;
  private legs = new Map();
  private waiting = new Map();

  constructor({ send, via, contact, sdp }) {
    Object.assign(this, { send, via, contact, sdp });
  }

  rung = () => eventually(() => this.incoming.shift(), 'a call to come in');

  hear(text) {
    const message = SipMessage.read(text);
    if (!message) return;
    if (message.status) return this.waiting.get(`${message.branch} ${message.method}`)?.(message);
    const leg = this.legs.get(message.headers['call-id']);
    if (
      message.method === 'ACK' ||
      (message.method === 'INVITE' && message.branch === leg?.invite.branch)
    )
      return;
    if (leg) return leg.hear(message);
    if (message.method !== 'INVITE')
      return this.send(message.reply(tagOf(message.headers.to) ? 481 : 200));
    const fresh = new Leg(this, message);
    this.legs.set(message.headers['call-id'], fresh);
    fresh.reply(180);
    if (this.answersWith) fresh.reply(this.answersWith);
    this.incoming.push(fresh);
  }

  private compose(method, uri, headers, body?) {
    const via = `${this.via};branch=z9hG4bK${unique()}`;
    return new SipMessage(
      `${method} ${uri} SIP/2.0`,
      { 'max-forwards': 70, contact: this.contact, ...headers, via },
      body,
    );
  }

  /** With an `account`, it answers one challenge. `onSent` hears of each try. */
  async request(method, uri, headers, body = '', { account, onSent } = {}) {
    const request = this.compose(method, uri, headers, body);
    onSent?.(request);
    const final = await new Promise((resolve) => {
      this.waiting.set(
        `${request.branch} ${method}`,
        (response) => response.status >= 200 && resolve(response),
      );
      this.send(request);
    });
    const { to, contact } = final.headers;
    if (method === 'INVITE' && final.status >= 300) this.send(request.sequel('ACK', to));
    else if (method === 'INVITE')
      this.send(
        this.compose('ACK', uriOf(contact), {
          ...headers,
          to,
          cseq: `${parseInt(headers.cseq)} ACK`,
        }),
      );
    if (final.status !== 401 || !account) return { request, final };

    const [realm, nonce] = ['realm', 'nonce'].map(
      (name) => new RegExp(`${name}="(.*?)"`).exec(final.headers['www-authenticate'])[1],
    );
    const user = /sip:(\w+)@/.exec(account.uri)[1];
    const response = md5(
      md5(user, realm, account.password),
      nonce,
      '00000001',
      'c',
      'auth',
      md5(method, uri),
    );
    const authorization = `Digest username="${user}", realm="${realm}", nonce="${nonce}", uri="${uri}", response="${response}", qop=auth, nc=00000001, cnonce="c"`;
    return this.request(method, uri, { ...headers, authorization, cseq: `2 ${method}` }, body, {
      onSent,
    });
  }

  async register(account) {
    const own = `<${account.uri}>`;
    const headers = {
      from: `${own};tag=${unique()}`,
      to: own,
      'call-id': unique(),
      cseq: '1 REGISTER',
      expires: 600,
    };
    return (
      await this.request('REGISTER', account.uri.replace(/\w+@/, ''), headers, '', { account })
    ).final.status;
  }

  /** Gives the leg at once. Its `status` is set with the final response. */
  call(uri, from, { account, sdp = this.sdp } = {}) {
    const headers = {
      from: `${from};tag=${unique()}`,
      to: `<${uri}>`,
      'call-id': unique(),
      cseq: '1 INVITE',
    };
    const leg = new Leg(this, this.compose('INVITE', uri, headers));
    this.legs.set(headers['call-id'], leg);
    const onSent = (request) => (leg.invite = request);
    leg.settled = this.request('INVITE', uri, headers, sdp, { account, onSent }).then(
      ({ final }) => {
        const { from: local, to: remote, contact } = final.headers;
        Object.assign(leg, { local, remote, target: uriOf(contact), sdp: final.body });
        if (leg.state === 'ringing') leg.state = final.status === 200 ? 'answered' : 'refused';
        return final.status;
      },
    );
    return leg;
  }
}

/** A carrier on loopback, which sends all its SIP to `port`. */
export async function startCarrier(port) {
  const [socket, audio] = [createSocket('udp4'), createSocket('udp4')];
  await Promise.all([socket, audio].map((each) => once(each.bind(0, '127.0.0.1'), 'listening')));
  const own = `127.0.0.1:${socket.address().port}`;
  let isStopped = false;
  const peer = new SipPeer({
    send: (message) => isStopped || socket.send(String(message), port, '127.0.0.1'),
    via: `SIP/2.0/UDP ${own}`,
    contact: `<sip:carrier@${own}>`,
    sdp: sdpOf(audio.address().port),
  });
  socket.on('message', (bytes) => peer.hear(String(bytes)));
  return Object.assign(peer, {
    port: socket.address().port,
    audio,
    dial: (number, caller, name = '') =>
      peer.call(`sip:${number}@127.0.0.1:${port}`, `"${name}" <sip:${caller}@127.0.0.1>`),
    stop() {
      isStopped = true;
      for (const each of [socket, audio]) each.close();
    },
  });
}
