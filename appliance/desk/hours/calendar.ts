import { DateTime } from 'luxon';
import type { Holiday, Period, Week } from '../../contract/hours.ts';

export interface Calendar {
  timeZone: string;
  /** Null is always open, except on holidays. */
  week: Week | null;
  holidays: readonly Pick<Holiday, 'date' | 'year' | 'periods' | 'message'>[];
}

const ALL_DAY: Period = { from: '00:00', to: '00:00' };

/** One for that very year comes before one that repeats. */
function holidayOn({ holidays }: Calendar, day: DateTime) {
  const onDate = holidays.filter(({ date }) => date === day.toFormat('dd/MM'));
  return onDate.find(({ year }) => year === day.year) ?? onDate.find(({ year }) => year === null);
}

const periodsOn = (calendar: Calendar, day: DateTime) =>
  holidayOn(calendar, day)?.periods ?? calendar.week?.[day.weekday % 7] ?? [ALL_DAY];

const crossesMidnight = ({ from, to }: Period) => to <= from;

/** A shift belongs to the day on which it starts, so it runs on into a holiday. */
export function standingAt(calendar: Calendar, instant: number) {
  const now = DateTime.fromMillis(instant, { zone: calendar.timeZone });
  const time = now.toFormat('HH:mm');
  const isOpen =
    periodsOn(calendar, now).some(
      (period) => period.from <= time && (time < period.to || crossesMidnight(period)),
    ) ||
    periodsOn(calendar, now.minus({ days: 1 })).some(
      (period) => crossesMidnight(period) && time < period.to,
    );
  return { isOpen, holiday: holidayOn(calendar, now) };
}

/** The shifts that start on a day of the calendar's zone, as instants, in order. They may overlap. */
export function shiftsOn(calendar: Calendar, day: DateTime): { from: number; to: number }[] {
  const at = (time: string, days = 0) =>
    day
      .plus({ days })
      .set({ hour: Number(time.slice(0, 2)), minute: Number(time.slice(3)) })
      .toMillis();
  return periodsOn(calendar, day)
    .map((period) => ({
      from: at(period.from),
      to: at(period.to, Number(crossesMidnight(period))),
    }))
    .sort((a, b) => a.from - b.from);
}
