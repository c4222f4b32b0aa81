import { ReadableStream } from 'node:stream/web';
import { InputFile, type Api, type SendMessageParams } from 'node-telegram-bot-api';
import { z } from 'zod';
import { MB } from '../../../contract/limits.ts';
import { SendFailure, type OutboundFile, type OutboundMessage, type Sent } from '../port.ts';
import type { Bot } from './bot.ts';
import { keyboard } from './buttons.ts';
import { asSendFailure, CallFailed, isBadRequest } from './errors.ts';
import { locate, providerId } from './ids.ts';

const PHOTO_BYTES = 10 * MB;

type Common = Pick<SendMessageParams, 'chat_id' | 'reply_markup' | 'reply_parameters'>;
type Upload = (
  api: Api,
  params: Common & { caption?: string },
  file: InputFile,
) => Promise<unknown>;

const uploads = {
  photo: (api, params, photo) => api.sendPhoto({ ...params, photo }),
  animation: (api, params, animation) => api.sendAnimation({ ...params, animation }),
  sticker: (api, params, sticker) => api.sendSticker({ ...params, sticker }),
  video: (api, params, video) => api.sendVideo({ ...params, video, supports_streaming: true }),
  voice: (api, params, voice) => api.sendVoice({ ...params, voice }),
  audio: (api, params, audio) => api.sendAudio({ ...params, audio }),
  document: (api, params, document) => api.sendDocument({ ...params, document }),
} satisfies Record<string, Upload>;
type Form = keyof typeof uploads;

/** Sends once. It tries again, in another way, only what Telegram has definitely refused. */
export async function send(bot: Bot, message: OutboundMessage): Promise<Sent> {
  try {
    return await sendTo(bot, message.address, message).catch(async (error: unknown) => {
      const movedTo = error instanceof CallFailed ? error.diagnosis.movedTo : undefined;
      if (!movedTo) throw error;
      return { ...(await sendTo(bot, movedTo, message)), movedTo };
    });
  } catch (error) {
    throw asSendFailure(error);
  }
}

const Accepted = z.object({ message_id: z.number() });

async function sendTo(bot: Bot, chatId: string, message: OutboundMessage): Promise<Sent> {
  const { body, file, buttons, quotedProviderId = '' } = message;
  const quoted = locate(quotedProviderId);
  const common: Common = {
    chat_id: chatId,
    reply_markup: keyboard(buttons),
    // A supergroup numbers its messages afresh, so an id from the old group would quote another.
    reply_parameters:
      quoted?.chat_id === chatId
        ? { message_id: quoted.message_id, allow_sending_without_reply: true }
        : undefined,
  };

  // No `parse_mode`: what the agent typed is what the customer reads.
  const result = file
    ? await sendFile(bot, common, file, body || undefined)
    : await bot.call((api) => api.sendMessage({ ...common, text: body }));
  const messageId = Accepted.safeParse(result).data?.message_id ?? 0;
  return { providerId: providerId(chatId, messageId, `sent-${message.id}`) };
}

async function sendFile(bot: Bot, common: Common, file: OutboundFile, caption?: string) {
  async function sendAs(form: Form): Promise<unknown> {
    const content = await file.open().catch(() => {
      throw new SendFailure('refused', { reason: 'file-missing' });
    });
    try {
      // Unlike `Readable.toWeb`, this reads no faster than the upload goes.
      const input = new InputFile(ReadableStream.from<Uint8Array>(content), {
        filename: file.name,
        contentType: file.mimeType,
      });
      return await bot.upload((api) => uploads[form](api, { ...common, caption }, input));
    } finally {
      content.destroy();
    }
  }

  const form = formOf(file, caption);
  try {
    return await sendAs(form);
  } catch (error) {
    // An odd shape or codec, or a customer who takes no voice notes: a document still gets through.
    const aboutTheChat = isBadRequest(error, /chat not found|upgraded to a supergroup/i);
    if (form === 'document' || aboutTheChat || !isBadRequest(error, /./)) throw error;
    return sendAs('document');
  }
}

function formOf({ kind, mimeType, size }: OutboundFile, caption?: string): Form {
  const type = mimeType.split(';')[0]?.trim().toLowerCase() ?? '';
  const isSong = /^audio\/(mpeg|mp3|mp4|m4a|x-m4a)$/.test(type);
  switch (kind) {
    case 'image':
      if (type === 'image/gif') return 'animation';
      return /^image\/(jpeg|png|webp)$/.test(type) && size <= PHOTO_BYTES ? 'photo' : 'document';
    case 'sticker':
      return type === 'image/webp' && !caption ? 'sticker' : 'document';
    case 'video':
      return type === 'video/mp4' ? 'video' : 'document';
    case 'voice':
    case 'audio':
      if (/^audio\/(ogg|opus)$/.test(type)) return 'voice';
      return isSong ? kind : 'document';
    case 'document':
      return 'document';
  }
}
