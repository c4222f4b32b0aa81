import { EventEmitter } from 'node:events';
import type { Socket } from 'socket.io-client';
import type { Outcome } from '../../../contract/calls.ts';
import { MINUTE } from '../../../platform/clock.ts';
import type { CallEvents, CallFailure, Handset, LineCall } from '../port.ts';
import type { Relay } from './relay.ts';
import type { Spool } from './spool.ts';
import { act, Plan, Started, WavoipRefusal } from './wire.ts';

/** What a call needs of its line. */
export interface Device {
  key: string;
  socket: Socket;
  /** The calls that the service has named, so that its events find them. */
  calls: Map<string, WavoipCall>;
  openRelay(
    place: { host: string; port: number },
    events: ConstructorParameters<typeof Relay>[2],
  ): Relay;
  /** Null unless the line records. */
  openSpool(): Spool | null;
}

export interface Trace {
  key: string;
  /** Null once the service has been told that it is over. */
  id: string | null;
  spool: string | null;
}

export class WavoipCall extends EventEmitter<CallEvents> implements LineCall {
  private id: string | undefined;
  /** Set for an incoming call. */
  private offered: Plan | undefined;
  private handset: Handset | undefined;
  private relay: Relay | undefined;
  private spool: Spool | null = null;
  private isAccepted = false;
  private isAnswered = false;
  private isMuted = false;
  private isOver = false;

  constructor(private readonly device: Device) {
    super();
  }

  arrive(id: string, plan: Plan): void {
    this.offered = plan;
    this.name(id);
  }

  async dial(number: string, handset: Handset, isOfficial: boolean): Promise<void> {
    this.handset = handset;
    try {
      const plan = isOfficial
        ? { type: 'webRTC', sdp: await handset.negotiate(null) }
        : { type: 'none' };
      if (this.isOver) return;
      const { id } = Started.parse(await act(this.device.socket, 'call.start', number, plan));
      if (this.isOver) return this.tell('call.cancel', id);
      this.name(id);
      this.emit('placed', id);
      this.trace();
    } catch (error) {
      this.end('failed', error instanceof WavoipRefusal ? error.failure : 'ERR_CALL_FAILED');
    }
  }

  /** Nothing travels to a handset before it accepts. */
  ring(): void {}
  stopRinging(): void {}

  accept(handset: Handset): void {
    const { offered } = this;
    if (!offered || this.handset) return;
    this.handset = handset;
    const connect = async () => {
      const plan =
        offered.type === 'webRTC'
          ? { type: 'webRTC', sdp: await handset.negotiate(offered.sdp) }
          : { type: 'none' };
      if (this.isOver) return;
      this.isAccepted = true;
      await act(this.device.socket, 'call.accept', this.id, plan);
      this.connected(offered);
    };
    connect().catch(() => this.hangUp('rejected'));
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.tell('call.mute', this.id, isMuted);
  }

  hangUp(why?: 'busy' | 'absent' | 'rejected'): void {
    if (this.isOver) return;
    // With nobody at the desk it goes on ringing the line's own phone, where someone may take it.
    if (why === 'absent') return void setTimeout(() => this.end('unanswered'), 2 * MINUTE).unref();
    if (this.isAnswered || this.isAccepted) this.tell('call.end', this.id);
    else if (!this.offered) this.tell('call.cancel', this.id);
    else if (why) this.tell('call.reject', this.id);
    this.end(this.isAnswered ? 'completed' : 'cancelled');
  }

  /** One of the service's events about this call. */
  hear(event: string, detail: unknown): void {
    const { isAnswered, offered } = this;
    if (event === 'call:answered' && !offered) {
      const plan = Plan.safeParse(detail).data ?? { type: 'none' };
      if (plan.type === 'webRTC') this.handset?.send({ type: 'negotiated', answer: plan.sdp });
      this.connected(plan);
    }
    if (event === 'call:accepted' && offered && !this.isAccepted) this.end('elsewhere');
    if (event === 'call:rejected') this.end('rejected');
    if (event === 'call:unanswered') this.end('unanswered');
    if (event === 'call:ended') this.end(isAnswered ? 'completed' : 'unanswered');
    if (event === 'call:failed') this.end(isAnswered ? 'interrupted' : 'failed');
  }

  end(outcome: Outcome, failure?: CallFailure): void {
    if (this.isOver) return;
    this.isOver = true;
    this.device.calls.delete(this.id ?? '');
    this.handset?.off('audio', this.speak);
    this.relay?.close();
    // Without its line, the service is yet to be told.
    if (this.id && this.device.socket.connected) this.trace(null);
    void Promise.resolve(this.spool?.close()).then(() => this.emit('ended', outcome, failure));
  }

  private name(id: string): void {
    this.id = id;
    this.device.calls.set(id, this);
  }

  private trace(id = this.id ?? null): void {
    const trace: Trace = { key: this.device.key, id, spool: this.spool?.name ?? null };
    this.emit('traced', JSON.stringify(trace));
  }

  private tell(action: string, id: string | undefined, ...values: unknown[]): void {
    if (id) act(this.device.socket, action, id, ...values).catch(() => {});
  }

  private connected(plan: Plan): void {
    const { handset } = this;
    if (this.isOver || this.isAnswered || !handset) return;
    this.isAnswered = true;
    if (plan.type === 'relay') {
      this.spool = this.device.openSpool();
      this.relay = this.device.openRelay(plan, {
        heard: (samples) => {
          handset.send(samples);
          this.spool?.add('customer', samples);
        },
        lost: () => this.hangUp(),
      });
      handset.on('audio', this.speak).send({ type: 'relay' });
    }
    this.trace();
    this.emit('answered', handset);
  }

  private readonly speak = (samples: Buffer): void => {
    if (this.isMuted) return;
    this.relay?.send(samples);
    this.spool?.add('agent', samples);
  };
}
