import { currentLanguage } from '../../i18n/i18n.ts';

declare global {
  namespace Intl {
    interface Locale {
      /** Missing from older browsers. */
      getTimeZones?(): string[] | undefined;
    }
  }
}

/** Region codes that name no country. */
const NOT_COUNTRIES = new Set(['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ']);
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

const localeOf = (region: string) => new Intl.Locale('und', { region });

/** Intl has no list of countries, but it names each one, so we try every code. */
export function countryOptions(language: string): { value: string; label: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .map((value) => ({ value, label: names.of(value) ?? '' }))
    .filter(({ value, label }) => label && !NOT_COUNTRIES.has(value))
    .filter(({ value }) => localeOf(value).region === value) // A retired code becomes its successor.
    .sort((a, b) => a.label.localeCompare(b.label, language));
}

export const deviceTimeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function timeZoneOptions(): { value: string; label: string }[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), deviceTimeZone()]);
  return [...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') }));
}

/** The time zone tells best: plenty of browsers in Brazil are set to American English. */
export function guessCountry(timeZone: string, browserLanguage: string): string {
  const byZone = countryOptions('en').find(({ value }) =>
    localeOf(value).getTimeZones?.()?.includes(timeZone),
  );
  const byLanguage = /-([A-Z]{2})\b/.exec(browserLanguage)?.[1];
  return byZone?.value ?? byLanguage ?? 'BR';
}

export const devicePlace = () => ({
  timeZone: deviceTimeZone(),
  country: guessCountry(deviceTimeZone(), navigator.language),
  language: currentLanguage(),
});
