import type { TenantRow } from '../../accounts/tenants/tenants.ts';
import { escapeHtml } from '../../platform/html.ts';
import type { ChannelRow } from '../channels/tables.ts';
import { texts } from './texts.ts';

const STYLE = `
  :root { color-scheme: light dark; font: 17px/1.55 system-ui, sans-serif; }
  body { margin: 0; background: light-dark(#f4f7f6, #141918); color: light-dark(#1b2523, #e5ecea); }
  main { max-width: 30rem; margin: 14vh 0 0 max(0px, calc(50vw - 30rem)); padding: 0 1.5rem; }
  p:first-child { margin: 0; font-weight: 600; color: light-dark(#0f766e, #5eead4); }
  h1 { margin: 0.25rem 0 1.25rem; font-size: 2.1rem; line-height: 1.15; letter-spacing: -0.02em; }
  ol { margin: 0 0 2rem; padding-left: 1.3rem; }
  li { margin-bottom: 0.6rem; }
  a { padding: 0.7rem 1.1rem; border-radius: 0.5rem; background: #0f766e; color: #fff; font-weight: 600; text-decoration: none; }`;

/** A stand-in for the company's site, with the chat embedded the way a site would do it. */
export function tryPage(tenant: TenantRow, channel: ChannelRow): string {
  const { title, steps, openDesk } = texts[tenant.language];
  return `<!doctype html>
<html lang="${tenant.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${title} · ${escapeHtml(tenant.name)}</title>
<style>${STYLE}</style>
<main>
  <p>${escapeHtml(tenant.name)}</p>
  <h1>${title}</h1>
  <ol>${steps.map((step) => `<li>${step}</li>`).join('')}</ol>
  <p><a href="/#/atendimento" target="_blank">${openDesk}</a></p>
</main>
<script src="/widget.js" data-channel="${channel.key}" data-open async></script>
</html>`;
}
