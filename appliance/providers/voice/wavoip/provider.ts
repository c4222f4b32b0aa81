import { io } from 'socket.io-client';
import { MINUTE, SECOND } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import type { Line, LineAccount, LineEvents, VoiceProvider } from '../port.ts';
import { type Device, type Trace, WavoipCall } from './call.ts';
import { Relay } from './relay.ts';
import { removeSpool, speechIn, Spool } from './spool.ts';
import { act, Offer } from './wire.ts';

interface Options {
  baseUrl: string;
  /** For recordings on their way. */
  folder: string;
  outbound: Outbound;
  log: Log;
}

/** Only a line in one of these states has a WhatsApp account behind it. */
const PAIRED = /^(open|up|hibernating)$/i;
const read = (trace: string) => JSON.parse(trace) as Trace;

/** WhatsApp calls through Wavoip. Whoever has a line's token can call from it, so it stays here. */
export function wavoipProvider({ baseUrl, folder, outbound, log }: Options): VoiceProvider {
  const devices = new Map<string, Device>();
  const base = new URL(baseUrl);

  function open({ key, secret, isRecording }: LineAccount, events: LineEvents): Line {
    const token = encodeURIComponent(secret);
    const socket = io(base.origin, {
      path: `${base.pathname.replace(/\/$/, '')}/${token}/websocket`,
      transports: ['websocket'],
      auth: { version: 'official' },
      forceNew: true,
      reconnectionDelayMax: MINUTE,
    });
    const device: Device = {
      key,
      socket,
      calls: new Map(),
      openRelay({ host, port }, relayEvents) {
        const url = new URL(
          `${base.protocol === 'http:' ? 'ws' : 'wss'}://relay.invalid/?token=${token}`,
        );
        Object.assign(url, { hostname: host, port });
        return new Relay(url, outbound, relayEvents);
      },
      openSpool: () =>
        isRecording
          ? new Spool(folder, (error) => log.error({ error }, 'a call was not recorded'))
          : null,
    };
    devices.set(key, device);
    const underWay = new Set<WavoipCall>();
    let isOfficial = false;
    let isAsleep = false;
    let isClosed = false;
    let retry: NodeJS.Timeout | undefined;

    function newCall(): WavoipCall {
      const call = new WavoipCall(device);
      underWay.add(call);
      return call.once('ended', () => underWay.delete(call) && leaveIfDone());
    }
    function leaveIfDone(): void {
      if (!isClosed || underWay.size > 0) return;
      if (devices.get(key) === device) devices.delete(key);
      socket.disconnect();
    }
    function become(state: string): void {
      isAsleep = /hibernating/i.test(state);
      if (!isClosed)
        events.changed(
          PAIRED.test(state)
            ? { problem: null }
            : { problem: 'not-paired', detail: state.slice(0, 40) },
        );
    }
    /** Socket.IO itself tries again only after a network fault, and not after a refusal. */
    function lose(): void {
      if (isClosed) return;
      events.changed({ problem: socket.active ? 'unreachable' : 'credentials' });
      clearTimeout(retry);
      if (!socket.active) retry = setTimeout(() => socket.connect(), MINUTE);
    }

    socket.on('connect_error', lose).on('disconnect', () => {
      lose();
      for (const call of underWay) call.end('interrupted');
    });
    socket.onAny((event: string, first: unknown, second: unknown) => {
      if (event === 'device:init') {
        isOfficial = second === 'OFFICIAL';
        become(String(first));
      } else if (/^device:(open|connecting|close|building|restarting|hibernating)$/.test(event)) {
        become(event.slice('device:'.length));
      } else if (typeof first === 'string') {
        // In the next turn, since the reply that names a call may have come in the same packet.
        setImmediate(() => device.calls.get(first)?.hear(event, second));
      }
    });
    socket.on('call:offer', (given: unknown, acknowledge: unknown) => {
      if (typeof acknowledge === 'function') (acknowledge as () => void)();
      const offer = Offer.safeParse(given).data;
      if (!offer || isClosed || device.calls.has(offer.id)) return;
      const call = newCall();
      call.arrive(offer.id, offer.offer);
      events.incoming(
        {
          number: `+${offer.peer.phone.replace(/^\+/, '')}`,
          name: offer.peer.displayName ?? '',
          callId: offer.id,
        },
        call,
      );
    });

    /** A line sleeps after some idle minutes, and this request wakes it. */
    async function wake(): Promise<void> {
      const url = `${baseUrl}/${token}/whatsapp/all_info`;
      const asked = outbound.request(url, { isTrusted: true, timeout: 10 * SECOND });
      await asked.then(({ body }) => body.destroy()).catch(() => {});
    }

    return {
      dial(number, handset) {
        const call = newCall();
        void (isAsleep ? wake() : Promise.resolve()).then(() =>
          call.dial(number, handset, isOfficial),
        );
        return call;
      },
      async close() {
        isClosed = true;
        clearTimeout(retry);
        leaveIfDone();
      },
    };
  }

  return {
    open,
    reaches: () => true,
    async tidy(trace) {
      const { key, id } = read(trace);
      const socket = devices.get(key)?.socket;
      if (id === null) return true;
      if (!socket?.connected) return false;
      await act(socket, 'call.end', id).catch(() => {});
      return true;
    },
    async *recording(trace) {
      const { spool } = read(trace);
      if (spool) yield* speechIn(folder, spool);
    },
    async forget(trace) {
      const { spool } = read(trace);
      if (spool) await removeSpool(folder, spool);
    },
    close: async () => devices.forEach(({ socket }) => socket.disconnect()),
  };
}
