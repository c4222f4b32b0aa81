import {
  type FromPhone,
  PHONE_PATH,
  type ToPhone,
} from '../../../../appliance/contract/phone-frames.ts';
import { refreshAccessToken } from '../../../api/client.ts';
import { encodeUrl } from '../../../api/encode.ts';
import { getToken } from '../../../api/session.ts';

interface Listener {
  hear(frame: ToPhone): void;
  hearAudio(samples: ArrayBuffer): void;
  /** The switchboard has hung up whatever this phone had. */
  lose(): void;
}

const LONGEST_WAIT = 15_000;

/** The socket to the switchboard, opened again for as long as it is wanted. */
export class Link {
  private socket: WebSocket | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(private readonly listener: Listener) {}

  readonly open = (): void => {
    const socket = new WebSocket(
      new URL(encodeUrl(PHONE_PATH), location.href).href.replace(/^http/, 'ws'),
    );
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    let isReady = false;
    socket.addEventListener('open', () => this.send({ type: 'hello', token: getToken() ?? '' }));
    socket.addEventListener('message', ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data !== 'string') return this.listener.hearAudio(data);
      const frame = JSON.parse(data) as ToPhone;
      if (frame.type === 'ready') [isReady, this.failures] = [true, 0];
      if (isReady) this.listener.hear(frame);
      else if (frame.type === 'refused' && frame.refusal.error === 'ERR_TOKEN_EXPIRED')
        refreshAccessToken().catch(() => {});
    });
    socket.addEventListener('close', () => {
      if (this.socket !== socket) return;
      this.listener.lose();
      this.retry = setTimeout(this.open, Math.min(500 * 2 ** this.failures++, LONGEST_WAIT));
    });
  };

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.retry);
    socket?.close();
  }

  send(frame: FromPhone | ArrayBuffer): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(frame instanceof ArrayBuffer ? frame : JSON.stringify(frame));
  }
}
