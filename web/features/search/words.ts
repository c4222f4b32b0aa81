import { fold } from '../../../appliance/contract/folding.ts';

const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** As the server's search reads a text: without accents or case. */
export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** Whether each word that was typed starts a word of the text. */
export function startsWords(text: string, typed: string): boolean {
  const words = wordsOf(text);
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)));
}

export interface Piece {
  text: string;
  isMatch: boolean;
}

/** How much is kept before the first match, so that it shows in one line of a long message. */
const LEAD = 28;
const MOST_SHOWN = 240;

/** Cuts a text around the words that were searched for, whole or by their start. */
export function piecesOf(text: string, typed: string, by: 'word' | 'start'): Piece[] {
  const wanted = wordsOf(typed);
  const isWanted = (word: string) =>
    wanted.some((one) => (by === 'word' ? word === one : word.startsWith(one)));
  const words = [...text.matchAll(WORD)];
  const matches = words.filter(([word]) => isWanted(fold(word)));
  const first = matches[0]?.index ?? 0;
  const isFar = by === 'word' && first > LEAD;
  const start = isFar ? (words.find(({ index }) => index >= first - LEAD)?.index ?? 0) : 0;

  const pieces = [{ text: isFar ? '…' : '', isMatch: false }];
  let position = start;
  for (const { 0: word, index } of matches) {
    if (index > start + MOST_SHOWN) break;
    pieces.push(
      { text: text.slice(position, index), isMatch: false },
      { text: word, isMatch: true },
    );
    position = index + word.length;
  }
  pieces.push({ text: text.slice(position, position + MOST_SHOWN), isMatch: false });
  return pieces.filter((piece) => piece.text !== '');
}
