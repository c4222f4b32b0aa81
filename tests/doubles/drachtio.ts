import { randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { WebSocketServer } from 'ws';
import { SipMessage, tagOf, unique, uriOf } from './sip-message.ts';

const HOST = '127.0.0.1';
/** The real server waits 32 seconds. */
const TIMEOUT = 8000;

function metaOf(source, message, { protocol, address, port }) {
  const time = `${new Date().toISOString().slice(11, 23)}000`;
  return [source, Buffer.byteLength(String(message)), protocol, address, port, time].join('|');
}

/**
 * Stands in for drachtio-server: its admin protocol on one side, and SIP over UDP and WebSocket on the
 * other. It sends only to loopback, and knows no TCP, retransmission or Record-Route.
 */
class Drachtio {
  secret = unique();
  dialogs = new Map();
  private apps = new Set();
  /** Requests received, by their transaction's id. */
  private received = new Map();
  /** Requests sent, by branch and method. */
  private sent = new Map();
  /** Browsers, by the `.invalid` host that they gave. */
  private browsers = new Map();

  async start() {
    this.udp = createSocket({ type: 'udp4', recvBufferSize: 1 << 20 }).bind(
      this.sipPort ?? 0,
      HOST,
    );
    this.ws = new WebSocketServer({ host: HOST, port: this.wsPort ?? 0 });
    this.admin = createServer((socket) => this.serve(socket)).listen(this.adminPort ?? 0, HOST);
    await Promise.all([this.udp, this.ws, this.admin].map((server) => once(server, 'listening')));
    [this.sipPort, this.wsPort, this.adminPort] = [this.udp, this.ws, this.admin].map(
      (server) => server.address().port,
    );
    this.udp.on('message', (bytes, { port }) => this.hear(String(bytes), this.peerAt(port)));
    this.ws.on('connection', (socket, request) => {
      const peer = { protocol: 'tcp', address: HOST, port: request.socket.remotePort, socket };
      peer.send = (message) => socket.send(String(message));
      socket.on('error', () => {}).on('message', (bytes) => this.hear(String(bytes), peer));
    });
    return this;
  }

  async stop() {
    for (const { socket } of this.apps) socket.destroy();
    for (const socket of this.ws.clients) socket.terminate();
    for (const { timer } of this.sent.values()) clearTimeout(timer);
    for (const state of [this.dialogs, this.received, this.sent, this.browsers]) state.clear();
    await Promise.all(
      [this.udp, this.ws, this.admin].map(
        (server) => new Promise((resolve) => server.close(resolve)),
      ),
    );
  }

  private peerAt(port) {
    return {
      protocol: 'udp',
      address: HOST,
      port,
      send: (message) => this.udp.send(String(message), port, HOST),
    };
  }

  private peerOf(uri) {
    const [, host, port = 5060] = /^sips?:(?:[^@]*@)?([^:;]+)(?::(\d+))?/.exec(uri) ?? [];
    return host === HOST ? this.peerAt(Number(port)) : this.browsers.get(host);
  }

  private serve(socket) {
    const app = { socket, routes: new Set() };
    app.tell = (line, message?) => {
      const payload = `${randomUUID()}|${line}${message ? `\r\n${message}` : ''}`;
      if (socket.writable) socket.write(`${Buffer.byteLength(payload)}#${payload}`);
    };
    this.apps.add(app);
    let bytes = Buffer.alloc(0);
    socket.setNoDelay().on('error', () => {});
    socket.on('close', () => this.apps.delete(app));
    socket.on('data', (chunk) => {
      bytes = Buffer.concat([bytes, chunk]);
      for (let mark; (mark = bytes.indexOf('#')) > 0;) {
        const end = mark + 1 + Number(bytes.subarray(0, mark));
        if (bytes.length < end) break;
        this.obey(app, String(bytes.subarray(mark + 1, end)));
        bytes = bytes.subarray(end);
      }
    });
  }

  private obey(app, payload) {
    const [line] = payload.split('\r\n');
    const [id, verb, ...fields] = line.split('|');
    const answer = (text, message?) => app.tell(`response|${id}|${text}`, message);
    const places = `udp/${HOST}:${this.sipPort},ws/${HOST}:${this.wsPort}`;
    if (verb === 'authenticate' && fields[0] === this.secret)
      return answer(`OK|${places}|v0.9.4|${places}`);
    if (verb === 'route') return app.routes.add(fields[0]) && answer('OK');
    if (verb === 'ping') return answer('OK|pong');
    if (verb !== 'sip') {
      answer(verb === 'authenticate' ? 'NO|incorrect secret' : 'NO|Unknown message type');
      return app.socket.end();
    }
    const message = SipMessage.read(payload.slice(line.length + 2));
    if (message.status) this.respond(app, message, fields[0], answer);
    else if (message.method === 'CANCEL') this.cancel(fields[0], answer);
    else this.request(app, message, fields[1], fields[2], answer);
  }

  private ownAddress = (peer) => `${HOST}:${peer?.socket ? this.wsPort : this.sipPort}`;

  private respond(app, given, txn, answer) {
    const entry = this.received.get(txn);
    if (!entry || entry.final) return answer('NOK|Response not sent due to unknown transaction');
    const { request, peer, dialogId } = entry;
    const { to, from, contact } = request.headers;
    if (request.method === 'INVITE' && !contact?.includes('sip:'))
      throw new Error('The real server crashes here');
    const response = new SipMessage(
      given.start,
      { ...given.headers, via: request.headers.via },
      given.body,
    );
    response.headers.to = tagOf(to) ? to : `${to};tag=${entry.tag}`;
    if (request.method === 'INVITE' && given.status < 300)
      response.headers.contact ??= `<sip:${this.ownAddress(peer)}${peer.socket ? ';transport=ws' : ''}>`;
    if (given.status >= 200) entry.final = response;
    if (request.method === 'INVITE' && given.status === 200 && !tagOf(to))
      this.dialogs.set(dialogId, {
        app,
        local: response.headers.to,
        remote: from,
        target: uriOf(contact),
        sequence: 0,
      });
    peer.send(response);
    const named = request.method === 'INVITE' ? dialogId : '';
    answer(`OK|${metaOf('application', response, peer)}|${txn}|${named}||Msg sent:|`, response);
  }

  private request(app, given, dialogId, proxy, answer) {
    const { method } = given;
    const dialog = this.dialogs.get(dialogId);
    if (dialogId && !dialog)
      return answer(
        method === 'ACK'
          ? 'NOK|Server error: ACK for non-success final response is automatically generated by server'
          : 'NOK|Server error: unable to find dialog for dialog id provided',
      );
    const uri = dialog?.target ?? given.uri;
    const peer = this.peerOf(proxy || uri);
    const own = this.ownAddress(peer);
    const from = (given.headers.from ?? `<sip:${own}>`).replace('localhost', own);
    const headers = {
      'max-forwards': '70',
      to: `<${uri}>`,
      'call-id': randomUUID(),
      cseq: `1 ${method}`,
      ...given.headers,
      via: `SIP/2.0/${peer?.socket ? 'WS' : 'UDP'} ${own};rport;branch=z9hG4bK${unique()}`,
      from: tagOf(from) ? from : `${from};tag=${unique()}`,
      contact: (given.headers.contact ?? `<sip:${own}>`).replace('localhost', own),
    };
    if (dialog) {
      if (method === 'INVITE') dialog.inviteSequence = dialog.sequence + 1;
      const cseq = `${method === 'ACK' ? dialog.inviteSequence : ++dialog.sequence} ${method}`;
      Object.assign(headers, {
        from: dialog.local,
        to: dialog.remote,
        cseq,
        'call-id': dialogId.split(';from-tag=')[0],
      });
    }
    if (method === 'BYE') this.dialogs.delete(dialogId);
    const request = new SipMessage(`${method} ${uri} SIP/2.0`, headers, given.body);
    const entry = { app, request, peer, dialogId, txn: randomUUID() };
    const meta = metaOf('application', request, peer ?? this.peerAt(0));
    answer(`OK|${meta}|${entry.txn}|Msg sent:|`, request);
    const isReachable = peer && (peer.socket?.readyState ?? 1) === 1;
    if (isReachable) peer.send(request);
    if (method === 'ACK') return;
    this.sent.set(`${request.branch} ${method}`, entry);
    const giveUp = () => this.hearResponse(request.reply(isReachable ? 408 : 503), this.peerAt(0));
    entry.timer = setTimeout(giveUp, isReachable ? TIMEOUT : 0);
  }

  private cancel(txn, answer) {
    const entry = [...this.sent.values()].find((each) => each.txn === txn);
    if (!entry) return answer('NOK|Server error: unable to cancel unknown transaction');
    const request = entry.request.sequel('CANCEL');
    answer(
      `OK|${metaOf('application', request, entry.peer ?? this.peerAt(0))}|${randomUUID()}|Msg sent:|`,
      request,
    );
    // A CANCEL must wait until the other side has shown that it has the INVITE.
    if (entry.isProceeding) entry.peer.send(request);
    else entry.cancel = request;
  }

  private hear(text, peer) {
    const message = SipMessage.read(text);
    const isWhole = ['via', 'from', 'to', 'call-id', 'cseq'].every(
      (name) => message?.headers[name],
    );
    if (isWhole && message.status) this.hearResponse(message, peer);
    else if (isWhole) this.hearRequest(message, peer);
  }

  private hearResponse(response, peer) {
    const key = `${response.branch} ${response.method}`;
    const entry = this.sent.get(key);
    if (!entry) return;
    const { app, request, txn } = entry;
    const isFirst = request.method === 'INVITE' && !entry.dialogId;
    const dialogId = isFirst
      ? `${request.headers['call-id']};from-tag=${tagOf(request.headers.from)}`
      : entry.dialogId;
    clearTimeout(entry.timer);
    if (response.status < 200 && !entry.isProceeding && entry.cancel) peer.send(entry.cancel);
    entry.isProceeding = true;
    if (response.status >= 200) this.sent.delete(key);
    if (request.method === 'INVITE' && response.status >= 300 && peer.port)
      peer.send(request.sequel('ACK', response.headers.to));
    if (isFirst && response.status === 200) {
      const { from: local, to: remote, contact, cseq } = response.headers;
      const sequence = parseInt(cseq);
      this.dialogs.set(dialogId, {
        app,
        local,
        remote,
        target: uriOf(contact),
        sequence,
        inviteSequence: sequence,
      });
    }
    if (response.status > 100)
      app.tell(`sip|${metaOf('network', response, peer)}|${txn}|${dialogId}|`, response);
  }

  private hearRequest(request, peer) {
    const { method, branch, headers } = request;
    const meta = metaOf('network', request, peer);
    const ids = [headers.from, headers.to].map(
      (header) => `${headers['call-id']};from-tag=${tagOf(header)}`,
    );
    const dialogId = ids.find((id) => this.dialogs.has(id)) ?? ids[0];
    const dialog = tagOf(headers.to) && this.dialogs.get(dialogId);
    const earlier = [...this.received.values()].findLast(
      (entry) => entry.request.branch === branch && entry.dialogId === dialogId,
    );
    if (peer.socket) this.browsers.set(/@([^;>:]+)/.exec(headers.contact ?? '')?.[1], peer);

    if (method === 'ACK')
      return dialog?.app?.tell(`sip|${meta}|${randomUUID()}|${dialogId}|`, request);
    if (method === 'CANCEL') {
      peer.send(request.reply(earlier ? 200 : 481));
      if (!earlier || earlier.final) return;
      earlier.final = earlier.request.reply(487, { to: `${headers.to};tag=${earlier.tag}` });
      peer.send(earlier.final);
      return earlier.app.tell(`sip|${meta}|${earlier.txn}|${dialogId}|`, request);
    }
    if (method === 'INVITE' && !headers.contact) return peer.send(request.reply(400));
    if (earlier) return earlier.final && peer.send(earlier.final);
    if (tagOf(headers.to) && !this.apps.has(dialog?.app)) return peer.send(request.reply(481));
    const app = dialog
      ? dialog.app
      : [...this.apps].find(({ routes }) => routes.has(method.toLowerCase()));
    if (!app) return peer.send(request.reply(503));

    const txn = randomUUID();
    this.received.set(txn, { app, request, peer, dialogId, txn, tag: unique() });
    if (method === 'INVITE') peer.send(request.reply(100, {}, '', 'Trying'));
    if (method === 'BYE') this.dialogs.delete(dialogId);
    app.tell(
      dialog
        ? `sip|${meta}|${txn}|${dialogId}|`
        : `sip|${meta}|${txn}||${this.ownAddress(peer).replace(':', '|')}|`,
      request,
    );
  }
}

/**
 * The double, or a real server on loopback that `VOICE_TEST_DRACHTIO` names as
 * `adminPort,sipPort,wsPort,secret`. A real one has no `dialogs` to look at.
 */
export async function startDrachtio({ isDouble = false } = {}) {
  const real = !isDouble && process.env.VOICE_TEST_DRACHTIO?.split(',');
  if (!real) return new Drachtio().start();
  const [adminPort, sipPort, wsPort] = real.map(Number);
  return { adminPort, sipPort, wsPort, secret: real[3], stop: async () => {} };
}
