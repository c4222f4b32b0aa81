import type { Outcome } from '../../../../appliance/contract/calls.ts';
import type { LineKind } from '../../../../appliance/contract/phone.ts';
import {
  type Call,
  type Callee,
  phoneLimits,
  type SipAccount,
  type ToPhone,
} from '../../../../appliance/contract/phone-frames.ts';
import { ApiError, refusalFrom } from '../../../api/api-error.ts';
import { createStore } from '../../../api/store.ts';
import { Link } from './link.ts';
import type { Registration, SipAgent, SipListener } from './sip-agent.ts';
import { CallSound } from './sound.ts';
import { negotiate } from './webrtc.ts';

export interface ShownCall extends Call {
  /** By this browser's clock. */
  answeredAt?: number;
  endedAt?: number;
  isAnswering?: boolean;
  hasEarlyAudio?: boolean;
  isMuted?: boolean;
  isHeld?: boolean;
  isTransferring?: boolean;
}

/** What only the browser can know to be wrong. */
export type Trouble = 'microphone' | 'insecure' | 'audio';

export interface PhoneState {
  isLinked: boolean;
  registration: Registration;
  call: ShownCall | null;
  failure: ApiError | Trouble | null;
}

export const isLive = (call: Call | null): call is ShownCall =>
  call?.status === 'offer' || call?.status === 'outcoming_calling' || call?.status === 'accept';

/** Until the switchboard has said more. */
const sketchOf = (kind: LineKind, direction: Call['direction'], name: string): ShownCall => ({
  id: 0,
  call_id: null,
  kind,
  direction,
  status: direction === 'incoming' ? 'offer' : 'outcoming_calling',
  outcome: null,
  contactId: null,
  contact_name: name || null,
  tag: null,
  picture_profile: null,
  phone: null,
  ticketId: null,
  inbox_name: null,
  whatsapp_instance: null,
  active_start_date: null,
  duration: null,
  transferredBy: null,
  isRecorded: false,
  dtmf: 'rtp',
});

/**
 * The softphone without its screen. The switchboard says how a call stands, and this follows it with
 * the audio. Only with the user's own PBX does the browser know first, and then it reports.
 */
