import { DateTime } from 'luxon';
import { shiftsOn, type Calendar } from './calendar.ts';
import { DAY } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { hoursOf } from './standing.ts';

/** A deadline further off than this is none: the queue hardly ever opens. */
const HORIZON = 730 * DAY;
const MOST_KEPT = 500;

/** Time that passes only while a calendar is open. */
export class BusinessTime {
  /** By days since the epoch. Time zone arithmetic is slow, and every ticket asks about the same days. */
  private readonly days = new Map<number, ReturnType<typeof shiftsOn>>();

  constructor(private readonly calendar: Calendar) {}

  private shiftsOf(day: number) {
    const date = new Date(day * DAY).toISOString().slice(0, 10);
    const shifts =
      this.days.get(day) ??
      shiftsOn(this.calendar, DateTime.fromISO(date, { zone: this.calendar.timeZone }));
    this.days.set(day, shifts);
    return shifts;
  }

  /** The open stretches between two instants, in order and without overlap. */
  private *stretches(from: number, until: number): Generator<[number, number]> {
    let reached = from;
    // The zone may be a day off UTC, and a shift may have begun the day before.
    for (let day = Math.floor(from / DAY) - 2; day <= until / DAY + 1; day++) {
      for (const shift of this.shiftsOf(day)) {
        const [start, end] = [Math.max(shift.from, reached), Math.min(shift.to, until)];
        if (start >= end) continue;
        yield [start, end];
        reached = end;
      }
    }
  }

  between(from: number, until: number): number {
    let total = 0;
    for (const [start, end] of this.stretches(from, until)) total += end - start;
    return total;
  }

  /** The instant at which this much has passed, or null if it never does. */
  after(from: number, span: number): number | null {
    if (span <= 0) return from;
    let left = span;
    for (const [start, end] of this.stretches(from, from + HORIZON)) {
      if (left <= end - start) return start + left;
      left -= end - start;
    }
    return null;
  }
}

/** By the calendar's content, so that none is ever stale. */
const kept = new Map<string, BusinessTime>();

/** A queue's, or the company's. */
export async function businessTimeOf(db: Reader, tenantId: number, queueId: number | null) {
  const { calendar } = await hoursOf(db, tenantId, queueId);
  const key = JSON.stringify(calendar);
  const time = kept.get(key) ?? new BusinessTime(calendar);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, time);
  return time;
}
