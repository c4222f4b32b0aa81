import type { z } from 'zod';
import type { InboundEvent, IncomingMessage, Peer } from '../port.ts';
import { tappedLabel } from './buttons.ts';
import { isHousekeeping, notice, readContent } from './content.ts';
import { providerId } from './ids.ts';
import {
  allowedUpdates,
  Content,
  Envelope,
  Membership,
  nameOf,
  Reactions,
  Tap,
  Update,
  type Party,
} from './wire.ts';

export function parseUpdate(payload: unknown): InboundEvent[] {
  const update = Update.safeParse(payload).data;
  if (!update) return [{ type: 'unreadable', reason: 'not an update' }];
  // Channel posts, payments and the like are not conversations with the company.
  const kind = allowedUpdates.find((key) => update[key] !== undefined);
  if (!kind) return [];

  const standIn = `update-${update.update_id}`;
  const read = <T>(schema: z.ZodType<T>, translate: (value: T) => InboundEvent[]) => {
    const result = schema.safeParse(update[kind]);
    if (result.success) return translate(result.data);
    return [{ type: 'unreadable', reason: `malformed ${kind}` } as const];
  };

  switch (kind) {
    case 'message':
      return read(Envelope, (message) => fromMessage(message, standIn));
    case 'edited_message':
      return read(Envelope, (message) => fromEdit(message, standIn));
    case 'callback_query':
      return read(Tap, fromTap);
    case 'message_reaction':
      return read(Reactions, (reactions) => fromReactions(reactions, standIn));
    case 'my_chat_member':
      return read(Membership, (change) => fromMembership(change, standIn));
  }
}

function peerOf(chat: Party): Peer {
  return { kind: 'telegram', address: String(chat.id), name: nameOf(chat), isGroup: chat.id < 0 };
}

function origin(chat: Party, sender: Party | undefined) {
  const peer = peerOf(chat);
  const member = peer.isGroup && sender ? peerOf(sender) : undefined;
  return { type: 'message', peer, senderName: member?.name, member } as const;
}

function moved(from: number, to: number): InboundEvent {
  return { type: 'moved', kind: 'telegram', from: String(from), to: String(to) };
}

function fromMessage(envelope: Envelope, standIn: string): InboundEvent[] {
  const { chat, migrate_to_chat_id, migrate_from_chat_id } = envelope;
  if (migrate_to_chat_id) return [moved(chat.id, migrate_to_chat_id)];
  if (migrate_from_chat_id) return [moved(migrate_from_chat_id, chat.id)];

  const content = Content.safeParse(envelope).data;
  const reading = readContent(content ?? {});
  const quoted = (content?.pinned_message ?? envelope.reply_to_message)?.message_id;
  const message: IncomingMessage = {
    // An admin who writes anonymously comes as the group, with a stand-in bot in `from`.
    ...origin(chat, envelope.sender_chat ?? envelope.from),
    ...reading,
    providerId: providerId(chat.id, envelope.message_id, standIn),
    sentAt: envelope.date * 1000 || null,
    quotedProviderId: quoted ? providerId(chat.id, quoted, standIn) : undefined,
    extras: envelope['forward_origin'] ? { ...reading.extras, forwarded: true } : reading.extras,
  };

  if (message.kind !== 'unsupported') return [message];
  if (isHousekeeping(Object.keys(envelope))) return [];
  const reason = content ? 'unknown kind of message' : 'malformed message';
  return [{ type: 'unreadable', reason, placeholder: message }];
}

function fromEdit(envelope: Envelope, standIn: string): InboundEvent[] {
  const editedAt = (envelope.edit_date ?? envelope.date) * 1000;
  return fromMessage(envelope, standIn).map((event) =>
    event.type === 'message' ? { type: 'edit', message: event, editedAt } : event,
  );
}

function fromTap(tap: Tap): InboundEvent[] {
  const chat = tap.message?.chat ?? tap.from;
  const label = tappedLabel(tap);
  if (!label) return [{ type: 'unreadable', reason: 'a tap without data' }];
  const standIn = `tap-${tap.id}`;
  const quoted = tap.message?.message_id;
  return [
    {
      ...origin(chat, tap.from),
      providerId: providerId(chat.id, 0, standIn),
      sentAt: null,
      kind: 'text',
      body: label,
      quotedProviderId: quoted ? providerId(chat.id, quoted, standIn) : undefined,
    },
  ];
}

function fromReactions(reactions: Reactions, standIn: string): InboundEvent[] {
  const { chat, message_id, new_reaction } = reactions;
  const sender = reactions.user ?? reactions.actor_chat ?? chat;
  return [
    {
      type: 'reaction',
      providerId: providerId(chat.id, message_id, standIn),
      sender: { id: String(sender.id), name: nameOf(sender) },
      // Custom and paid reactions have no character of their own.
      emojis: new_reaction.map(({ emoji }) => inColour(emoji ?? '⭐')),
    },
  ];
}

/** Telegram leaves out U+FE0F, without which a heart is drawn as a black glyph. */
function inColour(emoji: string): string {
  return emoji.replace(
    /(?!\p{Emoji_Presentation})\p{Extended_Pictographic}(?!\uFE0F)/gu,
    '$&\uFE0F',
  );
}

function fromMembership(change: Membership, standIn: string): InboundEvent[] {
  const blocked = change.new_chat_member.status === 'kicked';
  const wasBlocked = change.old_chat_member.status === 'kicked';
  // A group tells of the bot's coming and going in ordinary messages too.
  if (change.chat.id < 0 || blocked === wasBlocked) return [];
  return [
    {
      ...origin(change.chat, undefined),
      ...notice(blocked ? 'blocked' : 'unblocked'),
      providerId: providerId(change.chat.id, 0, standIn),
      sentAt: change.date * 1000 || null,
    },
  ];
}
