import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Outcome } from '../../../contract/calls.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import type { CallEvents, CallFailure, Handset, LineCall } from '../port.ts';
import type { Extension } from './extension.ts';
import { type Attempt, following, hangUp, invite, reinvite } from './legs.ts';
import { type MediaServer, MediaSession, otherSide, type Receiver, type Side } from './media.ts';
import type { Registrar } from './registrar.ts';
import {
  type Dialog,
  type Responder,
  type Routing,
  type Sip,
  type SipReply,
  type SipRequest,
  statusOf,
} from './srf.ts';
import type { Trunk } from './trunk.ts';

export interface Bridge {
  sip: Sip;
  media: MediaServer;
  registrar: Registrar;
  log: Log;
}

export interface Trace {
  dialogs: string[];
  sessions: string[];
}

const REFUSALS = { busy: 486, absent: 480, rejected: 603 };

/** What a trunk's refusal means. */
function endingOf(status: number): [Outcome, CallFailure?] {
  if (status === 486 || status === 600) return ['busy'];
  if (status === 603) return ['rejected'];
  if (status === 480 || status === 487) return ['unanswered'];
  return [
    'failed',
    [404, 410, 484, 604].includes(status) ? 'ERR_CALL_NO_NUMBER' : 'ERR_CALL_FAILED',
  ];
}

/** Two dialogs and the audio between them: the customer's, and that of whoever serves them. */
export class SipCall extends EventEmitter<CallEvents> implements LineCall {
  private readonly legs: Partial<Record<Side, Dialog>> = {};
  private readonly sessions: MediaSession[] = [];
  private session: MediaSession | undefined;
  /** The INVITE that began it, until it is answered or refused. */
  private first: { request: SipRequest; responder: Responder } | undefined;
  /** A handset's, or under null a number's. */
  private readonly attempts = new Map<Handset | null, Pick<Attempt, 'cancel'>>();
  private watchdog: NodeJS.Timeout | undefined;
  private isRenegotiating = false;
  private isOver = false;

  constructor(
    private readonly bridge: Bridge,
    private readonly trunk: Trunk,
  ) {
    super();
  }

  /** Takes a trunk's INVITE. */
  arrive(request: SipRequest, responder: Responder): void {
    this.first = { request, responder };
    request.once('cancel', () => {
      this.first = undefined;
      this.end('cancelled');
    });
  }

  /** Has the browser send an INVITE, and takes it on to the number. */
  dial(number: string, extension: Extension): void {
    const target = `sip:${randomUUID()}@${extension.realm}`;
    this.watchdog = setTimeout(() => this.end('failed', 'ERR_CALL_FAILED'), 15 * SECOND);
    extension.expected = {
      target,
      take: (request, responder) => {
        if (this.isOver) return responder.send(403);
        clearTimeout(this.watchdog);
        this.arrive(request, responder);
        this.bridgeOut(number, extension.handset, request, responder).catch((error: unknown) => {
          if (statusOf(error) === 503 && !this.isOver)
            this.bridge.log.warn({ error }, 'a call failed');
          this.end(...endingOf(statusOf(error)));
        });
      },
    };
    extension.handset.send({ type: 'invite', target });
  }

  ring(handsets: readonly Handset[]): void {
    this.first?.responder.send(180);
    this.offerTo(
      'browser',
      handsets.map((handset) => {
        const { contact = '', realm } = this.bridge.registrar.extensionOf(handset) ?? {};
        // The caller's number is left out, since it may be hidden from this user.
        return [handset, [contact, { headers: { From: `<sip:call@${realm}>` } }]];
      }),
    );
  }

  forward(number: string): void {
    this.offerTo('trunk', [[null, this.trunk.routeTo(number)]]);
  }

  stopRinging(handset: Handset | null): void {
    this.attempts.get(handset)?.cancel();
    this.attempts.delete(handset);
  }

  hangUp(why: keyof typeof REFUSALS = 'absent'): void {
    this.end(this.legs.near ? 'completed' : 'cancelled', undefined, REFUSALS[why]);
  }

  end(outcome: Outcome, failure?: CallFailure, status = failure ? 503 : 480): void {
    if (this.isOver) return;
    this.isOver = true;
    clearTimeout(this.watchdog);
    this.first?.responder.send(status);
    for (const party of this.attempts.keys()) this.stopRinging(party);
    for (const dialog of Object.values(this.legs)) hangUp(dialog);
    for (const session of this.sessions) void session.release();
    // Without drachtio, the BYEs are yet to be sent.
    if (outcome !== 'interrupted') this.trace([]);
    this.emit('ended', outcome, failure);
  }

  private newSession(near: Receiver): MediaSession {
    const { isRecording } = this.trunk.account;
    const session = new MediaSession(this.bridge.media, randomUUID(), near, isRecording);
    this.sessions.push(session);
    this.trace();
    return session;
  }

  private trace(dialogs = Object.values(this.legs)): void {
    const trace: Trace = {
      dialogs: dialogs.map(({ id }) => id),
      sessions: this.sessions.map(({ id }) => id),
    };
    this.emit('traced', JSON.stringify(trace));
  }

