import type { Readable } from 'node:stream';
import type { AnyMessageContent, proto, WAMessage } from 'baileys';
import type { Log } from '../../../platform/log.ts';
import {
  SendFailure,
  type MessageTarget,
  type OutboundFile,
  type OutboundMessage,
  type Sent,
} from '../port.ts';
import { codeOf } from './closing.ts';
import { formOf } from './forms.ts';
import { jidOf, providerId } from './jids.ts';
import { previewOf, REMEMBERED_DAYS, type Entry } from './ledger.ts';
import type { Link } from './link.ts';
import { unwrap } from './plain.ts';

interface Parcel {
  jid: string;
  content: AnyMessageContent;
  /** The desk's id. Edits, reactions and deletions have none, and are safe to repeat. */
  messageId?: number;
  preview?: string;
  quoted?: WAMessage;
}

const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));

const notSent = (error: unknown): never => {
  throw new SendFailure('retry', { reason: 'unreachable', detail: describe(error) });
};

// Without null, Baileys would open any link in the text from inside our network.
const textOf = (text: string) => ({ text, linkPreview: null });

function withoutFile({ body, location, card }: OutboundMessage): AnyMessageContent {
  if (location) {
    const { latitude: degreesLatitude, longitude: degreesLongitude, name } = location;
    return { location: { degreesLatitude, degreesLongitude, name } };
  }
  if (!card) return textOf(body);
  const name = card.name.replace(/\s+/g, ' ').replace(/[\\,;]/g, '\\$&');
  const phone = `TEL;type=CELL;waid=${card.number}:+${card.number}`;
  const vcard = ['BEGIN:VCARD', 'VERSION:3.0', `FN:${name}`, phone, 'END:VCARD'].join('\n');
  return { contacts: { displayName: card.name, contacts: [{ vcard }] } };
}

export class Sender {
  constructor(
    private readonly connected: () => Link | undefined,
    private readonly log: Log,
  ) {}

  private get link(): Link {
    return this.connected() ?? notSent('Not connected to WhatsApp');
  }

  async send(message: OutboundMessage): Promise<Sent> {
    const { id, address, body, file, quotedProviderId } = message;
    const original = quotedProviderId ? await this.find(quotedProviderId) : undefined;
    const parcel = {
      jid: jidOf(address),
      messageId: id,
      preview: previewOf(body, file?.name),
      quoted: original && { key: original.key, message: { conversation: original.preview } },
    };
    if (!file) return this.dispatch({ ...parcel, content: withoutFile(message) });

    const stream = await file.open().catch(() => {
      throw new SendFailure('refused', { reason: 'file-missing' });
    });
    // It can fail before Baileys begins to read it, and an unheard error would end the process.
    stream.on('error', () => {});
    try {
      return await this.dispatch({ ...parcel, content: attachment(file, stream, body) });
    } finally {
      stream.destroy();
    }
  }

  async edit(target: MessageTarget, body: string): Promise<void> {
    if (target.hasFile)
      throw new SendFailure('refused', { reason: 'rejected', detail: 'Only text can be edited' });
    await this.change(target, (key) => ({ ...textOf(body), edit: key }));
  }

  react(target: MessageTarget, emoji: string | null): Promise<void> {
    return this.change(target, (key) => ({ react: { key, text: emoji ?? '' } }));
  }

  delete(target: MessageTarget): Promise<void> {
    return this.change(target, (key) => ({ delete: key }));
  }

  private find(id: string): Promise<Entry | undefined> {
    return this.link.ledger.find(id).catch(notSent);
  }

  private async change(target: MessageTarget, make: (key: Entry['key']) => AnyMessageContent) {
    const key = (await this.find(target.providerId))?.key;
    if (!key) {
      const detail = `The message is older than ${REMEMBERED_DAYS} days, or than this pairing`;
      throw new SendFailure('refused', { reason: 'rejected', detail });
    }
    await this.dispatch({ jid: key.remoteJid, content: make(key) });
  }

  private async dispatch({ jid, content, messageId, preview = '', quoted }: Parcel): Promise<Sent> {
    const { baileys, socket, ledger, directory } = this.link;
    const key = { remoteJid: jid, id: baileys.generateMessageIDV2(socket.user?.id), fromMe: true };
    const id = providerId(jid, key.id);
    const entry = { key, chat: await directory.formsOf(jid), author: directory.me, preview };
    const remember = (message?: proto.IMessage | null) => {
      const bytes = message && Buffer.from(baileys.proto.Message.encode(message).finish());
      const sent = { messageId, content: bytes?.toString('base64') };
      return ledger.keep(id, { ...entry, secret: unwrap(message).secret, sent });
    };

    // The echo and the receipts can overtake the answer, or outlive this process.
    const isText = messageId !== undefined && 'text' in content;
    await remember(isText ? { conversation: content.text } : null).catch(notSent);
    const sent = await socket
      .sendMessage(jid, content, { messageId: key.id, quoted })
      .catch((error: unknown) => {
        if (messageId === undefined || neverLeft(error)) notSent(error);
        throw new SendFailure('unknown', { reason: 'no-answer', detail: describe(error) });
      });
    if (sent?.message) {
      await remember(sent.message).catch((error: unknown) =>
        this.log.warn({ error }, 'a sent WhatsApp message was not kept for resending'),
      );
    }
    return { providerId: id };
  }
}

/** Baileys says 428 when it finds the socket closed before writing, and uploads before it sends. */
const neverLeft = (error: unknown) =>
  codeOf(error) === 428 || describe(error).startsWith('Media upload failed');

function attachment(file: OutboundFile, stream: Readable, body: string): AnyMessageContent {
  const { form, mimetype } = formOf(file, body);
  const caption = body || undefined;
  const media = { stream };
  switch (form) {
    case 'image':
      return { image: media, mimetype, caption };
    case 'video':
      return { video: media, mimetype, caption };
    case 'sticker':
      return { sticker: media };
    case 'ptt':
    case 'audio':
      return { audio: media, ptt: form === 'ptt', mimetype };
    case 'document':
      return { document: media, mimetype, fileName: file.name, caption };
  }
}
