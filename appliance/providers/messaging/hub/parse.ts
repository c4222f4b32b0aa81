import { z } from 'zod';
import type { HubNetwork } from '../../../contract/channel-fields.ts';
import { Flag, maybe, Moment, WireId, Words } from '../gateway/wire.ts';
import type { IdentityKind, InboundEvent, IncomingMessage, Peer } from '../port.ts';
import { reasonIn } from './api.ts';
import { Content, readContent } from './content.ts';
import { networkIn } from './networks.ts';

/** An id that has lost digits as a JSON number would name somebody else. */
const Address = maybe(z.union([z.string().regex(/^[!-~]{1,200}$/), z.int().transform(String)]));

const Said = z.object({
  id: maybe(WireId),
  from: Address,
  to: Address,
  direction: Words,
  channel: Words,
  timestamp: Moment,
  visitor: maybe(z.object({ name: Words, firstName: Words, lastName: Words })),
  isGroup: Flag,
  group: maybe(z.object({ id: Address, name: Words })),
  contents: z.array(Content).catch([]),
});
type Said = z.infer<typeof Said>;

const Event = z.object({
  type: Words,
  id: maybe(WireId),
  channel: Words,
  /** Ours: the channel's, for an event that names none. */
  network: Words,
  direction: Words,
  timestamp: Moment,
  message: maybe(Said),
  messageId: maybe(WireId),
  messageStatus: maybe(z.looseObject({ code: z.string(), description: Words })),
});
type Event = z.infer<typeof Event>;

const unreadable = (reason: string): InboundEvent[] => [{ type: 'unreadable', reason }];

export function parsePayload(payload: unknown): InboundEvent[] {
  const event = Event.safeParse(payload).data;
  if (event?.messageStatus) return readStatus(event.messageId, event.messageStatus);
  if (event?.message) return readMessage(event, event.message);
  return unreadable(`Unknown kind of event: ${event?.type?.slice(0, 100) ?? 'none'}`);
}

function readStatus(
  providerId: string | undefined,
  { code, description, ...rest }: NonNullable<Event['messageStatus']>,
): InboundEvent[] {
  if (!providerId) return unreadable('A status of no message');
  const status = (['sent', 'delivered', 'read'] as const).find((one) => one === code.toLowerCase());
  if (status) return [{ type: 'receipt', providerId, status }];
  if (!/^(REJECTED|NOT_DELIVERED|FAILED|ERROR)$/i.test(code))
    return unreadable(`Unknown status: ${code.slice(0, 100)}`);
  const reason = reasonIn(`${description} ${JSON.stringify(rest.error)}`);
  const failure = { reason, detail: (description ?? code).slice(0, 400) };
  return [{ type: 'receipt', providerId, status: 'error', failure }];
}

const kinds: Record<HubNetwork, IdentityKind> = {
  whatsapp: 'phone',
  facebook: 'messenger',
  instagram: 'instagram',
  telegram: 'telegram',
  webchat: 'visitor',
};

function peerOf(network: HubNetwork, said: Said, fromMe: boolean, name: string): Peer | undefined {
  const { isGroup, group } = said;
  if (isGroup && group?.id) {
    const kind = network === 'whatsapp' ? 'whatsapp-group' : kinds[network];
    return { kind, address: group.id, name: group.name ?? '', isGroup };
  }
  const address = fromMe ? said.to : said.from;
  if (!address) return undefined;
  const person = { name, isGroup: false };
  if (network !== 'whatsapp') return { kind: kinds[network], address, ...person };
  const digits = /^\+?(\d{5,30})$/.exec(address)?.[1];
  return { kind: digits ? 'phone' : 'meta-user', address: digits ?? address, ...person };
}

function readMessage(event: Event, said: Said): InboundEvent[] {
  const network = networkIn(said.channel) ?? networkIn(event.channel) ?? networkIn(event.network);
  const fromMe = (said.direction ?? event.direction)?.toUpperCase() === 'OUT';
  const { name, firstName, lastName } = said.visitor ?? {};
  // In an echo, the visitor may be the company itself.
  const writer = fromMe ? '' : [firstName, lastName].filter(Boolean).join(' ') || (name ?? '');
  const peer = network && peerOf(network, said, fromMe, writer);
  const id = said.id ?? event.id;
  if (!peer || !id) return unreadable('A message with no id, sender or network');

  const contents = said.contents.length > 0 ? said.contents : [Content.parse({})];
  return contents.map((content, index): InboundEvent => {
    const { reaction } = content;
    if (reaction) {
      const sender = { id: fromMe ? null : (said.from ?? 'customer'), name: writer || null };
      const emojis = reaction.emoji ? [reaction.emoji] : [];
      return { type: 'reaction', providerId: reaction.message_id, sender, emojis };
    }
    const reading = readContent(content);
    // The echo of a template has only its name, and would show beside the desk's own copy.
    if (fromMe && content.type === 'template' && !reading.body)
      return { type: 'receipt', providerId: id, status: 'sent' };
    const quotedProviderId = content.messsageId ?? content.messageId;
    const message: IncomingMessage = {
      type: 'message',
      peer,
      // A comment is answered by its own id.
      providerId: (reading.kind === 'comment' && content.id) || (index ? `${id}:${index}` : id),
      sentAt: said.timestamp ?? event.timestamp ?? null,
      ...reading,
      ...(fromMe && { fromMe }),
      ...(peer.isGroup && writer && { senderName: writer }),
      ...(peer.isGroup &&
        !fromMe && { member: peerOf(network, { ...said, isGroup: false }, false, writer) }),
      ...(quotedProviderId && { quotedProviderId }),
    };
    if (message.kind !== 'unsupported') return message;
    const reason = `Unknown kind of content: ${content.type?.slice(0, 100) ?? 'none'}`;
    return { type: 'unreadable', reason, placeholder: message };
  });
}
