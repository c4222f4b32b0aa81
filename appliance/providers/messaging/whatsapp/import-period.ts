import { DAY } from '../../../platform/clock.ts';
import type { Period } from '../port.ts';

export const ALL_TIME: Period = { since: 0, until: Infinity };

/** What to keep of the history that a phone gives by itself: between two dates, the last days, or nothing. */
export function periodToImport(dates: Period | undefined, days: number): Period | null {
  return dates ?? (days > 0 ? { since: Date.now() - days * DAY, until: Infinity } : null);
}

export const isWithin = ({ since, until }: Period, instant: number) =>
  instant >= since && instant < until;
