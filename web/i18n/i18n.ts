import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { timings } from '../../appliance/contract/limits.ts';
import { BUILT_IN } from '../../appliance/contract/site.ts';
import { Language } from '../../appliance/contract/tenants.ts';
import { site } from '../api/site.ts';
import type { texts as more } from './pt-more.ts';
import type { texts } from './pt.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: typeof texts & typeof more;
  }
}

const CHOSEN = 'language';

const bundles: Record<Language, () => Promise<{ texts: typeof texts }>> = {
  pt: () => import('./pt.ts'),
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
};

/** What the desk does not need in order to open. */
const moreBundles: Record<Language, () => Promise<{ texts: typeof more }>> = {
  pt: () => import('./pt-more.ts'),
  en: () => import('./en-more.ts'),
  es: () => import('./es-more.ts'),
};
let wantsMore = false;
let siteLoaded: Promise<void> | undefined;

/** Each in its own language, so that it can be found from any other. */
export const languageNames: Record<Language, string> = {
  pt: 'Português',
  en: 'English',
  es: 'Español',
};

const languageOf = (tag: string | null | undefined) => Language.safeParse(tag?.split('-')[0]).data;

export const currentLanguage = (): Language => languageOf(i18next.language) ?? 'pt';

async function load(language: Language, bundle: Promise<{ texts: object }>): Promise<void> {
  const [{ texts: written }] = await Promise.all([bundle, siteLoaded]);
  // Before any user's words are put into the texts, so that those stay as they are.
  const name = JSON.stringify(site.get().name).slice(1, -1);
  const branded = JSON.parse(JSON.stringify(written).replaceAll(BUILT_IN.name, name)) as object;
  for (const [namespace, strings] of Object.entries(branded)) {
    i18next.addResourceBundle(language, namespace, strings);
  }
}

/** Gives a download once the rest of the texts have come too. */
export async function withMoreTexts<T>(download: Promise<T>): Promise<T> {
  const language = currentLanguage();
  wantsMore = true;
  const isLoaded = i18next.hasResourceBundle(language, 'site');
  const both = Promise.all([download, isLoaded || load(language, moreBundles[language]())]);
  // A download that hangs would leave the screen blank for ever.
  const tooLate = new Promise<never>((_, reject) =>
    setTimeout(reject, timings.download, new Error('The download timed out')),
  );
  return (await Promise.race([both, tooLate]))[0];
}

async function show(language: Language): Promise<void> {
  await load(language, bundles[language]());
  if (wantsMore) await load(language, moreBundles[language]());
  // The browser's own variant, such as en-GB, decides how dates and numbers are written.
  const variant = navigator.languages.find((tag) => languageOf(tag) === language);
  const locale = variant ?? (language === 'pt' ? 'pt-BR' : language);
  await i18next.changeLanguage(locale);
  document.documentElement.lang = locale;
}

export async function chooseLanguage(language: Language): Promise<void> {
  await show(language);
  localStorage.setItem(CHOSEN, language);
}

/** Starts in the language chosen on this device, else the browser's, else Portuguese. */
export async function startI18n(loadingSite: Promise<void>): Promise<void> {
  siteLoaded = loadingSite;
  await i18next.use(initReactI18next).init({
    resources: {},
    defaultNS: 'common',
    fallbackLng: false,
    // The types cannot tell whether a text's bundle has been downloaded.
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) =>
      reportError(new Error(`No text for ${namespace}:${key}`)),
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  const wanted = [localStorage.getItem(CHOSEN), ...navigator.languages];
  await show(wanted.map(languageOf).find(Boolean) ?? 'pt');
}
