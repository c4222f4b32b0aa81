import { fold } from './folding.ts';

/** A text without its case, accents and punctuation, which customers type as they please. */
export function plainWords(text: string): string {
  const bare = fold(text);
  const spaced = bare.replace(/\p{P}/gu, ' ').replace(/\p{So}/gu, ' $& ');
  // A keyword such as `#` is nothing but punctuation.
  return (spaced.trim() || bare.trim()).replace(/\s+/g, ' ');
}

export const isExactly = (text: string, words: string) =>
  plainWords(words) !== '' && plainWords(text) === plainWords(words);

/** From the start of a word, so `boleto` is in "boletos" but `sim` is not in "assim". A number must be whole. */
export function mentions(text: string, words: string): boolean {
  const sought = plainWords(words);
  const ending = /\d$/.test(sought) ? ' ' : '';
  return sought !== '' && ` ${plainWords(text)} `.includes(` ${sought}${ending}`);
}