export class Engine {
  readonly state = createStore<PhoneState>({
    isLinked: false,
    registration: 'connecting',
    call: null,
    failure: null,
  });
  private readonly link = new Link({
    hear: (frame) =>
      void this.hear(frame).catch(() => this.fail(new ApiError(0, 'ERR_CALL_FAILED'))),
    hearAudio: (frame) => this.sound?.hear(frame),
    lose: () => this.unlink(),
  });
  private iceServers: RTCIceServer[] = [];
  private sip: SipAgent | undefined;
  /** Raised to disown an agent that is still being downloaded. */
  private accounts = 0;
  private sound: CallSound | undefined;
  private isSoundOpen = false;
  private connection: RTCPeerConnection | undefined;
  private reset: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly hasPbx: boolean) {}

  /** Returns the function that stops it. */
  start(): () => void {
    this.link.open();
    return () => {
      this.finish('terminate', 'cancelled');
      this.link.close();
      this.stopSip();
    };
  }

  async dial(kind: LineKind, callee: Callee, name: string, lineId?: number): Promise<void> {
    if (isLive(this.call)) return this.patch({ failure: new ApiError(0, 'ERR_CALL_UNDER_WAY') });
    if (!this.state.get().isLinked)
      return this.patch({ failure: new ApiError(0, 'ERR_CALL_FAILED') });
    this.begin(sketchOf(kind, 'outgoing', name));
    if (!(await this.openSound())) return this.finish('terminate', 'failed');
    if (this.isPbxCall) this.link.send({ type: 'pbx-started', direction: 'outgoing', ...callee });
    else this.link.send({ type: 'dial', kind, lineId, ...callee });
  }

  async answer(): Promise<void> {
    if (this.call?.status !== 'offer' || this.call.isAnswering) return;
    this.change({ isAnswering: true });
    if (!(await this.openSound())) return this.change({ isAnswering: false });
    if (this.call?.kind === 'whatsapp') this.link.send({ type: 'accept' });
    else this.answerSip();
  }

  hangUp(): void {
    const { call } = this;
    if (!isLive(call)) return;
    const outcome =
      call.status === 'accept' ? 'completed' : call.status === 'offer' ? 'rejected' : 'cancelled';
    this.link.send(this.isPbxCall ? { type: 'pbx-ended', outcome } : { type: 'hang-up' });
    this.finish(call.status === 'offer' ? 'reject' : 'terminate', outcome);
  }

  mute(isMuted: boolean): void {
    this.sound?.mute(isMuted);
    this.link.send({ type: 'mute', isMuted });
    this.change({ isMuted });
  }

  hold(isHeld: boolean): void {
    if (this.sip?.hold(isHeld)) this.change({ isHeld });
  }

  press(key: string): void {
    this.sip?.press(key, this.call?.dtmf ?? 'rtp');
  }

  transfer(to: { userId: number } | { number: string }): void {
    this.patch({ failure: null });
    this.change({ isTransferring: true });
    if (!this.isPbxCall) this.link.send({ type: 'transfer', ...to });
    else if ('number' in to)
      this.sip?.refer(to.number.replace(/[^\d*+]/g, ''), () =>
        this.refused(new ApiError(0, 'ERR_CALL_NOT_TRANSFERRED')),
      );
  }

  dismiss(): void {
    this.patch({ failure: null });
  }

  /** After the user has chosen another microphone or speaker. */
  useDevices(): void {
    this.sound?.useDevices().catch(() => this.patch({ failure: 'microphone' }));
  }

  private get call(): ShownCall | null {
    return this.state.get().call;
  }

  private get isPbxCall(): boolean {
    return this.hasPbx && this.call?.kind === 'sip';
  }

  private patch(changes: Partial<PhoneState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private change(changes: Partial<ShownCall>): void {
    if (isLive(this.call)) this.patch({ call: { ...this.call, ...changes } });
  }

  private begin(call: ShownCall): void {
    clearTimeout(this.reset);
    this.patch({ call, failure: null });
  }

  private finish(status: Call['status'], outcome: Outcome | null): void {
    if (!isLive(this.call)) return;
    this.change({ status, outcome, endedAt: Date.now() });
    this.sip?.drop();
    this.connection?.close();
    this.sound?.close();
    this.connection = this.sound = undefined;
    this.reset = setTimeout(() => this.patch({ call: null }), phoneLimits.resetDelay);
  }

  private fail(failure: ApiError | Trouble): void {
    this.hangUp();
    this.patch({ failure });
  }

  /** False if there is no microphone, or the call ended while the user was being asked for it. */
  private async openSound(): Promise<boolean> {
    const sound = new CallSound();
    this.sound = sound;
    this.isSoundOpen = false;
    try {
      await sound.useDevices();
      return (this.isSoundOpen = this.sound === sound);
    } catch {
      if (this.sound !== sound) return false;
      sound.close();
      this.sound = undefined;
      this.patch({ failure: isSecureContext ? 'microphone' : 'insecure' });
      return false;
    }
  }

  /** The user's click and the INVITE come in either order. */
  private answerSip(): void {
    if (this.call?.isAnswering && this.sound && this.isSoundOpen && this.sip?.isRinging)
      this.sip.answer(this.sound);
  }

  private async hear(frame: ToPhone): Promise<void> {
    const { sound } = this;
    switch (frame.type) {
      case 'ready':
        this.iceServers = frame.iceServers;
        this.patch({ isLinked: true });
        return frame.pbx && !this.sip ? this.startSip(frame.pbx, frame.pbx.socket) : undefined;
      case 'sip-account':
        return this.startSip(frame.account, (text) => this.link.send({ type: 'sip', text }));
      case 'sip':
        return this.sip?.hear(frame.text);
      case 'call':
        return this.follow(frame.call);
      case 'pbx-call':
        this.change({
          ...frame.call,
          status: this.call?.status,
          contact_name: frame.call.contact_name ?? this.call?.contact_name,
        });
        return frame.call.direction === 'outgoing' && frame.target && sound
          ? this.sip?.place(frame.target, sound)
          : undefined;
      case 'invite':
        return sound && this.sip?.place(frame.target, sound);
      case 'negotiate':
        if (!sound) return;
        this.connection?.close();
        this.connection = new RTCPeerConnection({ iceServers: this.iceServers });
        return this.link.send({
          type: 'sdp',
          sdp: await negotiate(this.connection, sound, frame.offer),
        });
      case 'negotiated':
        return this.connection?.setRemoteDescription({ type: 'answer', sdp: frame.answer });
      case 'relay':
        return sound?.openRelay((audio) => this.link.send(audio));
      case 'refused':
        return this.refused(refusalFrom(0, frame.refusal));
    }
  }

  private follow(told: Call): void {
    const { call } = this;
    const isSame =
      isLive(call) &&
      (call.id === told.id || (call.id === 0 && told.direction === 'outgoing' && !this.isPbxCall));
    if (!isSame) {
      if (told.status === 'offer' && !isLive(call)) this.begin(told);
      // It crossed a call that the user has just started or ended, and must not go on unseen.
      else if (isLive(told)) this.link.send({ type: 'hang-up' });
      return;
    }
    const { status, outcome } = told;
    if (!isLive(told)) return this.finish(status, outcome);
    this.change({
      ...told,
      answeredAt: status === 'accept' ? (call.answeredAt ?? Date.now()) : undefined,
    });
  }

  private refused(failure: ApiError): void {
    if (this.call?.id === 0 && this.call.direction === 'outgoing')
      this.finish('terminate', 'failed');
    this.change({ isTransferring: false });
    this.patch({ failure });
  }

  private unlink(): void {
    this.patch({ isLinked: false });
    if (!this.isPbxCall) this.finish('terminate', 'interrupted');
    if (!this.hasPbx) this.stopSip();
  }

  private stopSip(): void {
    this.accounts++;
    this.sip?.stop();
    this.sip = undefined;
    this.patch({ registration: 'connecting' });
  }

  private async startSip(
    account: SipAccount,
    way: ConstructorParameters<typeof SipAgent>[1],
  ): Promise<void> {
    this.stopSip();
    const turn = this.accounts;
    const { SipAgent } = await import('./sip-agent.ts');
    if (turn === this.accounts)
      this.sip = new SipAgent(account, way, this.iceServers, this.sipListener);
  }

  private readonly sipListener: SipListener = {
    registration: (registration) => this.patch({ registration }),
    incoming: (number, name) => {
      if (!this.hasPbx) {
        queueMicrotask(() => this.answerSip());
        return this.call?.status === 'offer';
      }
      if (isLive(this.call)) return false;
      // A name of digits alone would give a hidden number away.
      this.begin(sketchOf('sip', 'incoming', /\p{L}/u.test(name) ? name : ''));
      this.link.send({
        type: 'pbx-started',
        direction: 'incoming',
        number: number.slice(0, 40) || undefined,
      });
      return true;
    },
    earlyAudio: () => this.change({ hasEarlyAudio: true }),
    answered: () => {
      if (!this.isPbxCall) return;
      this.link.send({ type: 'pbx-answered' });
      this.change({ status: 'accept', answeredAt: Date.now() });
    },
    ended: (outcome, hadNoAudio) => {
      if (hadNoAudio) this.patch({ failure: 'audio' });
      if (!this.isPbxCall) return;
      this.link.send({ type: 'pbx-ended', outcome });
      const shown = this.call?.status === 'offer' ? 'missed' : outcome;
      this.finish(outcome === 'busy' || outcome === 'rejected' ? 'reject' : 'terminate', shown);
    },
  };
}
