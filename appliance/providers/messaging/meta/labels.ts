/** A tap brings back only the title and the id, so the id carries the whole label. */
export const idOf = (label: string, index: number) => `label:${index}:${label}`;

/** Another program on the same number has ids of its own, and then the title is all there is. */
export function tappedLabel({ id, title }: { id?: string; title: string }): string {
  return id?.match(/^label:\d+:(.+)$/s)?.[1] ?? title;
}

/** Only our own ids have one. */
export function tappedPosition({ id }: { id?: string }): number | undefined {
  const position = id?.match(/^label:(\d{1,2}):/)?.[1];
  return position === undefined ? undefined : Number(position);
}

/** Meta refuses buttons under an empty text. */
export const promptOf = (text: string) => (text.trim() ? text : '👇');

export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  // The cut must not leave half of an emoji.
  const start = text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '');
  return `${start.trimEnd()}…`;
}
