import { limits } from '../../contract/limits.ts';
import type { Rights } from '../../platform/actor.ts';
import { indexPrefixes, withPrefixes } from '../../platform/db/prefix-index.ts';
import { joinSql, sql, type Sql } from '../../platform/db/sql.ts';
import { wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { nameWithoutNumber } from './hidden-numbers.ts';
import { contactSearch, type ContactRow } from './tables.ts';

// A first letter keeps words apart from numbers, which not everyone may search by.
const word = (text: string) => `w${text}`;
const numberStart = (digits: string) => `s${digits}`;
const documentStart = (text: string) => `d${text}`;
const numberEnd = (digits: string) => `e${digits.split('').reverse().join('')}`;

const MOST_WORDS = 8;
const MOST_INDEXED = 32;

export const sortNameOf = (name: string) => wordsOf(name).join(' ');

type Indexed = Pick<ContactRow, 'id' | 'tenant_id' | 'name' | 'number' | 'email'> &
  Partial<Pick<ContactRow, 'document'>>;

function codesOf({ number, document }: Indexed): string[] {
  const codes = document ? [documentStart(document.toLowerCase())] : [];
  // People type a number from its country code, from its area code, or only its end.
  return number
    ? [...codes, numberStart(number), numberStart(number.slice(2)), numberEnd(number)]
    : codes;
}

export const indexContacts = (tx: Tx, contacts: readonly Indexed[]) =>
  indexPrefixes(
    tx,
    contactSearch,
    contacts.map((contact) => ({
      id: contact.id,
      tenant_id: contact.tenant_id,
      sort_key: sortNameOf(contact.name),
      words: wordsOf(`${nameWithoutNumber(contact)} ${contact.email ?? ''}`)
        .slice(0, MOST_INDEXED)
        .map(word),
      codes: codesOf(contact),
    })),
  );

/** The ways that a contact may match, each a `from` and `where`. Undefined if there is too little to search by. */
export function waysToMatch(viewer: Rights, search = ''): Sql[] | undefined {
  if (search.length < limits.searchLength.min) return undefined;
  const words = wordsOf(search).slice(0, MOST_WORDS);
  const digits = words.join('');
  const byNumber =
    /^\d+$/.test(digits) &&
    digits.length >= limits.searchLength.digits &&
    viewer.permissions.has('contacts.numbers');
  const byDocument = /\d/.test(digits) && digits.length >= limits.searchLength.digits;
  return [
    words.map(word),
    ...(byDocument ? [[documentStart(digits)]] : []),
    ...(byNumber ? [[numberStart(digits)], [numberEnd(digits)]] : []),
  ].map((prefixes) => withPrefixes(contactSearch, viewer.tenantId, prefixes));
}

export const selectMatches = (columns: Sql, ways: readonly Sql[]) =>
  joinSql(
    ways.map((way) => sql`select ${columns} ${way}`),
    ' union ',
  );

/** A subquery for the ids of matching contacts, or undefined if there is too little to search by. */
export function contactsMatching(viewer: Rights, search?: string): Sql | undefined {
  const ways = waysToMatch(viewer, search);
  return ways && selectMatches(sql`id`, ways);
}
