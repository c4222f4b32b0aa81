import { DateTime } from 'luxon';
import type { Language } from '../../contract/tenants.ts';
import type { Variable } from '../../contract/variables.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { extraFieldsOf, fold } from '../contacts/extra-fields.ts';
import { nameWithoutNumber } from '../contacts/hidden-numbers.ts';
import { hasStandInName } from '../contacts/identities.ts';
import type { ContactRow } from '../contacts/tables.ts';
import type { TicketRow } from '../tickets/tables.ts';

const GREETINGS: Record<Language, [string, string, string]> = {
  pt: ['Bom dia', 'Boa tarde', 'Boa noite'],
  en: ['Good morning', 'Good afternoon', 'Good evening'],
  es: ['Buenos días', 'Buenas tardes', 'Buenas noches'],
};

const PLACEHOLDER = /\{\{([^{}\n]{1,100})\}\}/g;

export interface Speaker {
  /** The ticket's agent, if left out. */
  userId?: number | null;
  /** They will read what was sent, so a number that is hidden from them stays out of it. */
  hidesNumber?: boolean;
}

interface Facts extends Pick<ContactRow, 'name' | 'number' | 'email' | 'document' | 'extra_info'> {
  extra_names: string | null;
  queue_name: string | null;
  user_name: string | null;
  user_email: string | null;
  time_zone: string;
  language: Language;
}

function valuesOf(
  facts: Facts,
  ticket: Subject,
  now: number,
  { hidesNumber }: Speaker,
): Record<Variable, string> {
  const local = DateTime.fromMillis(now, { zone: facts.time_zone });
  const [morning, afternoon, night] = GREETINGS[facts.language];
  const name = hasStandInName(facts) ? '' : hidesNumber ? nameWithoutNumber(facts) : facts.name;
  return {
    name,
    firstName: name.split(/\s+/)[0] ?? '',
    phoneNumber: hidesNumber ? '' : (facts.number ?? ''),
    email: facts.email ?? '',
    document: facts.document ?? '',
    greeting: local.hour < 5 || local.hour >= 18 ? night : local.hour < 12 ? morning : afternoon,
    protocol: ticket.protocol ?? '',
    ticket_id: String(ticket.id ?? ''),
    date: local.toFormat('dd/MM/yyyy'),
    hour: local.toFormat('HH:mm'),
    fila: facts.queue_name ?? '',
    user: facts.user_name ?? '',
    userEmail: facts.user_email ?? '',
  };
}

/** What a text is about: a ticket, or only a contact, for whom the ticket's variables are empty. */
export type Subject = Pick<TicketRow, 'contact_id'> &
  Partial<Pick<TicketRow, 'id' | 'protocol' | 'queue_id' | 'user_id'>>;

/** Every variable by name: the company's extra fields, empty where the contact has none, then the fixed ones. */
export async function variablesOf(
  db: Reader,
  subject: Subject,
  now: number,
  speaker: Speaker = {},
): Promise<Record<string, string>> {
  const facts = await db.first<Facts>(sql`
    select c.name, c.number, c.email, c.document, c.extra_info, q.name as queue_name, u.name as user_name, u.email as user_email,
      t.time_zone, t.language,
      (select string_agg(name, cast(${'\n'} as text)) from extra_names where tenant_id = t.id) as extra_names
    from contacts c join tenants t on t.id = c.tenant_id
    left join queues q on q.id = ${subject.queue_id ?? null} left join users u on u.id = ${speaker.userId ?? subject.user_id ?? null}
    where c.id = ${subject.contact_id}`);
  if (!facts) return {};
  return Object.fromEntries([
    ...(facts.extra_names?.split('\n') ?? []).map((name) => [name, ''] as const),
    ...extraFieldsOf(facts).map(({ name, value }) => [name, value] as const),
    ...Object.entries(valuesOf(facts, subject, now, speaker)),
  ]);
}

/** For trying a text out, with a customer who does not exist. */
export function sampleVariables(
  { time_zone, language }: Pick<Facts, 'time_zone' | 'language'>,
  name: string,
  now: number,
): Record<Variable, string> {
  const contact = { name, number: '5511900000000', email: null, document: null, extra_info: null };
  const desk = { extra_names: null, queue_name: null, user_name: null, user_email: null };
  const ticket = { id: 1, contact_id: 0, protocol: '000001' };
  return valuesOf({ ...contact, ...desk, time_zone, language }, ticket, now, {});
}

/**
 * Names match whatever their case and accents, and the later of two wins. One that is unknown
 * stays as written, and values are never read again.
 */
export function renderVariables(
  text: string,
  values: Readonly<Record<string, string>>,
  escape: (value: string) => string = (value) => value,
): string {
  const byKey = new Map(Object.entries(values).map(([name, value]) => [fold(name), value]));
  return text.replace(PLACEHOLDER, (written, name: string) => {
    const value = byKey.get(fold(name));
    return value === undefined ? written : escape(value);
  });
}

/** The one renderer, for every sender. */
export async function fillVariables(
  db: Reader,
  text: string,
  subject: Subject,
  now: number,
  speaker: Speaker = {},
): Promise<string> {
  if (!text.includes('{{')) return text;
  return renderVariables(text, await variablesOf(db, subject, now, speaker)).trim();
}
