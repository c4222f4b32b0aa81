import {
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/max';
import { Refusal } from '../../contract/errors.ts';
import { phoneKey, readTypedPhone } from '../../desk/contacts/phones.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { LineRow } from '../tables.ts';

/** An extension or a service number. Any other number here is digits with the country code. */
export const isShort = (number: string) => number.length <= 6;

/** A new line calls its own country, except Brazil's premium numbers. */
export const usualPrefixes = (country: string) => ({
  allowed: isSupportedCountry(country) ? [String(getCountryCallingCode(country))] : [],
  blocked: country === 'BR' ? ['55500', '55900'] : [],
});

export function readNumber(typed: string, country: string): string | null {
  const bare = typed.replace(/[\s-]/g, '');
  return /^[\d*]{2,6}$/.test(bare) ? bare : readTypedPhone(typed, country);
}

export function parseNumber(typed: string, country: string): string {
  const number = readNumber(typed, country);
  if (!number) throw new Refusal('ERR_CALL_NO_NUMBER');
  return number;
}

export function allows(line: LineRow, number: string): boolean {
  if (isShort(number)) return fromJson(line.trunk)?.allowsShortNumbers ?? false;
  const starts = (prefix: string) => phoneKey(number).startsWith(prefix);
  return (
    fromJson(line.allowed_prefixes).some(starts) && !fromJson(line.blocked_prefixes).some(starts)
  );
}

/** As one would dial it from within the country. WhatsApp may know a mobile without its ninth digit. */
export function nationalForm(number: string, country: string): string {
  if (isShort(number)) return number;
  const phone = parsePhoneNumberFromString(`+${phoneKey(number)}`);
  return phone?.country === country ? phone.formatNational().replace(/\D/g, '') : `00${number}`;
}

/** The number as the line wants it. */
export function dialledOn(line: LineRow, number: string, country: string): string {
  const trunk = fromJson(line.trunk);
  if (!trunk || isShort(number)) return number;
  if (trunk.dialFormat === 'e164') return `+${trunk.dialPrefix}${phoneKey(number)}`;
  return (
    trunk.dialPrefix +
    (trunk.dialFormat === 'national' ? nationalForm(number, country) : phoneKey(number))
  );
}
