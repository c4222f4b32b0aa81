/** Business time, in epoch milliseconds. Tests inject one that they can move. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const dates = new Map<number, string>();
const digits = (value: number, length = 2) => String(Math.floor(value)).padStart(length, '0');

export function iso(instant: number): string;
export function iso(instant: number | null): string | null;
export function iso(instant: number | null): string | null {
  if (instant === null) return null;
  // A page has over a hundred of these, and `toISOString` takes several times as long.
  const day = Math.floor(instant / DAY);
  let date = dates.get(day);
  if (date === undefined) {
    if (dates.size > 10_000) dates.clear();
    dates.set(day, (date = new Date(day * DAY).toISOString().slice(0, -13)));
  }
  const time = instant - day * DAY;
  return `${date}${digits(time / HOUR)}:${digits((time / MINUTE) % 60)}:${digits((time / SECOND) % 60)}.${digits(time % SECOND, 3)}Z`;
}

// Building a formatter costs far more than using one.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar date (`YYYY-MM-DD`) of an instant in a time zone. */
export function dayIn(timeZone: string, instant: number): string {
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(instant);
}

/** The wait before retry number `attempt`, counted from 1: it doubles up to `longest`. */
export function backOff(attempt: number, first: number, longest: number): number {
  return Math.min(first * 2 ** (attempt - 1), longest);
}
