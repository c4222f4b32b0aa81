import type { Chart, Days, Value, ValueType } from '../../../appliance/contract/reports.ts';
import {
  formatDecimal,
  formatMoment,
  formatNumber,
  formatPercent,
  formatReais,
} from '../../i18n/format.ts';
import { formatPhone } from '../../i18n/phone.ts';

export const NOTHING = '–';

const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** Its two largest units, such as `1 h 5 min`. The symbols are the same in every language. */
export function formatDuration(duration: number): string {
  const seconds = Math.round(duration);
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return '0\u00a0s';
  return UNITS.slice(first, first + 2)
    .map(([symbol, size], index, [largest]) => ({
      symbol,
      amount: Math.floor((index === 0 || !largest ? seconds : seconds % largest[1]) / size),
    }))
    .filter(({ amount }) => amount > 0)
    .map(({ amount, symbol }) => `${amount}\u00a0${symbol}`)
    .join('\u00a0');
}

const numberFormats: Partial<Record<ValueType, (value: number) => string>> = {
  decimal: formatDecimal,
  percent: formatPercent,
  money: (cents) => formatReais(cents / 100),
  duration: formatDuration,
};

export const isNumeric = (type: ValueType) => type === 'number' || type in numberFormats;

/** Instants are shown in the company's time zone, which is the one that cuts the days. */
export function formatValue(type: ValueType, value: Value | undefined, timeZone?: string): string {
  if (value === null || value === undefined || value === '') return NOTHING;
  if (typeof value === 'number') return (numberFormats[type] ?? formatNumber)(value);
  if (type === 'instant')
    return formatMoment(value, { dateStyle: 'short', timeStyle: 'short', timeZone });
  return type === 'phone' ? formatPhone(value) : value;
}

const formatShortDay = (day: string) => formatMoment(day, { dateStyle: 'short', timeZone: 'UTC' });

export const formatDays = ({ startDate, endDate }: Days) =>
  [...new Set([startDate, endDate])].map(formatShortDay).join(' – ');

export function formatStep(step: Chart['step'], label: string): string {
  if (step === 'hour') return `${label}h`;
  if (step === 'day')
    return formatMoment(label, { day: '2-digit', month: '2-digit', timeZone: 'UTC' });
  if (step === 'month')
    return formatMoment(label, { month: '2-digit', year: 'numeric', timeZone: 'UTC' });
  return label;
}
