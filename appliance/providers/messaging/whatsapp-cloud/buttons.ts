import { clipped, idOf, promptOf } from '../meta/labels.ts';
import type { OutboundMessage } from '../port.ts';

const MOST_BUTTONS = 3;
const BUTTON_TITLE = 20;
const ROW_TITLE = 24;
const ROW_DESCRIPTION = 72;
/** Opens the list. It is understood in each of our languages. */
const LIST_BUTTON = 'Menu';

/** Buttons where Meta takes them, and otherwise a list. */
export function interactive(text: string, labels: readonly string[]): object {
  const body = { text: promptOf(text) };
  const fitsButtons =
    labels.length <= MOST_BUTTONS &&
    new Set(labels).size === labels.length &&
    labels.every((label) => label.length <= BUTTON_TITLE);

  if (fitsButtons) {
    const buttons = labels.map((title, index) => ({
      type: 'reply',
      reply: { id: idOf(title, index), title },
    }));
    return { type: 'button', body, action: { buttons } };
  }
  const rows = labels.map((label, index) => ({
    id: idOf(label, index),
    title: clipped(label, ROW_TITLE),
    description: label.length > ROW_TITLE ? clipped(label, ROW_DESCRIPTION) : undefined,
  }));
  return { type: 'list', body, action: { button: LIST_BUTTON, sections: [{ rows }] } };
}

export function carousel(text: string, cards: NonNullable<OutboundMessage['cards']>): object {
  const written = cards.map(({ text: words, image, link, buttons }, index) => ({
    card_index: index,
    // Even for a card with buttons.
    type: 'cta_url',
    header: { type: 'image', image: { link: image.url } },
    body: { text: withinThreeLines(words) },
    action: link
      ? { name: 'cta_url', parameters: { display_text: link.label, url: link.url } }
      : {
          buttons: buttons.map((title, position) => ({
            type: 'quick_reply',
            quick_reply: { id: idOf(title, index * buttons.length + position), title },
          })),
        },
  }));
  return { type: 'carousel', body: { text: promptOf(text) }, action: { cards: written } };
}

function withinThreeLines(text: string): string {
  let breaks = 0;
  return text.replace(/\r?\n/g, () => (++breaks <= 2 ? '\n' : ' '));
}
