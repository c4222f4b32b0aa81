import { DateTime } from 'luxon';
import { z } from 'zod';
import { DAY, dayIn } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { PlatformOption } from '../platform-options.ts';

/** For how many days after its due date a company is still let in. */
export const graceDays = new PlatformOption('graceDays', z.number(), 0);

/** The same as a column, so that a request reads it with its session. */
export const GRACE_DAYS = sql`coalesce((select cast(value as integer) from platform_options where key = 'graceDays'), 0) as grace_days`;

export interface Term {
  due_date: string | null;
  due_time: string | null;
  time_zone: string;
  grace_days: number;
}

/** The due date itself is still paid for, up to its time if it has one. Grace ends at that time too. */
export function hasExpired({ due_date, due_time, time_zone, grace_days }: Term, now: number) {
  if (due_date === null) return false;
  const today = dayIn(time_zone, now);
  const left = Date.parse(due_date) + grace_days * DAY - Date.parse(today);
  if (left !== 0 || due_time === null) return left < 0;
  return DateTime.fromISO(`${today}T${due_time}`, { zone: time_zone }).toMillis() <= now;
}

/** The last day of grace, for a company that is in it. */
export function graceUntil(term: Term, now: number): string | undefined {
  const { due_date, grace_days } = term;
  const isOverdue = hasExpired({ ...term, grace_days: 0 }, now);
  if (due_date === null || !isOverdue || hasExpired(term, now)) return undefined;
  return dayIn('UTC', Date.parse(due_date) + grace_days * DAY);
}
