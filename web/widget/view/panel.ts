import { createComposer } from './composer.ts';
import type { Chat } from './context.ts';
import { button, h, setText } from './dom.ts';
import { icon } from './icons.ts';
import { createThread } from './thread.ts';

export function createPanel(chat: Chat, onClose: () => void) {
  const { look, texts, conversation } = chat;
  const smallScreen = matchMedia('(max-width: 520px), (max-height: 440px)');
  const composer = createComposer(chat, () => thread.toEnd());
  const thread = createThread(chat, focus);
  const status = h('p', { role: 'status' });
  const [initial] = look.title.match(/[\p{L}\p{N}]/u) ?? [];

  const element = h(
    'dialog',
    { class: 'panel', 'aria-labelledby': 'title' },
    h(
      'div',
      { class: 'head' },
      h('span', { class: 'avatar', 'aria-hidden': 'true' }, initial ?? icon('chat')),
      h('div', { class: 'heading' }, h('h2', { id: 'title' }, look.title), status),
      button('round', icon('close'), close, texts.close),
    ),
    thread.element,
    composer.element,
    ...(look.brand ? [signature(look.brand)] : []),
    h('div', { class: 'drop-zone', 'aria-hidden': 'true' }, icon('attach'), texts.drop),
  );

  /** On a touch screen, focusing the field would cover the conversation with a keyboard. */
  function focus() {
    if (matchMedia('(pointer: coarse)').matches) thread.focus();
    else composer.focus();
  }

  /** Filling the screen it is modal; in a corner, the page beside it stays usable. */
  function show() {
    element.classList.toggle('full', smallScreen.matches);
    if (smallScreen.matches) element.showModal();
    // `show()` would take the focus.
    else element.open = true;
    fitAboveKeyboard();
  }

  function close() {
    element.close();
    for (const player of element.querySelectorAll<HTMLMediaElement>('audio, video')) player.pause();
    onClose();
  }

  function fitAboveKeyboard() {
    if (!element.open || visualViewport?.scale !== 1) return;
    element.style.setProperty('--view-top', `${visualViewport.offsetTop}px`);
    element.style.setProperty('--view-height', `${visualViewport.height}px`);
  }

  window.visualViewport?.addEventListener('resize', fitAboveKeyboard);
  window.visualViewport?.addEventListener('scroll', fitAboveKeyboard);
  smallScreen.addEventListener('change', () => {
    if (!element.open) return;
    const focused = element.querySelector<HTMLElement>(':focus');
    element.close();
    show();
    focused?.focus();
  });
  element.addEventListener('cancel', close);
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    close();
  });
  acceptDrops(element, composer.attach);

  return {
    element,
    open(takesFocus: boolean) {
      show();
      thread.toEnd();
      if (takesFocus || smallScreen.matches) focus();
    },
    render() {
      setText(status, conversation.isOffline ? texts.reconnecting : texts.subtitle);
      thread.render();
      composer.render();
    },
  };
}

const signature = ({ name, iconUrl }: NonNullable<Chat['look']['brand']>) =>
  h('p', { class: 'signature' }, ...(iconUrl ? [h('img', { src: iconUrl, alt: '' })] : []), name);

function acceptDrops(target: HTMLElement, attach: (files: File[]) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    target.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      target.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') attach([...event.dataTransfer.files]);
    });
  }
}
