import { DateTime, IANAZone } from 'luxon';
import { invalidInput } from '../contract/errors.ts';
import { reportLimits, type Days } from '../contract/reports.ts';
import { DAY, MINUTE } from '../platform/clock.ts';

export const ALL_TIME: Days = { startDate: '1970-01-01', endDate: '2199-12-31' };

const KNOWN_OFFSETS = 20_000;
const offsets = new Map<string, number>();

function offsetAtStartOf(zone: string, utcDay: number): number {
  const key = `${zone} ${utcDay}`;
  if (offsets.size > KNOWN_OFFSETS) offsets.clear();
  const offset = offsets.get(key) ?? IANAZone.create(zone).offset(utcDay * DAY);
  offsets.set(key, offset);
  return offset;
}

/**
 * What the clocks of a zone show at an instant, to be read with the UTC getters. Asking the zone
 * each time would cost an export most of its time, so it is asked only on the days when they change.
 */
export function wallClock(zone: string, instant: number): Date {
  const utcDay = Math.floor(instant / DAY);
  const offset = offsetAtStartOf(zone, utcDay);
  const isSteady = offset === offsetAtStartOf(zone, utcDay + 1);
  return new Date(instant + (isSteady ? offset : IANAZone.create(zone).offset(instant)) * MINUTE);
}

export const dateOf = (clock: Date) => clock.toISOString().slice(0, 10);

export const addDays = (day: string, days: number) =>
  dateOf(new Date(Date.parse(day) + days * DAY));

export const lengthOf = ({ startDate, endDate }: Days) =>
  (Date.parse(endDate) - Date.parse(startDate)) / DAY + 1;

/** As many days, ending on the day before. */
export const daysBefore = (days: Days): Days => ({
  startDate: addDays(days.startDate, -lengthOf(days)),
  endDate: addDays(days.startDate, -1),
});

/** Completes what was asked: it ends today, and starts a month before its end. */
export function daysOf(asked: Partial<Days>, today: string): Days {
  const endDate =
    asked.endDate ?? (asked.startDate && asked.startDate > today ? asked.startDate : today);
  const startDate = asked.startDate ?? addDays(endDate, 1 - reportLimits.defaultDays);
  if (startDate > endDate)
    throw invalidInput([
      { path: 'endDate', code: 'too_small', message: 'Must not be before startDate' },
    ]);
  return { startDate, endDate };
}

/** The first instant of the days, and the first one after them. */
export function instantsOf({ startDate, endDate }: Days, zone: string) {
  const startOf = (day: string) => DateTime.fromISO(day, { zone }).toMillis();
  return { from: startOf(startDate), to: startOf(addDays(endDate, 1)) };
}

/** The points of a chart over the days. A day belongs to the point whose label it starts with. */
export function stepsOf(days: Days): { step: 'day' | 'month'; labels: string[] } {
  const length = lengthOf(days);
  if (length <= reportLimits.chartedDays)
    return {
      step: 'day',
      labels: Array.from({ length }, (_, index) => addDays(days.startDate, index)),
    };
  const labels: string[] = [];
  const month = new Date(`${days.startDate.slice(0, 7)}-01`);
  for (; dateOf(month) <= days.endDate; month.setUTCMonth(month.getUTCMonth() + 1))
    labels.push(dateOf(month).slice(0, 7));
  return { step: 'month', labels };
}
