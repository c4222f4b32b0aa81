import composerCss from './composer.css?inline';
import type { Chat } from './context.ts';
import { button, h, setText } from './dom.ts';
import { icon } from './icons.ts';
import { palette } from './palette.ts';
import panelCss from './panel.css?inline';
import { createPanel } from './panel.ts';
import themeCss from './theme.css?inline';
import threadCss from './thread.css?inline';

/** Puts the launcher and the panel on the page, and returns the element that holds them. */
export function mountChat(chat: Chat, startsOpen: boolean): HTMLElement {
  const { conversation, outbox, texts } = chat;
  const panel = createPanel(chat, () => {
    conversation.setWatched(false);
    launcher.focus();
  });

  function open(takesFocus: boolean) {
    panel.open(takesFocus);
    conversation.setWatched(true);
  }

  const badge = h('span', { class: 'badge', 'aria-hidden': 'true' });
  const launcher = button('launcher', icon('chat'), () => open(true), texts.open);
  launcher.setAttribute('aria-haspopup', 'dialog');
  launcher.setAttribute('aria-describedby', 'news');
  launcher.append(badge);
  const news = h('p', { id: 'news', class: 'unseen', role: 'status' });

  function render() {
    const { unread } = conversation;
    launcher.hidden = panel.element.open;
    badge.hidden = unread === 0;
    badge.dataset['count'] = unread > 9 ? '9+' : String(unread);
    setText(news, unread > 0 ? texts.unread(unread) : '');
    // Until the panel is opened, none of the conversation's images are downloaded.
    if (panel.element.open) panel.render();
  }
  conversation.addEventListener('change', render);
  outbox.addEventListener('change', render);

  const root = h('div', { class: 'root', lang: texts.language }, launcher, news, panel.element);
  for (const [name, color] of Object.entries(palette(chat.look.color))) {
    root.style.setProperty(name, color);
  }
  const host = isolate(root);
  document.body.append(host);
  if (startsOpen) open(false);
  render();
  return host;
}

function isolate(content: HTMLElement): HTMLElement {
  const host = document.createElement('balcao-chat');
  const shadow = host.attachShadow({ mode: 'open' });
  const css = [themeCss, panelCss, threadCss, composerCss].join('');
  try {
    // Unlike a <style>, a constructed sheet needs no 'unsafe-inline' in the site's policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
  } catch {
    // Safari before 16.4.
    shadow.append(h('style', {}, css));
  }
  shadow.append(content);

  // The page cannot see that the visitor is in a field, and would take typing for its shortcuts.
  for (const type of ['keydown', 'keypress', 'keyup', 'paste']) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  return host;
}
