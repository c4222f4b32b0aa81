import WebSocket from 'ws';
import { SECOND } from '../../../platform/clock.ts';
import { type Outbound, pinnedLookup } from '../../../platform/outbound.ts';

const PING_BYTES = 4;
const FINAL_CLOSES = new Set([1000, 1008]);
const MOST_TRIES = 10;
/** A second of audio. More would only be heard late. */
const MOST_WAITING = 32_000;

/** A call's audio, to and from Wavoip's relay. Its address holds the line's token. */
export class Relay {
  private socket: WebSocket | undefined;
  private retry: NodeJS.Timeout | undefined;
  private tries = 0;
  private isClosed = false;

  constructor(
    private readonly url: URL,
    private readonly outbound: Outbound,
    private readonly events: { heard(samples: Buffer): void; lost(): void },
  ) {
    this.connect();
  }

  send(samples: Buffer): void {
    const { socket } = this;
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_WAITING)
      socket.send(samples);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    this.socket?.terminate();
  }

  private readonly connect = (): void => {
    // The address comes in a payload, so it is vetted like any other.
    this.outbound.vet(this.url).then(
      (addresses) => this.isClosed || this.open(addresses),
      () => this.isClosed || this.events.lost(),
    );
  };

  private open(addresses: string[]): void {
    const socket = new WebSocket(this.url, {
      maxPayload: 64 * 1024,
      handshakeTimeout: 5 * SECOND,
      lookup: pinnedLookup(addresses),
    });
    this.socket = socket;
    socket.on('message', (bytes: Buffer, isBinary) => {
      this.tries = 0;
      if (bytes.length === PING_BYTES) socket.send('pong');
      else if (isBinary) this.events.heard(bytes);
    });
    socket.on('error', () => {});
    socket.on('close', (code) => {
      if (this.isClosed) return;
      if (FINAL_CLOSES.has(code) || ++this.tries > MOST_TRIES) this.events.lost();
      else this.retry = setTimeout(this.connect, SECOND);
    });
  }
}
