import { wordsOf } from '../../platform/db/text-index.ts';

const phraseOf = (text: string) => wordsOf(text).join(' ') || text.trim();

/** The message says this and nothing else, whatever its accents, capitals and punctuation. */
export const isKeyword = (text: string, keyword: string) =>
  keyword !== '' && phraseOf(text) === phraseOf(keyword);

/** The message has it as whole words. */
export const hasKeyword = (text: string, keyword: string) =>
  keyword !== '' && ` ${phraseOf(text)} `.includes(` ${phraseOf(keyword)} `);
