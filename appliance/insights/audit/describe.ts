import type { AuditAction } from '../../accounts/audit/actions.ts';
import type { AuditRow } from '../../accounts/audit/audit.ts';
import type { Language } from '../../contract/tenants.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Report, Words } from '../frame/report.ts';
import { companySentences } from './company-sentences.ts';
import { platformSentences } from './platform-sentences.ts';
import { fieldTerms, optionTerms, reasonTerms, settingTerms, valueTerms } from './terms.ts';

const sentences: Record<AuditAction, Words> = { ...companySentences, ...platformSentences };

/** Fields whose values are words of ours. Any other's may be what somebody typed. */
const WORDED = ['profile', 'distribution'];

/** An entry as a sentence, followed by the fields that it changed. `reports` gives those their titles. */
export function describe(entry: AuditRow, language: Language, reports: readonly Report[]): string {
  const details = fromJson(entry.details);
  const text = (key: string) => String(details[key] ?? '');
  const term = (terms: Record<string, Words | undefined>, key: string) =>
    (Object.hasOwn(terms, key) && terms[key]?.[language]) || key;
  const quoted = (name: string) => (language === 'es' ? `«${name}»` : `“${name}”`);

  const fills: Record<string, (() => string) | undefined> = {
    name: () => (text('name') ? quoted(text('name')) : `#${entry.subject_id}`),
    company: () => quoted(text('company')),
    reason: () => term(reasonTerms, text('reason')),
    option: () => term(optionTerms, text('option')),
    setting: () => `${quoted(term(settingTerms, text('key')))}: ${term(valueTerms, text('value'))}`,
    createdAt: () => `${text('createdAt').slice(0, 16).replace('T', ' ')} UTC`,
    report: () =>
      quoted(
        reports.find(({ name }) => name === text('report'))?.title[language] ?? text('report'),
      ),
  };
  const sentence = sentences[entry.action][language].replace(
    /\{(\w+)\}/g,
    (_, key: string) => fills[key]?.() ?? text(key),
  );

  const fields = (Array.isArray(details['fields']) ? details['fields'] : []).map((field) => {
    const [label, value] = [term(fieldTerms, field), details[field]];
    if (value === undefined || field === 'name') return label;
    const isWorded = typeof value !== 'string' || WORDED.includes(field);
    return `${label}: ${isWorded ? term(valueTerms, String(value)) : value}`;
  });
  return fields.length > 0 ? `${sentence} (${fields.join('; ')})` : sentence;
}
