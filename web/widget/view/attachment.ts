import type { VisitorMessage } from '../../../appliance/contract/webchat.ts';
import type { Texts } from '../texts.ts';
import { h, link, type Child } from './dom.ts';
import { formatSize } from './format.ts';
import { icon } from './icons.ts';

export function fileCard(name: string, note?: string): Child[] {
  return [
    h('span', { class: 'file-icon' }, icon('file')),
    h('span', { class: 'file-text' }, h('b', {}, name), ' ', note && h('small', {}, note)),
  ];
}

/** A message's file. Its address expires, and `renew` gives it the latest without a reload. */
export function createAttachment({ kind, media, mediaName }: VisitorMessage, texts: Texts) {
  const name = mediaName ?? texts.file;
  const element = h('div', { class: 'attachment' });
  let url = media?.url ?? '';
  let setLink = () => {};

  function showCard() {
    const size = media?.size ? formatSize(media.size, texts) : undefined;
    const card = link('', 'file', ...fileCard(name, size));
    card.setAttribute('aria-label', `${texts.download(name)} ${size ?? ''}`.trim());
    setLink = () => {
      const address = new URL(url);
      address.searchParams.set('download', 'true');
      card.href = address.href;
    };
    setLink();
    element.replaceChildren(card);
  }

  function show(content: HTMLImageElement | HTMLMediaElement, frame: HTMLElement = content) {
    let renewed = false;
    content.addEventListener('error', () => {
      // An unknown codec or the site's content policy still leaves a file to download.
      if (renewed || content.src === url) return showCard();
      renewed = true;
      content.src = url;
    });
    content.src = url;
    element.append(frame);
  }

  if (!url) {
    element.append(h('div', { class: 'file' }, ...fileCard(name, texts.unavailable)));
  } else if (kind === 'image' || kind === 'sticker') {
    const image = h('img', { alt: name, loading: 'lazy' });
    const frame = link(url, 'picture', image);
    setLink = () => (frame.href = url);
    show(image, frame);
  } else if (kind === 'audio' || kind === 'voice' || kind === 'video') {
    const attributes = { controls: '', playsinline: '', preload: 'metadata', 'aria-label': name };
    show(h(kind === 'video' ? 'video' : 'audio', attributes));
  } else {
    showCard();
  }

  return {
    element,
    renew(latest: string) {
      url = latest;
      setLink();
    },
  };
}