  private async bridgeOut(
    number: string,
    handset: Handset,
    request: SipRequest,
    responder: Responder,
  ) {
    const session = this.newSession('browser');
    const offer = await session.offer('near', request.body);
    if (this.isOver) return;
    const onProgress = ({ body }: SipReply) => {
      if (!body) return responder.send(180);
      // The carrier's own ringing, or its announcement of why the number cannot be reached.
      session.answer('far', body).then(
        (sdp) => responder.send(183, { body: sdp }),
        () => {},
      );
    };
    const attempt = invite(
      this.bridge.sip,
      this.trunk.routeTo(number),
      offer,
      onProgress,
      (callId) => this.emit('placed', callId),
    );
    this.attempts.set(null, attempt);
    const far = await attempt.answered;
    this.attempts.delete(null);
    this.hold('far', far);
    await this.answerFirst('near', await session.answer('far', far.remote.sdp));
    this.connected(session, handset);
  }

  /** Offers the customer's audio to each of these at once. The first to answer gets it. */
  private offerTo(near: Receiver, parties: [Handset | null, [string, Routing]][]): void {
    const sdp = this.legs.far?.remote.sdp ?? this.first?.request.body;
    if (this.isOver || sdp === undefined) return;
    const session = this.newSession(near);
    // A call that is on hold must not stay so for whoever takes it.
    const offered = session.offer(
      'far',
      sdp.replace(/^a=(recvonly|sendonly|inactive)/gm, 'a=sendrecv'),
    );
    offered.catch((error: unknown) => this.bridge.log.warn({ error }, 'a call got no audio'));

    const tries = parties.map(async ([party, route]) => {
      let attempt: Attempt | undefined;
      const entry = { cancel: () => attempt?.cancel() };
      this.attempts.set(party, entry);
      const isWanted = () => this.attempts.get(party) === entry;
      try {
        const offer = await offered;
        if (!isWanted()) return;
        attempt = invite(this.bridge.sip, route, offer);
        const dialog = await attempt.answered;
        if (!isWanted()) return hangUp(dialog);
        await this.takeOver(session, party, dialog);
      } catch {
        if (isWanted() && this.attempts.delete(party)) this.emit('declined', party);
      }
    });
    void Promise.all(tries).then(() => (this.session === session ? undefined : session.release()));
  }

  private async takeOver(
    session: MediaSession,
    party: Handset | null,
    dialog: Dialog,
  ): Promise<void> {
    for (const other of this.attempts.keys()) this.stopRinging(other);
    const { far, near: former } = this.legs;
    try {
      const sdp = await session.answer('near', dialog.remote.sdp);
      await (far ? reinvite(far, sdp) : this.answerFirst('far', sdp));
    } catch (error) {
      hangUp(dialog);
      if (this.isOver) return;
      this.bridge.log.warn({ error }, 'a call could not be connected');
      return far ? void this.emit('declined', party) : this.end('failed', 'ERR_CALL_FAILED');
    }
    this.hold('near', dialog);
    this.connected(session, party);
    hangUp(former);
  }

  private async answerFirst(side: Side, localSdp: string): Promise<void> {
    if (!this.first || this.isOver) throw new Error('The caller has gone');
    const { request, responder } = this.first;
    const dialog = await this.bridge.sip.createUAS(request, responder, { localSdp });
    this.first = undefined;
    this.hold(side, dialog);
  }

  private connected(session: MediaSession, party: Handset | null): void {
    if (this.isOver) return;
    void this.session?.release();
    this.session = session;
    this.emit('answered', party);
    // A BYE may have come before its dialog was ours to listen to.
    if (Object.values(this.legs).some(({ connected }) => !connected)) return this.end('completed');
    clearTimeout(this.watchdog);
    this.watchdog = setInterval(() => {
      void session
        .isAlive()
        .then((is) => is || this.session !== session || this.end('interrupted'));
    }, 15 * SECOND);
  }

  /** Makes the dialog this side's, and passes on what happens within it. */
  private hold(side: Side, dialog: Dialog): void {
    if (this.isOver) return hangUp(dialog);
    this.legs[side] = dialog;
    this.trace();
    dialog.on('destroy', () => this.legs[side] === dialog && this.end('completed'));
    // With a listener, the library itself answers a session timer's unchanged offer.
    dialog.on('refresh', () => {});
    dialog.on('refer', (_request, responder) => responder.send(603));
    dialog.on(
      'modify',
      (request, responder) => void this.renegotiate(side, dialog, request, responder),
    );
    dialog.on('info', (request, responder) => {
      responder.send(200);
      if (request.get('Content-Type') !== 'application/dtmf-relay') return;
      const headers = { 'Content-Type': 'application/dtmf-relay' };
      this.legs[otherSide(side)]?.request(
        { method: 'INFO', headers, body: request.body },
        () => {},
      );
    });
  }

  /** Hold, its end, or a move of the trunk's audio. */
  private async renegotiate(side: Side, dialog: Dialog, request: SipRequest, responder: Responder) {
    const accept = () =>
      responder.send(200, { body: dialog.local.sdp, headers: { Contact: dialog.local.contact } });
    const other = this.legs[otherSide(side)];
    const { session } = this;
    if (!request.body) return accept();
    if (this.isRenegotiating || !session || !other) return responder.send(491);
    this.isRenegotiating = true;
    try {
      const answer = await reinvite(other, await session.offer(side, request.body));
      dialog.local.sdp = following(dialog.local.sdp, await session.answer(otherSide(side), answer));
      accept();
    } catch (error) {
      responder.send(statusOf(error) === 491 ? 491 : 488);
    } finally {
      this.isRenegotiating = false;
    }
  }
}
