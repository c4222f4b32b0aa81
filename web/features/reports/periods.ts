import { type Days, reportLimits } from '../../../appliance/contract/reports.ts';
import { addDays } from '../../i18n/wall-clock.ts';

const shift = (day: string, days: number) => addDays(`${day}T00:00`, days).slice(0, 10);
const monthOf = (day: string) => `${day.slice(0, 7)}-01`;

export function presetsOf(today: string) {
  const last = (days: number) => ({ startDate: shift(today, 1 - days), endDate: today });
  const monthEnd = shift(monthOf(today), -1);
  return {
    today: last(1),
    yesterday: { startDate: shift(today, -1), endDate: shift(today, -1) },
    week: last(7),
    recent: last(reportLimits.defaultDays),
    quarter: last(90),
    thisMonth: { startDate: monthOf(today), endDate: today },
    lastMonth: { startDate: monthOf(monthEnd), endDate: monthEnd },
    year: last(365),
  } satisfies Record<string, Days>;
}
export type Preset = keyof ReturnType<typeof presetsOf>;

/** A date field gives 0002, 0020 and 0202 on the way to 2026. */
export const isWholeDay = (day: string | null): day is string =>
  /^(19[7-9]|2[01]\d)\d-\d\d-\d\d$/.test(day ?? '') && !Number.isNaN(Date.parse(day ?? ''));

/** The days in an address, if it has usable ones. */
export function daysIn(address: URLSearchParams): Days | undefined {
  const [startDate, endDate] = [address.get('startDate'), address.get('endDate')];
  if (!isWholeDay(startDate) || !isWholeDay(endDate) || startDate > endDate) return undefined;
  return { startDate, endDate };
}
