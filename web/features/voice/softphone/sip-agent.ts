import JsSIP, { type Socket } from 'jssip';
import type { EndEvent, RTCSession } from 'jssip/lib/RTCSession.js';
import type { RTCSessionEvent } from 'jssip/lib/UA.js';
import type { Outcome } from '../../../../appliance/contract/calls.ts';
import type { Call, SipAccount } from '../../../../appliance/contract/phone-frames.ts';
import type { CallSound } from './sound.ts';
import { GATHERING } from './webrtc.ts';

export type Registration = 'connecting' | 'registered' | 'refused';

export interface SipListener {
  registration(state: Registration): void;
  /** False refuses it as busy. */
  incoming(number: string, name: string): boolean;
  /** The other side is sending its own ringing, or an announcement. */
  earlyAudio(): void;
  answered(): void;
  ended(outcome: Outcome, hadNoAudio: boolean): void;
}

const { causes, DTMF_TRANSPORT } = JsSIP.C;

const OUTCOMES: Record<string, Outcome> = {
  [causes.BUSY]: 'busy',
  [causes.REJECTED]: 'rejected',
  [causes.CANCELED]: 'cancelled',
  [causes.NO_ANSWER]: 'unanswered',
  [causes.UNAVAILABLE]: 'unanswered',
  [causes.BYE]: 'completed',
};

/** Carries SIP on the switchboard's own socket, in the shape that JsSIP takes. */
class Tunnel implements Socket {
  readonly url = 'ws://balcao.invalid';
  readonly sip_uri = 'sip:balcao.invalid;transport=ws';
  via_transport = 'WS';
  isOpen = true;
  onconnect = () => {};
  ondisconnect = () => {};
  ondata: (text: unknown) => void = () => {};

  constructor(private readonly carry: (text: string) => void) {}

  connect = () => void setTimeout(() => this.onconnect());
  disconnect = () => void (this.isOpen = false);
  isConnected = () => this.isOpen;
  isConnecting = () => false;

  send(text: unknown): boolean {
    if (this.isOpen && typeof text === 'string') this.carry(text);
    return this.isOpen;
  }
}

/** JsSIP, with one call at a time: through our bridge, or straight to the user's own PBX. */
export class SipAgent {
  private readonly tunnel: Tunnel | undefined;
  private readonly agent: JsSIP.UA;
  private session: RTCSession | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  /** `way` is a PBX's address, or what sends a message to our bridge. */
  constructor(
    { uri, password }: SipAccount,
    way: string | ((text: string) => void),
    private readonly iceServers: RTCIceServer[],
    private readonly listener: SipListener,
  ) {
    const socket =
      typeof way === 'string' ? new JsSIP.WebSocketInterface(way) : (this.tunnel = new Tunnel(way));
    this.agent = new JsSIP.UA({
      sockets: [socket],
      uri,
      password,
      session_timers: false,
      no_answer_timeout: 120,
    });
    const report = (state: Registration) => this.isStopped || listener.registration(state);
    this.agent.on('registered', () => report('registered'));
    this.agent.on('disconnected', () => report('connecting'));
    this.agent.on('registrationFailed', ({ cause }) => {
      const isRefused = cause === causes.AUTHENTICATION_ERROR || cause === causes.REJECTED;
      report(isRefused ? 'refused' : 'connecting');
      // JsSIP does not try again by itself. A wrong password is not retried, or the PBX would ban us.
      if (!isRefused && !this.isStopped)
        this.retry = setTimeout(() => this.agent.register(), 10_000);
    });
    this.agent.on('newRTCSession', ({ session }: RTCSessionEvent) => {
      const { uri: caller, display_name } = session.remote_identity;
      const isIncoming = String(session.direction) === 'incoming';
      if (isIncoming && (this.session || !listener.incoming(caller.user ?? '', display_name ?? '')))
        return session.terminate({ status_code: 486 });
      this.follow(session);
    });
    this.agent.start();
  }

  get isRinging(): boolean {
    return this.session?.isInProgress() ?? false;
  }

  hear(text: string): void {
    this.tunnel?.ondata(text);
  }

  place(target: string, sound: CallSound): void {
    this.drop();
    this.listenTo(this.agent.call(target, this.optionsFor(sound)).connection, sound);
  }

  answer(sound: CallSound): void {
    this.session?.on('peerconnection', ({ peerconnection }) =>
      this.listenTo(peerconnection, sound),
    );
    this.session?.answer(this.optionsFor(sound));
  }

  /** False while an earlier change is still on its way. */
  hold(isHeld: boolean): boolean {
    return (isHeld ? this.session?.hold() : this.session?.unhold()) ?? false;
  }

  press(key: string, way: Call['dtmf']): void {
    const hasEvents = this.session?.connection.getSenders()[0]?.dtmf?.canInsertDTMF ?? false;
    const transportType = way === 'rtp' && hasEvents ? DTMF_TRANSPORT.RFC2833 : DTMF_TRANSPORT.INFO;
    if (this.session?.isEstablished()) this.session.sendDTMF(key, { transportType });
  }

  /** Asks the PBX to pass the call on. */
  refer(target: string, failed: () => void): void {
    const { session } = this;
    const accepted = () => session?.isEnded() === false && session.terminate();
    session?.refer(target, { eventHandlers: { accepted, failed, requestFailed: failed } });
  }

  hangUp(): void {
    if (this.session?.isEnded() === false) this.session.terminate();
  }

  /** Hangs up, and reports nothing more of that call. */
  drop(): void {
    const { session } = this;
    this.session = undefined;
    if (session?.isEnded() === false) session.terminate();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
    // Its goodbye would undo the registration of the agent that follows it.
    this.tunnel?.disconnect();
    this.drop();
    this.agent.stop();
  }

  private optionsFor({ stream }: CallSound) {
    return { mediaStream: stream, pcConfig: { iceServers: this.iceServers } };
  }

  private listenTo(connection: RTCPeerConnection, sound: CallSound): void {
    connection.addEventListener('track', ({ track }) => sound.play(new MediaStream([track])));
  }

  private follow(session: RTCSession): void {
    this.session = session;
    const isCurrent = () => this.session === session;
    const end = ({ cause }: EndEvent) => {
      if (!isCurrent()) return;
      this.session = undefined;
      this.listener.ended(OUTCOMES[cause] ?? 'failed', cause === String(causes.RTP_TIMEOUT));
    };
    session.on('icecandidate', ({ ready }) => setTimeout(ready, GATHERING));
    session.on(
      'sdp',
      ({ originator }) =>
        String(originator) === 'remote' && isCurrent() && this.listener.earlyAudio(),
    );
    session.on('accepted', () => isCurrent() && this.listener.answered());
    session.on('ended', end).on('failed', end);
  }
}
