import { z } from 'zod';
import type { FileKind } from '../../../contract/messages.ts';
import { jsonIn } from '../../../platform/json-text.ts';
import { tappedLabel, tappedPosition } from '../meta/labels.ts';
import type { IncomingMessage } from '../port.ts';
import { maybe, Words } from './wire.ts';

export type Reading = Pick<IncomingMessage, 'kind' | 'body' | 'file' | 'extras'>;

const text = (body: string): Reading => ({ kind: 'text', body });
const joined = (parts: (string | null | undefined)[], between: string) =>
  parts.filter(Boolean).join(between);

const Media = z.object({
  id: z.string().regex(/^[\w-]{1,200}$/),
  mime_type: Words,
  caption: Words,
  filename: Words,
  voice: maybe(z.boolean()),
});

const extensions = new Map([
  ['image/jpeg', 'jpg'],
  ['audio/mpeg', 'mp3'],
  ['audio/mp4', 'm4a'],
  ['video/3gpp', '3gp'],
]);

/** Only documents come with a name. */
function nameFor(kind: FileKind, mimeType: string): string {
  const type = mimeType.replace(/;.*/s, '').trim();
  return joined([kind, extensions.get(type) ?? type.match(/\/(\w{2,4})$/)?.[1]], '.');
}

const media = (given: FileKind, usualType: string) =>
  Media.transform(({ id, mime_type, caption = '', filename, voice }): Reading => {
    const kind = given === 'audio' && voice ? 'voice' : given;
    const mimeType = mime_type || usualType;
    const name = filename || nameFor(kind, mimeType);
    return { kind, body: caption, file: { reference: id, name, mimeType, size: null } };
  });

const Figure = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);

const Location = z
  .object({ latitude: Figure, longitude: Figure, name: Words, address: Words, url: Words })
  .transform(({ latitude, longitude, name, address, url = '' }): Reading => {
    const location = { latitude, longitude, name: joined([name, address], ', ') || null };
    return { kind: 'location', body: url, extras: { location } };
  });

const Card = z
  .object({
    name: maybe(z.object({ formatted_name: Words })),
    phones: z.array(z.object({ phone: Words, wa_id: Words })).catch([]),
  })
  .transform(({ name, phones }) => ({
    name: name?.formatted_name ?? '',
    numbers: phones.flatMap(({ phone, wa_id }) => (wa_id ?? phone)?.replace(/\D/g, '') || []),
  }));

/** A message shows one card, so further numbers and people are written under it. */
const Cards = z.tuple([Card], Card).transform(([first, ...others]): Reading => {
  const [number = null, ...moreNumbers] = first.numbers;
  const lines = others.map(({ name, numbers }) => joined([name, numbers.join(', ')], ': '));
  const body = joined([...moreNumbers, ...lines], '\n');
  return {
    kind: 'contact',
    body,
    extras: { card: { name: first.name || (number ?? ''), number } },
  };
});

const Tap = z.object({ id: Words, title: z.string().min(1) }).transform((tap): Reading => {
  const tapped = tappedPosition(tap);
  return { ...text(tappedLabel(tap)), ...(tapped !== undefined && { extras: { tapped } }) };
});
const Answers = z.record(z.string(), z.unknown());
const Answer = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);

/** A filled form, an answer to a line. */
const FormReply = z
  .object({ response_json: z.string().transform(jsonIn).pipe(Answers), body: Words })
  .transform(({ response_json: { flow_token, ...answers }, body }) => {
    const lines = Object.entries(answers).map(
      ([question, answer]) =>
        `${question}: ${[Answer.safeParse(answer).data ?? '…'].flat().join(', ')}`,
    );
    return lines.join('\n') || body || '';
  })
  .pipe(z.string().min(1));

const Interactive = z.union([
  z.object({ button_reply: Tap }).transform(({ button_reply }) => button_reply),
  z.object({ list_reply: Tap }).transform(({ list_reply }) => list_reply),
  z.object({ nfm_reply: FormReply }).transform(({ nfm_reply }) => text(nfm_reply)),
]);

const OrderLine = z
  .object({
    product_retailer_id: z.string(),
    quantity: Figure,
    item_price: Figure,
    currency: z.string(),
  })
  .transform(
    ({ product_retailer_id, quantity, item_price, currency }) =>
      `${quantity} × ${product_retailer_id} (${currency} ${item_price.toFixed(2)})`,
  );

const Order = z
  .object({ text: Words, product_items: z.array(OrderLine).min(1) })
  .transform((order) => text(joined([order.text, ...order.product_items], '\n')));

/** For each type of message, how to read the field of the same name. */
const readers = new Map<unknown, z.ZodType<Reading>>([
  ['text', z.object({ body: z.string().min(1) }).transform(({ body }) => text(body))],
  ['image', media('image', 'image/jpeg')],
  ['sticker', media('sticker', 'image/webp')],
  ['audio', media('audio', 'audio/ogg')],
  ['video', media('video', 'video/mp4')],
  ['document', media('document', 'application/octet-stream')],
  ['location', Location],
  ['contacts', Cards],
  ['interactive', Interactive],
  // A tap on a template's button.
  ['button', z.object({ text: z.string().min(1) }).transform((button) => text(button.text))],
  ['order', Order],
]);

const Typed = z.looseObject({ type: z.string() });
const Worded = z.object({ body: Words, caption: Words });

/** What a message says. One that we cannot read is `unsupported`, with any words that it has. */
export function readContent(message: unknown): Reading {
  const typed = Typed.safeParse(message).data;
  const content = typed?.[typed.type];
  const reading = readers.get(typed?.type)?.safeParse(content).data;
  if (reading) return reading;
  const words = Worded.safeParse(content).data;
  return { kind: 'unsupported', body: words?.caption ?? words?.body ?? '' };
}
