import { DateTime } from 'luxon';
import { foldLine } from '../../contract/folding.ts';
import type { Language } from '../../contract/tenants.ts';
import type { Variable } from '../../contract/variables.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { isIn, sql } from '../../platform/db/sql.ts';
import { extraFieldsOf } from '../contacts/extra-fields.ts';
import { nameWithoutNumber, withoutNumber } from '../contacts/hidden-numbers.ts';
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

/** What a text is about: a ticket, or only a contact, for whom the ticket's variables are empty. */
export type Subject = Pick<TicketRow, 'contact_id'> &
  Partial<Pick<TicketRow, 'id' | 'protocol' | 'queue_id' | 'user_id'>>;

type Person = Pick<ContactRow, 'id' | 'name' | 'number' | 'email' | 'document' | 'extra_info'>;

const PERSON = sql`c.id, c.name, c.number, c.email, c.document, c.extra_info`;

/** What does not depend on the person. */
interface Scene {
  extra_names: string | null;
  queue_name: string | null;
  user_name: string | null;
  user_email: string | null;
  time_zone: string;
  language: Language;
}

const factsOf = (db: Reader, subject: Subject, speaker: Speaker) =>
  db.first<Person & Scene>(sql`
    select ${PERSON}, q.name as queue_name, u.name as user_name, u.email as user_email, t.time_zone, t.language,
      (select string_agg(name, cast(${'\n'} as text)) from extra_names where tenant_id = t.id) as extra_names
    from contacts c join tenants t on t.id = c.tenant_id
    left join queues q on q.id = ${subject.queue_id ?? null} left join users u on u.id = ${speaker.userId ?? subject.user_id ?? null}
    where c.id = ${subject.contact_id}`);

/** Works out the scene once, and gives the variables of any person in it. */
function valuesIn(scene: Scene, ticket: Subject, now: number, { hidesNumber }: Speaker) {
  const local = DateTime.fromMillis(now, { zone: scene.time_zone });
  const [morning, afternoon, night] = GREETINGS[scene.language];
  const common = {
    greeting: local.hour < 5 || local.hour >= 18 ? night : local.hour < 12 ? morning : afternoon,
    protocol: ticket.protocol ?? '',
    ticket_id: String(ticket.id ?? ''),
    date: local.toFormat('dd/MM/yyyy'),
    hour: local.toFormat('HH:mm'),
    fila: scene.queue_name ?? '',
    user: scene.user_name ?? '',
    userEmail: scene.user_email ?? '',
  };
  const blanks = (scene.extra_names?.split('\n') ?? []).map((name) => [name, ''] as const);
  return (person: Person): Record<string, string> => {
    const name = hasStandInName(person)
      ? ''
      : hidesNumber
        ? nameWithoutNumber(person)
        : person.name;
    const fixed: Record<Variable, string> = {
      name,
      firstName: name.split(/\s+/)[0] ?? '',
      phoneNumber: hidesNumber ? '' : (person.number ?? ''),
      email: person.email ?? '',
      document: person.document ?? '',
      ...common,
    };
    const extras = extraFieldsOf(person).map(
      (field) =>
        [field.name, hidesNumber ? withoutNumber(field.value, person) : field.value] as const,
    );
    return Object.fromEntries([...blanks, ...extras, ...Object.entries(fixed)]);
  };
}

/** Every variable by name: the company's extra fields, empty where the contact has none, then the fixed ones. */
export async function variablesOf(
  db: Reader,
  subject: Subject,
  now: number,
  speaker: Speaker = {},
): Promise<Record<string, string>> {
  const facts = await factsOf(db, subject, speaker);
  return facts ? valuesIn(facts, subject, now, speaker)(facts) : {};
}

/** The same for some hundreds of one company's contacts, by id. */
export async function variablesOfContacts(
  db: Reader,
  contactIds: readonly number[],
  now: number,
): Promise<Map<number, Record<string, string>>> {
  const people = await db.all<Person>(
    sql`select ${PERSON} from contacts c where ${isIn(sql`c.id`, contactIds)}`,
  );
  const subject = { contact_id: people[0]?.id ?? 0 };
  const scene = await factsOf(db, subject, {});
  const valuesOf = scene && valuesIn(scene, subject, now, {});
  return new Map(valuesOf && people.map((person) => [person.id, valuesOf(person)]));
}

/** For trying a text out, with a customer who does not exist. */
export function sampleVariables(
  { time_zone, language }: Pick<Scene, 'time_zone' | 'language'>,
  name: string,
  now: number,
): Record<string, string> {
  const contact = {
    id: 0,
    name,
    number: '5511900000000',
    email: null,
    document: null,
    extra_info: null,
  };
  const desk = { extra_names: null, queue_name: null, user_name: null, user_email: null };
  const ticket = { id: 1, contact_id: 0, protocol: '000001' };
  return valuesIn({ ...desk, time_zone, language }, ticket, now, {})(contact);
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
  const byKey = new Map(Object.entries(values).map(([name, value]) => [foldLine(name), value]));
  return text.replace(PLACEHOLDER, (written, name: string) => {
    const value = byKey.get(foldLine(name));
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
