import { createInstance } from 'i18next';
import { Refusal } from '../../../appliance/contract/errors.ts';
import { Language, languages } from '../../../appliance/contract/tenants.ts';
import { describeError, SetupError } from '../../../appliance/operator.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { pt } from './pt.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof pt };
  }
}

export const LANGUAGE_NAMES: Record<Language, string> = {
  pt: 'Português',
  en: 'English',
  es: 'Español',
};

const i18n = createInstance();
await i18n.init({
  resources: { pt: { translation: pt }, en: { translation: en }, es: { translation: es } },
  lng: 'pt',
  interpolation: { escapeValue: false },
});

export const languageOf = (env: NodeJS.ProcessEnv): Language =>
  Language.catch('pt').parse((env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG'])?.slice(0, 2));

export const languageAfter = (language: Language, step = 1): Language =>
  languages.at((languages.indexOf(language) + step) % languages.length) ?? language;

export const isKeyOf = <T extends object>(texts: T, key: PropertyKey): key is keyof T =>
  Object.hasOwn(texts, key);

/** The console's words and formats in one language. Times are in the server's zone. */
export function speechIn(language: Language) {
  const t = i18n.getFixedT(language);
  const locale = { pt: 'pt-BR', en: 'en-GB', es: 'es' }[language];
  const formatter = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(locale, {
      day: '2-digit',
      month: '2-digit',
      year: 'numeric',
      ...options,
    });
    return (moment: string) => format.format(new Date(moment)).replace(',', '');
  };
  return {
    language,
    t,
    moment: formatter({ hour: '2-digit', minute: '2-digit' }),
    instant: formatter({ year: undefined, hour: '2-digit', minute: '2-digit', second: '2-digit' }),
    day: formatter({ timeZone: 'UTC' }),
    explain(this: void, error: unknown): string {
      if (error instanceof Refusal && isKeyOf(pt.refusals, error.code))
        return t(`refusals.${error.code}`);
      if (error instanceof SetupError && error.trouble)
        return t(`troubles.${error.trouble.name}`, { detail: error.trouble.detail ?? '' });
      return t('failed', { cause: describeError(error) });
    },
  };
}

export type Speech = ReturnType<typeof speechIn>;
