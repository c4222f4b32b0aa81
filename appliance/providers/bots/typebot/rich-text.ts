import { z } from 'zod';

export const RichNode = z.object({
  type: z.string().optional(),
  text: z.string().optional(),
  url: z.string().optional(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  get children() {
    return z.array(RichNode).optional();
  },
});
type RichNode = z.infer<typeof RichNode>;

/** A marker only works when it touches its words. */
const marked = (text: string, marker: string) =>
  text.replace(/\S(.*\S)?/s, (words) => marker + words + marker);

const bare = (url: string) => url.replace(/^https?:\/\/|\/$/g, '');

function textOf(node: RichNode, hasMarkup: boolean): string {
  if (node.text !== undefined) {
    const slanted = hasMarkup && node.italic ? marked(node.text, '_') : node.text;
    return hasMarkup && node.bold ? marked(slanted, '*') : slanted;
  }
  const parts = (node.children ?? []).map((child) => textOf(child, hasMarkup));
  if (node.type === 'ul') return parts.map((part) => `• ${part}`).join('\n');
  if (node.type === 'ol') return parts.map((part, index) => `${index + 1}. ${part}`).join('\n');
  const text = parts.join(node.type === 'li' || node.type === 'inline-variable' ? '\n' : '');
  if (node.type !== 'a' || !node.url) return text;
  return text === '' || bare(node.url) === bare(text) ? node.url : `${text} (${node.url})`;
}

export const plainText = (lines: RichNode[], hasMarkup: boolean) =>
  lines
    .map((line) => textOf(line, hasMarkup))
    .join('\n')
    .trim();
