import { DateTime } from 'luxon';
import { DAY } from '../clock.ts';

/** Excel's own formats that matter here, which a workbook names only by number. */
export const BUILT_IN_FORMATS: Record<string, string> = {
  9: '0%',
  10: '0%',
  14: 'd',
  15: 'd',
  16: 'd',
  17: 'd',
  18: 'h',
  19: 'h',
  20: 'h',
  21: 'h',
  22: 'd h',
};

/** Fills a mask such as `00000-000`, with which people show the zeros that a number has lost. */
function masked(digits: string, mask: string): string {
  const slots = mask.replace(/[^0]/g, '').length;
  if (digits.length > slots) return digits;
  const padded = digits.padStart(slots, '0');
  let next = 0;
  return mask.replace(/0/g, () => padded.charAt(next++));
}

/** A workbook stores dates and codes as numbers. This gives what the cell showed, with no digit rounded away. */
export function showNumber(
  value: number,
  format: string,
  startsIn1904: boolean,
  decimalMark: string,
): string {
  const code = format.split(';')[0] ?? '';
  const letters = code.replace(/"[^"]*"|\\.|\[[^\]]*\]|[_*].|general/gi, '');
  const [hasDay, hasTime] = [/[dy]/i.test(letters), /[hs]/i.test(letters)];
  if (hasDay || hasTime) {
    const epoch = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    const moment = DateTime.fromMillis(epoch + Math.round((value * DAY) / 1000) * 1000, {
      zone: 'utc',
    });
    if (moment.isValid)
      return moment.toFormat(
        [hasDay && 'dd/MM/yyyy', hasTime && 'HH:mm'].filter(Boolean).join(' '),
      );
  }
  if (Number.isSafeInteger(value) && value >= 0 && /^[(\s-]*00[0\s()/-]*$/.test(letters))
    return masked(String(value), code.replace(/["\\]/g, ''));
  const isPercent = letters.includes('%');
  const shown = Number((isPercent ? value * 100 : value).toPrecision(15));
  return String(shown).replace('.', decimalMark) + (isPercent ? '%' : '');
}
