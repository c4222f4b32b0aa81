import { limits } from '../../contract/limits.ts';
import type { Rights } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { joinSql, sql, type Sql } from '../../platform/db/sql.ts';
import { idsWithPrefixes, indexWords, wordsOf } from '../../platform/db/text-index.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { nameWithoutNumber } from './hidden-numbers.ts';
import { contactSearch, type ContactRow } from './tables.ts';

// A first letter keeps words apart from numbers, which not everyone may search by.
const word = (text: string) => `w${text}`;
const numberStart = (digits: string) => `s${digits}`;
const documentStart = (text: string) => `d${text}`;
const numberEnd = (digits: string) => `e${digits.split('').reverse().join('')}`;

const MOST_WORDS = 8;

export const sortNameOf = (name: string) => wordsOf(name).join(' ');

type Indexed = Pick<ContactRow, 'id' | 'tenant_id' | 'name' | 'number' | 'email'> &
  Partial<Pick<ContactRow, 'document'>>;

function termsOf(contact: Indexed): string[] {
  const words = wordsOf(`${nameWithoutNumber(contact)} ${contact.email ?? ''}`).map(word);
  const { number, document } = contact;
  if (document) words.push(documentStart(document.toLowerCase()));
  // People type a number from its country code, from its area code, or only its end.
  return number
    ? [...words, numberStart(number), numberStart(number.slice(2)), numberEnd(number)]
    : words;
}

export const indexContacts = (tx: Tx, contacts: readonly Indexed[]) =>
  indexWords(
    tx,
    contactSearch,
    contacts.map((contact) => ({ ...contact, words: termsOf(contact) })),
  );

/** A subquery for the ids of matching contacts, or undefined if there is too little to search by. */
export function contactsMatching(db: Reader, viewer: Rights, search = ''): Sql | undefined {
  if (search.length < limits.searchLength.min) return undefined;
  const words = wordsOf(search).slice(0, MOST_WORDS);
  if (words.length === 0) return sql`select 0`;
  const digits = words.join('');
  const byNumber =
    /^\d+$/.test(digits) &&
    digits.length >= limits.searchLength.digits &&
    viewer.permissions.has('contacts.numbers');
  const byDocument = /\d/.test(digits) && digits.length >= limits.searchLength.digits;
  const ways = [
    words.map(word),
    ...(byDocument ? [[documentStart(digits)]] : []),
    ...(byNumber ? [[numberStart(digits)], [numberEnd(digits)]] : []),
  ];
  return joinSql(
    ways.map((prefixes) => idsWithPrefixes(db, contactSearch, viewer.tenantId, prefixes)),
    ' union ',
  );
}
