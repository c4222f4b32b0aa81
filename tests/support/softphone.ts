import { once } from 'node:events';
import WebSocket from 'ws';
import { unique } from '../doubles/sip-message.ts';
import { eventually } from './eventually.ts';
import { sdpOf, SipPeer } from './sip-peer.ts';

/** Shaped like a browser's, with no candidates: rtpengine takes it, and has nowhere to send. */
export const BROWSER_SDP =
  `${sdpOf(9).replace('RTP/AVP', 'UDP/TLS/RTP/SAVPF').replace('c=IN IP4 127.0.0.1', 'c=IN IP4 0.0.0.0')}` +
  `a=mid:0\r\na=rtcp-mux\r\na=ice-options:trickle\r\na=ice-ufrag:test\r\na=ice-pwd:${'p'.repeat(24)}\r\na=setup:active\r\n` +
  `a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}\r\n`;

/** A user's softphone without a browser: the socket's frames, and scripted SIP. */
export class Softphone {
  frames = [];
  audio = [];
  /** The leg of the last call that it placed. */
  leg;

  /** With `registers`, it waits until it can be rung through SIP. */
  static async of(user, { registers = true, url = user.site.url } = {}) {
    const phone = await eventually(
      () => new Softphone().connect(url, user.token),
      'the switchboard',
    );
    if (registers) await eventually(() => phone.registration === 200, 'the softphone to register');
    return phone;
  }

  private async connect(url, token) {
    const host = `${unique()}.invalid`;
    this.sip = new SipPeer({
      send: (message) => this.send({ type: 'sip', text: String(message) }),
      via: `SIP/2.0/WS ${host}`,
      contact: `<sip:phone@${host};transport=ws>`,
      sdp: BROWSER_SDP,
    });
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/voice/phone`);
    this.socket.on('message', (bytes, isBinary) =>
      isBinary ? this.audio.push(bytes) : this.hear(JSON.parse(bytes)),
    );
    if (!(await once(this.socket, 'open').catch(() => null))) return null;
    this.socket.on('error', () => {});
    this.send({ type: 'hello', token });
    await eventually(() => this.frames.length > 0, 'an answer to hello');
    return this;
  }

  private hear(frame) {
    if (frame.type === 'sip') return this.sip.hear(frame.text);
    this.frames.push(frame);
    if (frame.type === 'call') this.call = frame.call;
    if (frame.type === 'negotiate')
      this.send({ type: 'sdp', sdp: frame.offer ? `answer to ${frame.offer}` : 'an offer' });
    if (frame.type === 'invite')
      this.leg = this.sip.call(frame.target, `<${this.account.uri}>`, {
        account: this.account,
        sdp: BROWSER_SDP.replace('setup:active', 'setup:actpass'),
      });
    if (frame.type !== 'sip-account') return;
    this.account = frame.account;
    this.registration = undefined;
    void this.sip.register(frame.account).then((status) => (this.registration = status));
  }

  send = (frame) => this.socket.send(JSON.stringify(frame));
  hangUp = () => this.send({ type: 'hang-up' });
  close = () => this.socket.terminate();

  dial(callee, kind = 'sip') {
    this.call = undefined;
    this.send({
      type: 'dial',
      kind,
      ...(typeof callee === 'string' ? { number: callee } : callee),
    });
  }

  /** Waits until its call is in this state, and gives it. */
  shows = (status) =>
    eventually(() => this.call?.status === status && this.call, `a call in ${status}`).catch(
      (error) => {
        throw new Error(`${error.message}, after ${JSON.stringify(this.frames.slice(-3))}`);
      },
    );

  /** Waits for the next refusal, and gives its code. */
  async refusal() {
    const frame = await eventually(
      () => this.frames.find(({ type }) => type === 'refused'),
      'a refusal',
    );
    this.frames.splice(this.frames.indexOf(frame), 1);
    return frame.refusal.error;
  }
}
