import { z } from 'zod';
import { fold } from '../../../../appliance/contract/folding.ts';
import type { Language } from '../../../../appliance/contract/tenants.ts';
import { localShelf } from './shelf.ts';

export interface Emoji {
  unicode: string;
  label: string;
  group: number;
  /** Its name and keywords, folded, each after a space. */
  words: string;
}

type Source = { unicode: string; label: string; group?: number; order?: number; tags?: string[] }[];

const sources: Record<Language, () => Promise<{ default: Source }>> = {
  pt: () => import('emojibase-data/pt/compact.json'),
  en: () => import('emojibase-data/en/compact.json'),
  es: () => import('emojibase-data/es/compact.json'),
};

/** Skin tones and hair, which are parts of emoji. */
const COMPONENTS = 2;

export async function loadEmoji(language: Language): Promise<Emoji[]> {
  return (await sources[language]()).default
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .flatMap(({ unicode, label, group, tags = [] }) =>
      group === undefined || group === COMPONENTS
        ? []
        : {
            // The data adds a selector even to those that are pictures without it.
            unicode: unicode.replace(/^(\p{Emoji_Presentation})\uFE0F$/u, '$1'),
            label,
            group,
            words: fold(` ${label} ${tags.join(' ')} `),
          },
    );
}

/** Every typed word must start one of theirs. Whole words come first. */
export function searchEmoji(all: Emoji[], typed: string): Emoji[] {
  const wanted = fold(typed).split(/\s+/).filter(Boolean);
  const rankOf = ({ words }: Emoji) =>
    words.startsWith(` ${wanted.join(' ')} `)
      ? 0
      : wanted.every((word) => words.includes(` ${word} `))
        ? 1
        : 2;
  return all
    .filter(({ words }) => wanted.every((word) => words.includes(` ${word}`)))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

const MOST_RECENT = 24;
const shelf = localShelf('emoji', z.array(z.string()));

export const recentEmoji = (userId: number) => shelf.get(String(userId)) ?? [];

export const rememberEmoji = (userId: number, unicode: string) =>
  shelf.put(String(userId), [...new Set([unicode, ...recentEmoji(userId)])].slice(0, MOST_RECENT));
