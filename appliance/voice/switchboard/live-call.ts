import type { Outcome } from '../../contract/calls.ts';
import { Refusal } from '../../contract/errors.ts';
import {
  type Call,
  type CallState,
  type FromPhone,
  phoneLimits,
} from '../../contract/phone-frames.ts';
import { HOUR, SECOND } from '../../platform/clock.ts';
import type { Arrival, CallFailure, Handset, LineCall } from '../../providers/voice/port.ts';
import { usableId } from '../calls/log.ts';
import { allows, dialledOn, parseNumber, readNumber } from '../lines/destinations.ts';
import type { Exchange, OpenLine } from './exchange.ts';
import { Journal } from './journal.ts';
import type { Occupation, Phone } from './phone.ts';

type Transfer = Extract<FromPhone, { type: 'transfer' }>;

/** A call on one of the company's lines: who is rung, who has it, and what each is shown. */
export class LiveCall implements Occupation {
  readonly journal: Journal;
  line: OpenLine | undefined;
  /** How many of the line's simultaneous calls it takes. Passed on to a number, it takes two. */
  weight = 0;
  private lineCall: LineCall | undefined;
  private holder: Phone | undefined;
  /** Null is a number that it is being passed on to. */
  private readonly ringing = new Set<Phone | null>();
  private ringTimer: NodeJS.Timeout | undefined;
  private lengthTimer: NodeJS.Timeout | undefined;
  private isAnswered = false;
  private isOver = false;
  /** The outcome, once we have asked for the end. */
  private ending: Outcome | undefined;
  /** For an outgoing call: tries the next line, and says whether there was one. */
  private tryNext: () => boolean = () => false;

  constructor(private readonly exchange: Exchange) {
    this.journal = new Journal(exchange.platform);
  }

  async arrive(line: OpenLine, arrival: Arrival, lineCall: LineCall): Promise<void> {
    const hasRoom = this.exchange.hasRoom(line);
    this.attach(line, lineCall);
    const { row, country } = line;
    await this.journal.open({
      tenant_id: row.tenant_id,
      kind: row.kind,
      direction: 'incoming',
      number: readNumber(arrival.number, country),
      name: arrival.name,
      callId: arrival.callId,
      user_id: null,
      line: row,
    });
    const present = await this.exchange.phonesFor(line);
    const free = present.filter((phone) => this.exchange.isFree(phone));
    if (this.isOver) return;
    if (!hasRoom || free.length === 0)
      return lineCall.hangUp(hasRoom && present.length === 0 ? 'absent' : 'busy');
    this.ring(free, phoneLimits.ringSeconds);
  }

  /** For an outgoing call, before anything is awaited, so that its user cannot start two. */
  take(phone: Phone): void {
    this.holder = phone;
    phone.call = this;
  }

  /** Each line is tried until one places it. */
  place(phone: Phone, lines: OpenLine[], number: string): void {
    this.tryNext = () => {
      const line = lines
        .splice(0, lines.findIndex((each) => this.exchange.hasRoom(each)) + 1)
        .at(-1);
      if (!line) return false;
      this.attach(line, line.line.dial(dialledOn(line.row, number, line.country), phone));
      this.journal.note({ line_id: line.row.id, provider_id: null });
      this.show(phone, 'outcoming_calling');
      return true;
    };
    if (this.isOver) return;
    this.ringTimer = setTimeout(() => this.end('unanswered'), 2 * phoneLimits.ringSeconds * SECOND);
    if (!this.tryNext()) this.finish('failed', 'ERR_CALL_LIMIT');
  }

  hear(phone: Phone, frame: FromPhone): Promise<void> | void {
    if (
      frame.type === 'accept' &&
      this.ringing.has(phone) &&
      this.lineCall?.accept &&
      !this.holder
    ) {
      this.holder = phone;
      this.ringing.delete(phone);
      this.silence('accept_elsewhere');
      this.lineCall.accept(phone);
    }
    if (phone !== this.holder || !this.isAnswered) return;
    if (frame.type === 'mute') this.lineCall?.mute?.(frame.isMuted);
    if (frame.type === 'transfer') return this.transfer(phone, frame);
  }

  lose(phone: Phone, hasGone: boolean): void {
    if (!this.ringing.has(phone)) return this.end(this.isAnswered ? 'completed' : 'cancelled');
    // A user who rejects it has done so in all their tabs.
    const others = [...this.ringing].filter(
      (each) => !hasGone && each !== phone && each?.userId === phone.userId,
    );
    for (const other of others) this.drop(other, 'reject_elsewhere');
    this.drop(phone, 'reject');
    if (this.ringing.size === 0) this.giveUp(hasGone ? 'absent' : 'rejected');
  }

  end(outcome: Outcome): void {
    this.ending ??= outcome;
    if (this.lineCall) this.lineCall.hangUp();
    else this.finish(outcome);
  }

