import i18next from 'i18next';

// These follow the current language. A component that calls `useTranslation` re-renders with it.

type Moment = string | number | Date;

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** In the device's time zone. Building a formatter is slow, so each is kept for long lists. */
export function formatMoment(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  const key = i18next.language + JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(i18next.language, options);
  dateFormats.set(key, format);
  return format.format(new Date(moment));
}

export const formatTime = (moment: Moment) => formatMoment(moment, { timeStyle: 'short' });
export const formatDate = (moment: Moment) => formatMoment(moment, { dateStyle: 'short' });
export const formatDateTime = (moment: Moment) =>
  formatMoment(moment, { dateStyle: 'short', timeStyle: 'short' });

/** A calendar date such as 2027-03-01, which is the same day in every time zone. */
export const formatDay = (day: string) => formatMoment(day, { dateStyle: 'long', timeZone: 'UTC' });

const DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 3 };

/** Unless `options` say otherwise, a whole number has no decimals and any other has two or three. */
export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(i18next.language, options ?? (Number.isInteger(value) ? {} : DECIMALS));

/** For a measure such as an average, whose decimals show even when they are zeros. */
export const formatDecimal = (value: number) => formatNumber(value, DECIMALS);

export const formatPercent = (share: number) =>
  formatNumber(share, {
    style: 'percent',
    minimumFractionDigits: Math.round(share * 10_000) % 100 === 0 ? 0 : 2,
  });

const sizeUnits = ['kilobyte', 'megabyte', 'gigabyte'];

export function formatBytes(bytes: number): string {
  const step = bytes < 1024 ** 2 ? 0 : bytes < 1024 ** 3 ? 1 : 2;
  return formatNumber(bytes / 1024 ** (step + 1), {
    style: 'unit',
    unit: sizeUnits[step],
    maximumFractionDigits: 1,
    roundingMode: 'ceil',
  });
}

/** Plans are priced, and paid by Pix, in reais. */
export const formatReais = (value: number) =>
  formatNumber(value, { style: 'currency', currency: 'BRL' });
