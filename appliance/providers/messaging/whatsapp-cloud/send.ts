import { z } from 'zod';
import type { MessageTarget, OutboundFile, OutboundMessage, Sent } from '../port.ts';
import { carousel, interactive } from './buttons.ts';
import { asSendFailure, isMediaRefused } from './errors.ts';
import { acceptedType, formOf, type Form } from './formats.ts';
import type { Line } from './line.ts';
import { templateContent } from './template-send.ts';
import { upload } from './upload.ts';
import { isPhone, maybe } from './wire.ts';

const Accepted = z.object({
  contacts: maybe(z.array(z.object({ wa_id: z.string().refine(isPhone) }))),
  messages: z.tuple([z.object({ id: z.string().min(1) })], z.unknown()),
});

type Deliver = (type: string, content: object) => Promise<Sent>;

export async function send(line: Line, message: OutboundMessage): Promise<Sent> {
  const { body, file, buttons, cards, template, location, card, quotedProviderId } = message;
  const deliver: Deliver = (type, content) =>
    post(line, message.address, {
      type,
      [type]: content,
      context: quotedProviderId ? { message_id: quotedProviderId } : undefined,
      // It comes back in each status, which can overtake the answer or be all that we get.
      biz_opaque_callback_data: String(message.id),
    });

  try {
    if (template) return await deliver('template', await templateContent(line, template, file));
    if (cards) return await deliver('interactive', carousel(body, cards));
    if (location)
      return await deliver('location', { ...location, name: location.name ?? undefined });
    if (card) {
      const name = { formatted_name: card.name, first_name: card.name };
      return await deliver('contacts', [
        { name, phones: [{ phone: `+${card.number}`, wa_id: card.number }] },
      ]);
    }
    if (file) return await sendFile(line, file, body, deliver);
    if (buttons?.length) return await deliver('interactive', interactive(body, buttons));
    return await deliver('text', { body, preview_url: /https?:\/\//i.test(body) });
  } catch (error) {
    throw asSendFailure(error);
  }
}

async function sendFile(line: Line, file: OutboundFile, caption: string, deliver: Deliver) {
  const form = await formOf(file, caption);
  const id = await upload(line, file);
  const sendAs = (type: Form) =>
    deliver(type, {
      id,
      caption: caption || undefined,
      ...(type === 'document' && { filename: file.name }),
      ...(type === 'audio' && acceptedType(file) === 'audio/ogg' && { voice: true }),
    });

  try {
    return await sendAs(form);
  } catch (error) {
    // An odd codec or colour depth: a document still gets through.
    if (form === 'document' || !isMediaRefused(error)) throw error;
    return sendAs('document');
  }
}

export async function react(line: Line, target: MessageTarget, emoji: string | null) {
  const reaction = { message_id: target.providerId, emoji: emoji ?? '' };
  try {
    await post(line, target.address, { type: 'reaction', reaction });
  } catch (error) {
    throw asSendFailure(error, { repeatable: true });
  }
}

async function post(line: Line, address: string, message: object): Promise<Sent> {
  // Without the plus Meta may add the business's own country code. With a user id in `to`, it
  // reports success and delivers nothing.
  const addressee = isPhone(address) ? { to: `+${address}` } : { recipient: address };
  const { contacts, messages } = await line.graph.post(Accepted, `${line.phoneNumberId}/messages`, {
    messaging_product: 'whatsapp',
    ...addressee,
    ...message,
  });
  // In Brazil and Mexico an account's id may lack a digit that its number has.
  const actual = contacts?.[0]?.wa_id ?? address;
  const isMoved = isPhone(address) && actual !== address;
  return { providerId: messages[0].id, ...(isMoved && { movedTo: actual }) };
}