  private attach(line: OpenLine, lineCall: LineCall): void {
    this.line = line;
    this.lineCall = lineCall;
    this.weight = 1;
    lineCall.on('placed', (callId) => this.journal.note({ provider_id: usableId(callId) }));
    lineCall.on('traced', (trace) => this.journal.note({ trace }));
    lineCall.on('answered', (by) => this.answered(by));
    lineCall.on('declined', (by) => {
      const party = this.partyOf(by);
      if (party === undefined) return;
      this.drop(party, 'terminate');
      if (this.ringing.size === 0) this.giveUp('absent');
    });
    lineCall.once('ended', (outcome, failure) => {
      this.weight = 0;
      const isLinesFault =
        failure && failure !== 'ERR_CALL_NO_NUMBER' && !this.isAnswered && !this.ending;
      if (!isLinesFault || !this.tryNext()) this.finish(this.ending ?? outcome, failure);
    });
  }

  private partyOf(handset: Handset | null): Phone | null | undefined {
    return [...this.ringing, this.holder].find((each) => each === handset);
  }

  private show(phone: Phone, status: CallState, more: Partial<Call> = {}): void {
    const call = this.journal.viewFor(phone.actor, this.line?.row, { status, ...more });
    if (call) phone.send({ type: 'call', call });
  }

  private ring(phones: Phone[], seconds: number): void {
    for (const phone of phones) {
      phone.call = this;
      this.ringing.add(phone);
      this.show(phone, 'offer', { transferredBy: this.holder?.actor.name ?? null });
    }
    if (phones.length > 0) this.lineCall?.ring(phones);
    this.ringTimer = setTimeout(() => this.giveUp('absent'), seconds * SECOND);
  }

  private drop(party: Phone | null, status: CallState, outcome: Outcome | null = null): void {
    this.ringing.delete(party);
    this.lineCall?.stopRinging(party);
    if (party) this.release(party, status, outcome);
  }

  private release(phone: Phone, status: CallState, outcome: Outcome | null): void {
    if (phone.call === this) phone.call = undefined;
    this.show(phone, status, { outcome });
  }

  private silence(status: CallState, outcome: Outcome | null = null): void {
    clearTimeout(this.ringTimer);
    for (const party of this.ringing) this.drop(party, status, outcome);
  }

  /** Nobody takes it. After a transfer that fails, it stays with whoever had it. */
  private giveUp(why: 'absent' | 'rejected'): void {
    this.silence('terminate', 'missed');
    if (!this.isAnswered) return this.lineCall?.hangUp(why);
    this.weight = 1;
    this.holder?.refuse(new Refusal('ERR_CALL_NOT_TRANSFERRED'));
  }

  private answered(by: Handset | null): void {
    const party = this.partyOf(by);
    // They hung up while their answer was being connected.
    if (party === undefined) return this.end('completed');
    this.ringing.delete(party);
    this.silence('accept_elsewhere');
    if (this.holder && this.holder !== party) this.release(this.holder, 'accept_elsewhere', null);
    this.holder = party ?? undefined;
    if (party) this.journal.note({ user_id: party.userId });
    if (!this.isAnswered) this.begin();
    if (party) this.show(party, 'accept');
  }

  private begin(): void {
    this.isAnswered = true;
    const answered_at = this.exchange.platform.clock.now();
    this.journal.note({
      status: 'answered',
      answered_at,
      is_recorded: this.line?.row.is_recording ?? false,
    });
    this.lengthTimer = setTimeout(() => this.end('completed'), phoneLimits.callHours * HOUR);
  }

  private async transfer(from: Phone, { userId, number: typed }: Transfer): Promise<void> {
    const { line, lineCall, exchange } = this;
    const refusal = new Refusal('ERR_CALL_NOT_TRANSFERRED');
    if (!line || !lineCall?.forward) throw refusal;
    const phones = userId ? await exchange.phonesFor(line, userId) : [];
    if (this.isOver || this.holder !== from || this.ringing.size > 0) return;
    const free = phones.filter((phone) => exchange.isFree(phone));
    if (userId && free.length === 0) throw refusal;
    if (!userId) {
      const number = parseNumber(typed ?? '', line.country);
      if (!(await exchange.mayUse(from, line)) || !allows(line.row, number))
        throw new Refusal('ERR_CALL_NOT_ALLOWED');
      if (this.isOver || this.ringing.size > 0) return;
      if (!exchange.hasRoom(line)) throw new Refusal('ERR_CALL_LIMIT');
      this.weight = 2;
      this.ringing.add(null);
      lineCall.forward(dialledOn(line.row, number, line.country));
    }
    this.ring(free, phoneLimits.transferSeconds);
  }

  private finish(outcome: Outcome, failure?: CallFailure): void {
    if (this.isOver) return;
    this.isOver = true;
    clearTimeout(this.lengthTimer);
    const elsewhere =
      outcome === 'elsewhere'
        ? 'accept_elsewhere'
        : outcome === 'rejected'
          ? 'reject_elsewhere'
          : null;
    this.silence(elsewhere ?? 'terminate', elsewhere ? outcome : 'missed');
    if (this.holder) {
      this.release(
        this.holder,
        outcome === 'rejected' || outcome === 'busy' ? 'reject' : 'terminate',
        outcome,
      );
      if (failure) this.holder.refuse(new Refusal(failure));
    }
    this.exchange.retire(this, this.journal.close(outcome));
  }
}
