import rtpengine from 'rtpengine-client';
import { SECOND } from '../../../platform/clock.ts';
import type { Address } from './srf.ts';

/** The customer's side of a call is `far`, and whoever serves them is `near`. */
export type Side = 'far' | 'near';

export const otherSide = (side: Side): Side => (side === 'far' ? 'near' : 'far');

/** Each describes the side that will receive the SDP. */
const RECEIVERS = {
  trunk: {
    'transport-protocol': 'RTP/AVP',
    ICE: 'remove',
    'rtcp-mux': ['demux'],
    DTLS: 'off',
    SDES: ['off'],
  },
  browser: {
    'transport-protocol': 'UDP/TLS/RTP/SAVPF',
    ICE: 'force',
    'rtcp-mux': ['require'],
    SDES: ['off'],
    flags: ['generate mid'],
  },
};

export type Receiver = keyof typeof RECEIVERS;

/** Browsers and trunks all speak G.711, so nothing is transcoded and recordings need no decoder. */
const CODECS = { strip: ['all'], offer: ['PCMA', 'PCMU', 'telephone-event/8000'] };

/** A trunk has no use for these, and they would push an INVITE past the size that UDP carries whole. */
const WEBRTC_LINES = /^a=(extmap|ssrc|msid|mid:|group:|rtcp-fb|rtcp-rsize|ice-options).*\r?\n/gm;

/** Chromium numbers its keypad's events 126. Many trunks answer 101 whatever was offered, and the keys would be lost. */
function withUsualKeys(sdp: string): string {
  const given = /^a=rtpmap:(\d+) telephone-event\/8000/m.exec(sdp)?.[1];
  if (!given || /^a=rtpmap:101 /m.test(sdp)) return sdp;
  return sdp.replace(
    new RegExp(`^(m=audio \\d+ .* |a=rtpmap:|a=fmtp:)${given}\\b`, 'gm'),
    (_, start) => `${start}101`,
  );
}

type Command = 'offer' | 'answer' | 'delete' | 'query' | 'ping';

export class MediaServer {
  private readonly client;
  private readonly unanswered = new Set<Promise<unknown>>();

  constructor(private readonly address: Address) {
    const isLocal = /^(127\.|localhost$)/.test(address.host);
    this.client = new rtpengine.Client({
      localAddress: isLocal ? '127.0.0.1' : undefined,
      timeout: 3 * SECOND,
    });
    // An answer that comes after its time is up; the command has already failed.
    this.client.on('error', () => {});
  }

  async ask(command: Command, options: Record<string, unknown> = {}): Promise<string> {
    const asked = this.client[command](this.address, options);
    this.unanswered.add(asked);
    const reply = await asked.catch(() => null);
    this.unanswered.delete(asked);
    if (!reply) throw new Error('rtpengine did not answer');
    if (reply.result === 'error') throw new Error(`rtpengine: ${reply['error-reason']}`);
    return reply.sdp ?? '';
  }

  /** Frees a session's ports. One that is already gone is no matter. */
  async release(id: string): Promise<void> {
    await this.ask('delete', { 'call-id': id, 'delete delay': 0 }).catch(() => {});
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.unanswered);
    this.client.close();
  }
}

/** The audio between the far side and one near side. A transfer makes a new one. */
export class MediaSession {
  private isAnswered = false;
  /** Commands take turns, so that none makes the session anew after its release. */
  private turn: Promise<unknown> = Promise.resolve();
  private isReleased = false;

  constructor(
    private readonly server: MediaServer,
    readonly id: string,
    private readonly near: Receiver,
    private readonly isRecorded: boolean,
  ) {}

  /** Turns one side's offer into the offer for the other. */
  offer(from: Side, sdp: string): Promise<string> {
    return this.translate('offer', otherSide(from), {
      sdp: from === 'near' && this.near === 'browser' ? withUsualKeys(sdp) : sdp,
      'from-tag': from,
      ...(this.isAnswered && { 'to-tag': otherSide(from) }),
      codec: CODECS,
      ...(this.isRecorded && { 'record call': 'yes' }),
    });
  }

  answer(from: Side, sdp: string): Promise<string> {
    this.isAnswered = true;
    return this.translate('answer', otherSide(from), {
      sdp,
      'from-tag': otherSide(from),
      'to-tag': from,
    });
  }

  /** False once rtpengine has dropped it: it restarted, or heard nothing for its own time limit. */
  isAlive(): Promise<boolean> {
    return this.server.ask('query', { 'call-id': this.id }).then(
      () => true,
      (error: unknown) => !/unknown call/i.test(String(error)),
    );
  }

  async release(): Promise<void> {
    this.isReleased = true;
    await this.turn;
    await this.server.release(this.id);
  }

  private translate(command: Command, to: Side, options: Record<string, unknown>): Promise<string> {
    if (this.isReleased) return Promise.reject(new Error('The call is over'));
    const receiver = to === 'far' ? 'trunk' : this.near;
    const asked = this.turn.then(() =>
      this.server.ask(command, {
        ...RECEIVERS[receiver],
        ...options,
        'call-id': this.id,
        replace: ['origin', 'session-connection'],
      }),
    );
    this.turn = asked.catch(() => {});
    return asked.then((sdp) => (receiver === 'trunk' ? sdp.replace(WEBRTC_LINES, '') : sdp));
  }
}
