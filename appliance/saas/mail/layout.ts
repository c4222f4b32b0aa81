import { escapeHtml } from '../../platform/html.ts';
import type { Letter } from './letters.ts';

interface Look {
  name: string;
  color: string;
  /** The content id of the attached logo or icon, if there is one. */
  picture: { cid: string; isLogo: boolean } | null;
}

export const textOf = ({ paragraphs, code, link, footnote }: Letter) =>
  [...paragraphs, code, link && `${link.label}: ${link.url}`, footnote]
    .filter(Boolean)
    .join('\n\n');

/** With inline styles, since mail programs drop any others. */
export function htmlOf(
  { paragraphs, code, link, footnote }: Letter,
  { name, color, picture }: Look,
): string {
  const image =
    picture &&
    `<img src="cid:${picture.cid}" height="36" alt="${picture.isLogo ? escapeHtml(name) : ''}" style="vertical-align:middle;margin-right:8px">`;
  const parts = [
    `<p style="margin:0 0 24px;font-size:20px;font-weight:600;color:${color}">${image ?? ''}${picture?.isLogo ? '' : escapeHtml(name)}</p>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`),
    code && `<p style="font-size:30px;font-weight:600;letter-spacing:4px">${escapeHtml(code)}</p>`,
    link &&
      `<p style="margin:24px 0"><a href="${escapeHtml(link.url)}" style="padding:12px 20px;border-radius:8px;background:${color};color:#fff;font-weight:600;text-decoration:none">${escapeHtml(link.label)}</a></p>`,
    footnote && `<p style="font-size:13px;color:#5c656b">${escapeHtml(footnote)}</p>`,
  ];
  return `<div style="max-width:480px;margin:0 auto;padding:24px;background:#fff;font:15px/1.5 system-ui,sans-serif;color:#1a2024">${parts.filter(Boolean).join('')}</div>`;
}
