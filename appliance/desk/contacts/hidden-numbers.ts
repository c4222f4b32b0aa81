import type { Rights } from '../../platform/actor.ts';
import { spellingsOf, SUBSCRIBER_DIGITS } from './phones.ts';
import type { ContactRow } from './tables.ts';

export const withoutDigits = (text: string) => text.replace(/\d/g, '•');

/** People without a name are often saved under their number, which would give a hidden one away. */
export function nameWithoutNumber({ name, number }: Pick<ContactRow, 'name' | 'number'>): string {
  const showsNumber =
    number !== null && name.replace(/\D/g, '').includes(number.slice(-SUBSCRIBER_DIGITS));
  return showsNumber ? withoutDigits(name) : name;
}

export const shownName = (viewer: Rights, contact: Pick<ContactRow, 'name' | 'number'>) =>
  viewer.permissions.has('contacts.numbers') ? contact.name : nameWithoutNumber(contact);

const patternOf = (number: string) => new RegExp(spellingsOf(number), 'g');

/** Masks the contact's own number in a text about them. Other digits, such as a contract's, stay. */
export const withoutNumber = (text: string, { number }: Pick<ContactRow, 'number'>) =>
  number === null ? text : text.replace(patternOf(number), withoutDigits);

/** Puts back, in a text that was edited while masked, each number whose mask is still there. */
export function withNumberBack(
  edited: string,
  original: string,
  { number }: Pick<ContactRow, 'number'>,
): string {
  const hidden = (number !== null && original.match(patternOf(number))) || [];
  return hidden.reduce((text, spelling) => text.replace(withoutDigits(spelling), spelling), edited);
}

export const shownText = (viewer: Rights, text: string, contact: Pick<ContactRow, 'number'>) =>
  viewer.permissions.has('contacts.numbers') ? text : withoutNumber(text, contact);
