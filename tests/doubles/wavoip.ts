import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import { tone } from '../support/sound.ts';
import { unique } from './sip-message.ts';

const success = (result?) => ({ type: 'success', result });
const FRAME = 320;

/** One call at the service. Once its relay is connected it plays a tone, and keeps what it hears. */
class Call {
  state = 'ringing';
  heard = [];
  pongs = 0;

  constructor(
    public device,
    public phone,
    public plan,
    public id = unique(),
  ) {
    device.calls.push(this);
  }

  /** Something that the other person, or the line's own phone, does. */
  tell(event, ...details) {
    if (event !== 'answered') this.state = event;
    this.device.io.emit(`call:${event}`, this.id, ...details);
  }

  answer(plan = this.device.relay) {
    this.state = 'active';
    this.tell('answered', plan);
  }

  play(socket) {
    this.socket = socket;
    const audio = Buffer.from(tone(this.device.hertz, 16_000).buffer);
    const start = Date.now();
    let sent = 0;
    const timer = setInterval(() => {
      for (; sent < (Date.now() - start) / 20; sent++)
        socket.send(audio.subarray((sent % 50) * FRAME * 2, ((sent % 50) + 1) * FRAME * 2));
    }, 20);
    socket.send(Buffer.from('ping'));
    socket.on('message', (bytes, isBinary) => (isBinary ? this.heard.push(bytes) : this.pongs++));
    socket.on('close', () => clearInterval(timer));
  }
}

class Device {
  token = unique();
  calls = [];
  hertz = 600;
  /** The reply to the next calls, if they are to be refused. */
  refusal = null;

  constructor({ port, status = 'open', type = 'UNOFFICIAL' }) {
    this.status = status;
    this.relay = { type: 'relay', host: '127.0.0.1', port: String(port) };
    this.io = new Server({ transports: ['websocket'], serveClient: false });
    // A server of its own that never listens: the shared one hands it this token's upgrades.
    this.door = createServer();
    this.io.attach(this.door, { path: `/${this.token}/websocket` });
    this.io.on('connection', (socket) => {
      socket.emit(
        'device:init',
        this.status,
        type,
        { phone: '5511930001000' },
        null,
        false,
        null,
        0,
      );
      socket.on('call.start', (phone, plan, acknowledge) => {
        const isRight =
          plan.type === (type === 'OFFICIAL' ? 'webRTC' : 'none') && this.status === 'open';
        if (this.refusal || !isRight)
          return acknowledge({ type: 'error', ...(this.refusal ?? { result: 'Erro' }) });
        acknowledge(success({ id: new Call(this, phone, plan).id, peer: { phone } }));
      });
      const actions = {
        accept: 'active',
        reject: 'refused',
        cancel: 'cancelled',
        end: 'hung-up',
        mute: null,
      };
      for (const [action, state] of Object.entries(actions))
        socket.on(`call.${action}`, (id, ...rest) => {
          const call = this.calls.find((each) => each.id === id);
          if (call && state)
            Object.assign(call, { state, ...(action === 'accept' && { accepted: rest[0] }) });
          else if (call) call.isMuted = rest[0];
          rest.at(-1)(call ? success() : { type: 'error', result: 'Call not found' });
          if (call && action === 'accept') socket.emit('call:accepted', id);
        });
    });
  }

  /** Someone calls the line. */
  ring(phone, displayName = null, offer = this.relay, id?) {
    const call = new Call(this, phone, offer, id);
    this.io
      .timeout(5000)
      .emit('call:offer', { id: call.id, peer: { phone, displayName }, offer }, () => {});
    return call;
  }
}

/** Wavoip's current protocol and its audio relay, on loopback. */
export async function startWavoip() {
  const devices = [];
  const relays = new WebSocketServer({ noServer: true });
  const deviceOf = ({ url }) => devices.find(({ token }) => url.startsWith(`/${token}/`));
  const server = createServer((request, response) => {
    const device = deviceOf(request);
    if (device?.status === 'hibernating') device.io.emit(`device:${(device.status = 'open')}`);
    response.writeHead(device ? 200 : 404).end('{}');
  });
  server.on('upgrade', (request, socket, head) => {
    // A call that ends while its relay is connecting resets the socket, and Node no longer listens.
    socket.on('error', () => {});
    const relayed = devices.find(({ token }) => request.url === `/?token=${token}`);
    const call = relayed?.calls.findLast(({ state }) => state === 'active');
    if (call) relays.handleUpgrade(request, socket, head, (opened) => call.play(opened));
    else if (!deviceOf(request)?.door.emit('upgrade', request, socket, head))
      socket.end('HTTP/1.1 404 Not Found\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}`,
    createDevice: (options = {}) => devices[devices.push(new Device({ port, ...options })) - 1],
    async stop() {
      for (const socket of relays.clients) socket.terminate();
      await Promise.all(devices.map(({ io }) => io.close().catch(() => {})));
      server.close().closeAllConnections();
    },
  };
}
