import type { z } from 'zod';
import type { Failure } from '../../../contract/messages.ts';
import type { InboundEvent, IncomingMessage } from '../port.ts';
import { contextOf, readContent, type Reading } from '../whatsapp/content.ts';
import { isFeed, isLid, numberAmong, peerOf, providerId, userOf } from '../whatsapp/jids.ts';
import { isBarred } from './instance.ts';
import { labelIn } from './menu.ts';
import { formsOf, TRACK_SOURCE, type MessageEvent, type Said } from './wire.ts';

/** They say nothing that needs an answer. An album's pictures each come by themselves. */
const HOUSEKEEPING = /^(Protocol|PollUpdate|Album|KeepInChat|EncReaction|Reaction)Message$/i;

export const failureOf = (words = 'WhatsApp refused the message'): Failure => ({
  reason: isBarred(words) ? 'new-chats-barred' : 'rejected',
  detail: words.slice(0, 400),
});

export function readMessage(event: z.infer<typeof MessageEvent>): InboundEvent[] {
  const { message: said, chat, owner, imported } = event;
  const { chatid, fromMe } = said;
  if (isFeed(chatid) || (fromMe && chatid.endsWith('@broadcast'))) return [];
  // On what the phone sends, the sender's ids and name are our own.
  const writer = fromMe
    ? []
    : formsOf(said.sender ?? said.sender_pn, said.sender_pn, said.sender_lid);
  const writerName = fromMe ? undefined : said.senderName;
  const jids = chatid.endsWith('@broadcast')
    ? writer
    : formsOf(chatid, said.chatlid, chat?.wa_chatlid, chat?.wa_chatid, ...writer);
  const peer = peerOf(jids);
  if (!peer) return [{ type: 'unreadable', reason: 'A message from an unknown kind of chat' }];
  if (peer.kind === 'phone' && userOf(peer.address) === owner) return [];
  const listed = chat?.wa_contactName ?? chat?.wa_name ?? chat?.name;
  const groupName = said.groupName === 'Unknown' ? undefined : said.groupName;
  peer.name = (peer.isGroup ? (groupName ?? listed) : (writerName ?? listed)) ?? '';

  const idOf = (id: string) => providerId(peer.address, id);
  const senderName = peer.isGroup ? (writerName ?? numberAmong(writer)) : undefined;
  if (said.reaction) {
    const member = peer.isGroup ? (writer.find(isLid) ?? writer[0]) : undefined;
    const sender = { id: fromMe ? null : (member ?? 'customer'), name: writerName ?? null };
    const emojis = said.text ? [said.text.slice(0, 64)] : [];
    return [{ type: 'reaction', providerId: idOf(said.reaction), sender, emojis }];
  }

  const envelope = {
    type: 'message',
    peer,
    providerId: idOf(said.messageid),
    sentAt: said.messageTimestamp ?? null,
    ...(fromMe && { fromMe }),
    ...(imported && { imported }),
    ...(senderName && { senderName }),
    ...(peer.isGroup && { member: peerOf(writer) }),
  } as const;
  const fields = fieldsOf(said);
  const reading = readSaid(said, fields);
  if (said.edited) {
    const edited = { providerId: idOf(said.edited), kind: 'text', body: reading.body } as const;
    // An edit that the gateway could not decrypt has no words, and must not blank the original.
    if (edited.body)
      return [
        { type: 'edit', message: { ...envelope, ...edited }, editedAt: envelope.sentAt ?? 0 },
      ];
  } else if (HOUSEKEEPING.test(said.messageType ?? '')) return [];

  const receipts = receiptsOf(said, envelope.providerId);
  // In history, the send may be one that an earlier channel made.
  if (receipts.length > 0 && !imported) return receipts;

  const message: IncomingMessage = {
    ...envelope,
    ...reading,
    ...(contextOf(fields)?.isForwarded && { extras: { ...reading.extras, forwarded: true } }),
    ...(said.quoted && { quotedProviderId: idOf(said.quoted) }),
  };
  if (message.kind !== 'unsupported') return [...receipts, message];
  const reason = `Unknown kind of message: ${said.messageType?.slice(0, 100) ?? 'none'}`;
  return [...receipts, { type: 'unreadable', reason, placeholder: message }];
}

/** The echo of the desk's own send is only news of how it went. */
function receiptsOf(said: Said, id: string): InboundEvent[] {
  if (!said.fromMe || said.track_source !== TRACK_SOURCE) return [];
  const receipt = { type: 'receipt', providerId: id, messageId: said.track_id } as const;
  return /^(failed|error)$/i.test(said.status ?? '')
    ? [{ ...receipt, status: 'error', failure: failureOf(said.error) }]
    : [{ ...receipt, status: 'sent' }];
}

/** `content` is WhatsApp's own message, mostly without the field that names its kind. */
function fieldsOf({ messageType = '', mediaType, content = {}, text }: Said) {
  if (typeof content === 'string') return { conversation: content };
  const name = messageType.replace(/^./, (first) => first.toLowerCase());
  if (name in content) return content;
  const ptt = content.PTT === true || mediaType === 'ptt';
  return { [name]: { caption: /^(image|video)/.test(name) ? text : undefined, ...content, ptt } };
}

function readSaid(said: Said, fields: Record<string, unknown>): Reading {
  const label = labelIn(said.buttonOrListid);
  if (label) return { kind: 'text', body: label };
  const reading = readContent(fields, said.messageid);
  if (reading.kind !== 'unsupported') return reading;
  const words = said.buttonOrListid ? (said.vote ?? said.text ?? said.buttonOrListid) : said.text;
  const isOnlyWords = said.buttonOrListid !== undefined || !said.mediaType;
  return { kind: words && isOnlyWords ? 'text' : 'unsupported', body: words ?? '' };
}
