import type { Failure } from '../../../contract/messages.ts';
import type { InboundEvent, IncomingMessage } from '../port.ts';
import { contextOf, readContent } from './content.ts';
import { peerOf, providerId } from './jids.ts';
import { Payload, type Said } from './payloads.ts';

const unreadable = (reason: string): InboundEvent => ({ type: 'unreadable', reason });

export function parsePayload(given: unknown): InboundEvent[] {
  const payload = Payload.safeParse(given).data;
  return [payload ? eventOf(payload) : unreadable('Not a WhatsApp event')];
}

function eventOf(payload: Payload): InboundEvent {
  switch (payload.event) {
    case 'message':
    case 'edit':
    case 'notice':
      return readSaid(payload);
    case 'deletion':
      return { type: 'deletion', providerId: payload.id };
    case 'reaction': {
      const { id, senderId, senderName, emoji } = payload;
      const sender = { id: senderId, name: senderName };
      return { type: 'reaction', providerId: id, sender, emojis: emoji ? [emoji] : [] };
    }
    case 'receipt': {
      const { id, messageId, status, code } = payload;
      const failure = status === 'error' ? failureOf(code) : undefined;
      return { type: 'receipt', providerId: id, messageId, status, failure };
    }
    case 'link': {
      const peer = peerOf(payload.jids);
      return peer?.aliases ? { type: 'linked', peer } : unreadable('Not a number and its LID');
    }
    case 'call': {
      const peer = peerOf(payload.jids);
      return peer ? { type: 'call-rejected', peer, callId: payload.id } : unreadable('No caller');
    }
    case 'unknown':
      return unreadable('A message with no id, or from an unknown kind of chat');
  }
}

function failureOf(code = 'with no code'): Failure {
  const reason = code === '463' ? 'new-chats-barred' : 'rejected';
  return { reason, detail: `WhatsApp error ${code}` };
}

function readSaid(said: Said): InboundEvent {
  const peer = peerOf(said.chat, said.chatName);
  if (!peer) return unreadable('No sender');
  const envelope = {
    type: 'message',
    peer,
    providerId: said.id,
    sentAt: said.seconds * 1000 || null,
    ...(said.fromMe && { fromMe: true }),
    ...(said.imported && { imported: true }),
    ...(said.senderName && { senderName: said.senderName }),
    ...(said.member && { member: peerOf(said.member) }),
  } as const;
  if (said.event === 'notice')
    return { ...envelope, kind: 'notice', body: said.text, extras: { notice: said.notice } };

  const reading = readContent(said.content);
  if (said.event === 'edit') {
    // Only words can be edited, and a caption's edit comes without its file.
    const message = { ...envelope, kind: 'text', body: reading.body } as const;
    return { type: 'edit', message, editedAt: envelope.sentAt ?? 0 };
  }

  const { stanzaId, isForwarded } = contextOf(said.content) ?? {};
  const message: IncomingMessage = {
    ...envelope,
    ...reading,
    ...(isForwarded && { extras: { ...reading.extras, forwarded: true } }),
    ...(stanzaId && { quotedProviderId: providerId(peer.address, stanzaId) }),
  };
  const fields = Object.keys(said.content);
  // With no content there is nothing to keep: WhatsApp sends the message again, under the same id.
  if (message.kind !== 'unsupported' || fields.length === 0) return message;
  const reason = `Unknown kind of message: ${fields.join(', ').slice(0, 200)}`;
  return { type: 'unreadable', reason, placeholder: message };
}
