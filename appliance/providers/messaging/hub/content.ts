import { z } from 'zod';
import type { FileKind } from '../../../contract/messages.ts';
import { Flag, maybe, WireId, Words } from '../gateway/wire.ts';
import type { IncomingMessage } from '../port.ts';
import { tappedLabel } from '../meta/labels.ts';

const Tap = maybe(z.object({ id: Words, title: z.string() }));
const Degrees = maybe(z.union([z.number(), z.string().min(1).transform(Number)]).pipe(z.number()));
const Place = z.object({ latitude: Degrees, longitude: Degrees, name: Words, address: Words });
const Link = maybe(
  z
    .string()
    .max(2000)
    .regex(/^https:\/\//),
);
const Story = maybe(z.object({ url: Words }));

export const Content = z
  .object({
    ...Place.shape,
    type: Words,
    id: maybe(WireId),
    text: Words,
    title: Words,
    fileUrl: Words,
    fileMimeType: Words,
    fileName: Words,
    fileCaption: Words,
    caption: Words,
    voice: Flag,
    location: maybe(Place),
    interactive: maybe(
      z.object({ button_reply: Tap, list_reply: Tap, body: maybe(z.object({ text: Words })) }),
    ),
    button: maybe(z.object({ text: Words })),
    reaction: maybe(z.object({ message_id: WireId, emoji: maybe(z.string().min(1).max(64)) })),
    /** The post that a comment is under. */
    media: maybe(z.object({ link: Link, permalink: Link })),
    story: Story,
    reply_to: maybe(z.object({ story: Story })),
    messageId: maybe(WireId),
    // The hub's own spelling.
    messsageId: maybe(WireId),
  })
  .catch({ voice: false });
export type Content = z.infer<typeof Content>;

type Reading = Pick<IncomingMessage, 'kind' | 'body' | 'file' | 'extras'>;

const usualFiles = {
  sticker: ['sticker.webp', 'image/webp'],
  image: ['photo.jpg', 'image/jpeg'],
  voice: ['voice.ogg', 'audio/ogg'],
  audio: ['audio', 'audio/mpeg'],
  video: ['video.mp4', 'video/mp4'],
  document: ['file', 'application/octet-stream'],
} as const satisfies Record<FileKind, readonly [name: string, mimeType: string]>;

/** `fileMimeType` is a media type one day, and a word such as `audio` the next. */
function kindOf({ type = '', fileMimeType = '', voice }: Content, isStory: boolean): FileKind {
  if (voice) return 'voice';
  const words = [type.toLowerCase(), fileMimeType.toLowerCase()];
  const kinds = ['sticker', 'image', 'voice', 'audio', 'video', 'document'] as const;
  const named = words.flatMap((word) => kinds.filter((kind) => word.startsWith(kind)));
  return named[0] ?? (isStory || type === 'photo' ? 'image' : 'document');
}

function storyOf({ type = '', story, reply_to }: Content) {
  if (/story.?mention/i.test(type)) return 'mention';
  return /story/i.test(type) || story || reply_to?.story ? 'reply' : undefined;
}

export function readContent(content: Content): Reading {
  const { type = '', interactive, media } = content;
  const tap = interactive?.button_reply ?? interactive?.list_reply;
  const words = [content.text, content.fileCaption, content.caption, content.button?.text];
  const body = tap
    ? tappedLabel(tap)
    : (words.find(Boolean) ?? interactive?.body?.text ?? content.title ?? '');

  if (/comment/i.test(type)) {
    const postUrl = media?.link ?? media?.permalink;
    return { kind: 'comment', body, ...(postUrl && { extras: { postUrl } }) };
  }

  const story = storyOf(content);
  const extras: Partial<Reading> = story ? { extras: { story } } : {};
  const reference = content.fileUrl ?? (content.story ?? content.reply_to?.story)?.url;
  if (reference) {
    const kind = kindOf(content, story !== undefined);
    const [name, usualType] = usualFiles[kind];
    const mimeType = /^[\w.+-]+\/[\w.+-]+/.exec(content.fileMimeType ?? '')?.[0] ?? usualType;
    const file = { reference, name: content.fileName ?? name, mimeType, size: null };
    return { kind, body, file, ...extras };
  }

  const { latitude, longitude, name, address } = content.location ?? content;
  if (latitude !== undefined && longitude !== undefined) {
    const place = [name, address].filter(Boolean).join(', ') || null;
    return { kind: 'location', body, extras: { location: { latitude, longitude, name: place } } };
  }

  const isOnlyWords = /^(|text|reply_text|interactive|button|postback|quick_reply)$/i.test(type);
  return { kind: body && (isOnlyWords || story) ? 'text' : 'unsupported', body, ...extras };
}
