import { EventEmitter } from 'node:events';
import type { WebSocket } from 'ws';
import type { Refusal } from '../../contract/errors.ts';
import { FromPhone, type ToPhone } from '../../contract/phone-frames.ts';
import type { Actor } from '../../platform/actor.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Handset } from '../../providers/voice/port.ts';

/** Two seconds of audio. */
const MOST_AUDIO_WAITING = 64_000;
/** Audio alone is fifty a second. */
const MOST_FRAMES_BETWEEN_PINGS = 3000;

/** Staff of the platform who act as a user do not get that user's calls. */
export const mayCall = (actor: Actor) =>
  !actor.planExpired && !actor.visit && !actor.closedFeatures.voice;

export function readFrame(bytes: Buffer): FromPhone | undefined {
  try {
    return FromPhone.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

/** What a phone is on, or is being rung for. */
export interface Occupation {
  hear(phone: Phone, frame: FromPhone): Promise<void> | void;
  /** The phone has hung up or gone. */
  lose(phone: Phone, hasGone: boolean): void;
}

/** One browser tab's softphone: its socket, and who is signed in there. */
export class Phone
  extends EventEmitter<{ sip: [string]; audio: [Buffer]; closed: [] }>
  implements Handset
{
  call: Occupation | undefined;
  readonly tenantId: number;
  readonly userId: number;
  private takeSdp: ((sdp: string) => void) | undefined;
  private hasAnswered = true;
  private frames = 0;

  constructor(
    private readonly socket: WebSocket,
    public actor: Actor,
    /** Its SIP calls pass us by. */
    readonly hasPbx: boolean,
    onFrame: (phone: Phone, frame: FromPhone) => void,
  ) {
    super();
    ({ tenantId: this.tenantId, userId: this.userId } = actor);
    socket.on('pong', () => (this.hasAnswered = true));
    socket.on('close', () => {
      this.call?.lose(this, true);
      this.emit('closed');
    });
    socket.on('message', (bytes: Buffer, isBinary) => {
      if (++this.frames > MOST_FRAMES_BETWEEN_PINGS) return this.close();
      if (isBinary) return void this.emit('audio', bytes);
      const frame = readFrame(bytes);
      if (!frame) this.close();
      else if (frame.type === 'sip') this.emit('sip', frame.text);
      else if (frame.type === 'sdp') this.takeSdp?.(frame.sdp);
      else onFrame(this, frame);
    });
  }

  send(frame: ToPhone | Buffer): void {
    if (!Buffer.isBuffer(frame)) this.socket.send(JSON.stringify(frame));
    else if (this.socket.bufferedAmount < MOST_AUDIO_WAITING) this.socket.send(frame);
  }

  refuse(refusal: Refusal): void {
    this.send({ type: 'refused', refusal: refusal.toJSON() });
  }

  negotiate(offer: string | null): Promise<string> {
    this.send({ type: 'negotiate', offer });
    return new Promise((resolve, reject) => {
      this.takeSdp = resolve;
      setTimeout(reject, 15 * SECOND, new Error('The browser gave no SDP')).unref();
    });
  }

  /** A laptop that was shut says no goodbye, so one that missed the last ping is cut. */
  ping(): void {
    if (!this.hasAnswered) return this.close();
    this.hasAnswered = false;
    this.frames = 0;
    this.socket.ping();
  }

  close(): void {
    this.socket.terminate();
  }
}
