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
  time_zone: string;
  grace_days: number;
}

/** The due date itself is still paid for. */
export const hasExpired = ({ due_date, time_zone, grace_days }: Term, now: number) =>
  due_date !== null && Date.parse(due_date) + grace_days * DAY < Date.parse(dayIn(time_zone, now));

/** The last day of grace, for a company that is in it. */
export function graceUntil(term: Term, now: number): string | undefined {
  const { due_date, time_zone, grace_days } = term;
  if (due_date === null || due_date >= dayIn(time_zone, now) || hasExpired(term, now))
    return undefined;
  return dayIn('UTC', Date.parse(due_date) + grace_days * DAY);
}
