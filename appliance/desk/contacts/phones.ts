import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { State } from '../../contract/contact-filter.ts';
import { Refusal } from '../../contract/errors.ts';

/**
 * One key for every form of a number. WhatsApp still uses Brazilian mobiles without their ninth
 * digit and Mexican ones with a 1, and people leave the 9 out of Argentine ones.
 */
export function phoneKey(digits: string): string {
  return digits
    .replace(/^(55\d\d)([6-9]\d{7})$/, '$19$2')
    .replace(/^521(\d{10})$/, '52$1')
    .replace(/^54(?!9)(\d{10})$/, '549$1');
}

/** Reads a number as people type it, giving digits with the country code. */
export function readTypedPhone(typed: string, country: string): string | null {
  // `0xx11` is how Brazilians print "put your carrier's code here".
  const text = typed.replace(/^(\(?0)xx/i, '$1');
  const options = {
    extract: false,
    defaultCountry: isSupportedCountry(country) ? country : undefined,
  };
  // Spreadsheets and APIs give the country code without its plus sign.
  for (const candidate of [text, `+${text}`]) {
    const phone = parsePhoneNumberFromString(candidate, options);
    if (!phone) continue;
    const digits = phone.number.slice(1);
    const key = phoneKey(digits);
    if ((key === digits ? phone : parsePhoneNumberFromString(`+${key}`))?.isValid()) return digits;
  }
  return null;
}

export function parseTypedPhone(typed: string, country: string): string {
  const digits = readTypedPhone(typed, country);
  if (!digits) throw new Refusal('ERR_INVALID_PHONE', { field: 'number' }, typed);
  return digits;
}

const AREA_CODES: Record<State, number[]> = {
  AC: [68],
  AL: [82],
  AM: [92, 97],
  AP: [96],
  BA: [71, 73, 74, 75, 77],
  CE: [85, 88],
  DF: [61],
  ES: [27, 28],
  GO: [62, 64],
  MA: [98, 99],
  MG: [31, 32, 33, 34, 35, 37, 38],
  MS: [67],
  MT: [65, 66],
  PA: [91, 93, 94],
  PB: [83],
  PE: [81, 87],
  PI: [86, 89],
  PR: [41, 42, 43, 44, 45, 46],
  RJ: [21, 22, 24],
  RN: [84],
  RO: [69],
  RR: [95],
  RS: [51, 53, 54, 55],
  SC: [47, 48, 49],
  SE: [79],
  SP: [11, 12, 13, 14, 15, 16, 17, 18, 19],
  TO: [63],
};

export const areaCodesOf = (state: State) => AREA_CODES[state];

const states = new Map(
  Object.entries(AREA_CODES).flatMap(([state, codes]) =>
    codes.map((code) => [code, state] as const),
  ),
);

/** Where a Brazilian line was issued. A code that crosses a border counts for its main state. */
export const stateOf = (digits: string | null) =>
  states.get(Number(/^55(\d\d)\d{8,9}$/.exec(digits ?? '')?.[1])) ?? null;

/** Every form by which WhatsApp may know a number, the given one first. */
export function formsOf(digits: string): string[] {
  const key = phoneKey(digits);
  const other = key
    .replace(/^(55\d\d)9([6-9]\d{7})$/, '$1$2')
    .replace(/^52(\d{10})$/, '521$1')
    .replace(/^549(\d{10})$/, '54$1');
  return [...new Set([digits, key, other])];
}

export const SUBSCRIBER_DIGITS = 8;
const GAP = '[ ().-]{0,3}';

/** A pattern for a number as people write it in a text: in any form, with or without its codes. */
export function spellingsOf(digits: string): string {
  const spaced = (some: string, after: string) => some.replace(/\d/g, `(?:$&${GAP})${after}`);
  const forms = formsOf(digits).map((form) => {
    const [codes, own] = [form.slice(0, -SUBSCRIBER_DIGITS), form.slice(-SUBSCRIBER_DIGITS)];
    return `${spaced(codes, '?')}${spaced(own.slice(0, -1), '')}${own.slice(-1)}`;
  });
  return `\\+?\\(?0?(?:${forms.join('|')})`;
}
