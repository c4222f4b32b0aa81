import { limits } from '../../contract/limits.ts';
import type { Speech } from '../bots/bot.ts';
import { isKeyword } from '../bots/keywords.ts';

export const numbered = (body: string, labels: readonly string[]): Speech => ({
  body: `${body}\n\n${labels.map((label, index) => `${index + 1}. ${label}`).join('\n')}`.trim(),
});

/** Buttons where the choices fit them, and otherwise a numbered list. */
export function menuOf(body: string, labels: string[]): Speech {
  const { min, max, length } = limits.buttons;
  const fit =
    labels.length >= min && labels.length <= max && labels.every((label) => label.length <= length);
  return fit && body && new Set(labels).size === labels.length
    ? { body, buttons: labels }
    : numbered(body, labels);
}

/** Which choice an answer names, by its label or else its number; -1 for none. */
export function choiceIn(answer: string, labels: readonly string[]): number {
  const named = labels.findIndex((label) => isKeyword(answer, label));
  return named >= 0
    ? named
    : labels.findIndex((_label, index) => isKeyword(answer, String(index + 1)));
}
