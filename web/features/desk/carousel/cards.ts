import { limits } from '../../../../appliance/contract/limits.ts';
import type { Card } from '../../../../appliance/contract/messages.ts';
import { randomToken } from '../../../api/random-token.ts';

/** One choice for all the cards, since Meta takes them only if they are alike. */
export const endings = ['one', 'two', 'link'] as const;
type Ending = (typeof endings)[number];

/** It keeps what was typed for every ending, so that trying another loses nothing. */
export const blankCard = () => ({
  key: randomToken(),
  text: '',
  buttons: ['', ''],
  link: { label: '', url: '' },
});

export function finishCard(
  { text, buttons, link }: ReturnType<typeof blankCard>,
  ending: Ending,
): Card {
  if (ending === 'link') return { text, buttons: [], link };
  return { text, buttons: buttons.slice(0, ending === 'one' ? 1 : 2) };
}

/** What a form holds of a carousel. */
export interface CardValues {
  ending: Ending;
  pictures: (File | null)[];
  cards: ReturnType<typeof blankCard>[];
}

export function blankCarousel(): CardValues {
  const cards = Array.from({ length: limits.cards.min }, blankCard);
  return { ending: 'one', cards, pictures: cards.map(() => null) };
}

export function carouselOf(cards: Card[], pictures: File[]): CardValues {
  const [first] = cards;
  return {
    ending: first?.link ? 'link' : first?.buttons.length === 2 ? 'two' : 'one',
    pictures,
    cards: cards.map(({ text, buttons: [one = '', two = ''], link }) => ({
      ...blankCard(),
      text,
      buttons: [one, two],
      ...(link && { link }),
    })),
  };
}
