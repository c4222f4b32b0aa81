import type { Outcome } from '../../contract/calls.ts';
import { phoneLimits } from '../../contract/phone-frames.ts';
import type { Authenticator } from '../../platform/actor.ts';
import { MINUTE } from '../../platform/clock.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Line, VoiceProvider } from '../../providers/voice/port.ts';
import { isMember, linesOf } from '../lines/queries.ts';
import type { LineRow } from '../tables.ts';
import type { Journal } from './journal.ts';
import { mayCall, type Phone } from './phone.ts';

export interface OpenLine {
  row: LineRow;
  /** Its company's, by which numbers are read and dialled. */
  country: string;
  line: Line;
  provider: VoiceProvider;
  isConnected: boolean;
}

export interface Ongoing {
  journal: Journal;
  line: OpenLine | undefined;
  weight: number;
  end(outcome: Outcome): void;
}

/** The phones, lines and calls that are live in this process, and who is free. */
export class Exchange {
  readonly phones = new Set<Phone>();
  readonly lines = new Map<number, OpenLine>();
  /** Until its log is closed. */
  readonly calls = new Set<Ongoing>();

  readonly dials;

  constructor(
    readonly platform: Platform,
    private readonly authenticator: Authenticator,
    private readonly onRetired: () => void,
  ) {
    this.dials = platform.rates.quick('dial', phoneLimits.dialsPerMinute, MINUTE);
  }

  phonesOf(userId: number): Phone[] {
    return [...this.phones].filter((phone) => phone.userId === userId);
  }

  /** A user takes one call at a time, however many tabs they have. */
  isFree(phone: Phone): boolean {
    return this.phones.has(phone) && this.phonesOf(phone.userId).every(({ call }) => !call);
  }

  callsOn(lineId: number): Ongoing[] {
    return [...this.calls].filter(({ line }) => line?.row.id === lineId);
  }

  hasRoom({ row }: OpenLine): boolean {
    return this.callsOn(row.id).reduce((sum, { weight }) => sum + weight, 0) < row.max_calls;
  }

  async mayUse(phone: Phone, { row }: OpenLine): Promise<boolean> {
    return (await linesOf(this.platform.db, phone.actor)).some(({ id }) => id === row.id);
  }

  /** Reads the phone's user afresh, and cuts it if their session is over. */
  async recheck(phone: Phone): Promise<boolean> {
    const actor = await this.authenticator.actorOf(phone.actor.sessionId);
    if (actor && mayCall(actor)) phone.actor = actor;
    else phone.close();
    return phone.actor === actor;
  }

  /** The phones, busy or not, of the line's users who are not paused. For a transfer, those of one colleague. */
  async phonesFor({ row, provider }: OpenLine, userId?: number): Promise<Phone[]> {
    const near = [...this.phones].filter(
      (phone) => phone.tenantId === row.tenant_id && provider.reaches(phone),
    );
    const wanted = await this.platform.db.all<{ id: number }>(sql`
      select u.id from users u join call_lines l on l.id = ${row.id}
      where ${allOf(
        isIn(sql`u.id`, [...new Set(near.map((phone) => phone.userId))]),
        sql`not exists (select 1 from phone_settings where user_id = u.id and is_denied)`,
        userId ? sql`u.id = ${userId}` : sql`not u.is_paused and ${isMember(sql`u.id`)}`,
      )}`);
    const theirs = near.filter((phone) => wanted.some(({ id }) => id === phone.userId));
    const checks = await Promise.all(theirs.map((phone) => this.recheck(phone)));
    return theirs.filter((_, index) => checks[index]);
  }

  retire(call: Ongoing, logged: Promise<unknown>): void {
    void logged.then(() => {
      this.calls.delete(call);
      this.onRetired();
    });
  }
}
