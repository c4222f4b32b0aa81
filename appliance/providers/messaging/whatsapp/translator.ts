import type { WAMessage, WAMessageKey } from 'baileys';
import { z } from 'zod';
import { readContent } from './content.ts';
import type { Directory } from './directory.ts';
import { bareJids, isFeed, isGroup, isLid, numberAmong, overlap, providerId } from './jids.ts';
import { previewOf, type Entry, type Ledger } from './ledger.ts';
import type { Baileys } from './library.ts';
import { noticeOf } from './notices.ts';
import type { Payload, Said } from './payloads.ts';
import { plain, unwrap } from './plain.ts';
import { openEdit } from './secret-edit.ts';

const Target = z.object({ id: z.string().min(1) });

/** Messages that act on another message. */
const Acts = z
  .object({
    protocolMessage: z.object({
      key: Target,
      type: z.number().optional(),
      editedMessage: z.unknown().optional(),
    }),
    reactionMessage: z.object({ key: Target, text: z.string().default('') }),
    secretEncryptedMessage: z.object({
      targetMessageKey: Target,
      encPayload: z.string(),
      encIv: z.string(),
    }),
  })
  .partial()
  .catch({});

/** They say nothing that needs an answer. An album's pictures each come by themselves. */
const HOUSEKEEPING =
  /^(protocol|reaction|encReaction|pollUpdate|keepInChat|album|stickerSyncRmr|encEventResponse)Message$/;

/** Who wrote a message, and where. */
interface Origin extends Pick<Entry, 'key' | 'chat' | 'author'> {
  said: Omit<Said, 'event' | 'content'>;
}

type Receipt = Extract<Payload, { event: 'receipt' }>;
const STATUSES = ['error', undefined, 'sent', 'delivered', 'read', 'played'] as const;

/** Turns what a socket reports into payloads. It is safe to repeat, and throws only if the vault does. */
export class Translator {
  constructor(
    private readonly baileys: Baileys,
    private readonly directory: Directory,
    private readonly ledger: Ledger,
  ) {}

  /** `names` comes with history, and has the chats' names by their ids. */
  async message(message: WAMessage, names?: ReadonlyMap<string, string>): Promise<Payload[]> {
    const { remoteJid, fromMe } = message.key;
    if (isFeed(remoteJid ?? '') || (fromMe && remoteJid?.endsWith('@broadcast'))) return [];
    const origin = await this.originOf(message, names);
    if (!origin) return [{ event: 'unknown', raw: plain(message) }];
    // The phone talks to its linked devices in the account's chat with itself.
    if (overlap(origin.chat, this.directory.me)) return [];

    const earlier = await this.ledger.find(origin.said.id);
    if (earlier?.sent && fromMe) return this.statusOf(message);
    const notice = noticeOf(message);
    if (notice) {
      const chatName = notice.notice === 'renamed' ? notice.text : origin.said.chatName;
      return [{ event: 'notice', ...origin.said, chatName, content: {}, ...notice }];
    }

    const { content, secret } = unwrap(message.message);
    const acts = await this.actsOf(origin, content);
    if (acts) return acts;
    const { CIPHERTEXT, REVOKE } = this.baileys.WAMessageStubType;
    const { messageStubType: stub } = message;
    const isWithheld = stub === CIPHERTEXT || stub === REVOKE || message.key.isViewOnce;
    if (!isWithheld && Object.keys(content).every((field) => HOUSEKEEPING.test(field))) return [];

    // A sender chooses its ids, and must not take the place of another's message with one.
    const isTaken = earlier && !overlap(earlier.author, origin.author);
    const id = isTaken ? `${origin.said.id}/${origin.author[0]}` : origin.said.id;
    const { body, file } = readContent(content);
    const { said, ...entry } = origin;
    if (!earlier || isTaken || !isWithheld)
      await this.ledger.keep(id, { ...entry, preview: previewOf(body, file?.name), secret });
    return [
      { event: 'message', ...said, id, content },
      // In history and in a backlog, a message carries what has since become of it.
      ...(stub === REVOKE ? [{ event: 'deletion', id } as const] : await this.statusOf(message)),
    ];
  }

  statusOf(
    update: Pick<WAMessage, 'key' | 'status' | 'messageStubParameters'>,
  ): Promise<Payload[]> {
    const code = z.array(z.string()).safeParse(update.messageStubParameters).data?.[0];
    // Protobuf gives an absent status as 0, which is also the number of an error.
    const status = update.status === 0 && !code ? undefined : STATUSES[update.status ?? 1];
    return this.receipt(update.key, status, code);
  }

  async receipt(key: WAMessageKey, status?: Receipt['status'], code?: string): Promise<Payload[]> {
    if (!status || !key.fromMe || !key.id) return [];
    const id = providerId(key.remoteJid ?? '', key.id);
    const sent = (await this.ledger.find(id))?.sent;
    if (sent && sent.messageId === undefined) return [];
    return [{ event: 'receipt', id, messageId: sent?.messageId, status, code }];
  }

  private async originOf(
    message: WAMessage,
    names?: ReadonlyMap<string, string>,
  ): Promise<Origin | undefined> {
    const { directory } = this;
    const { id, remoteJid, remoteJidAlt, participantAlt } = message.key;
    const fromMe = message.key.fromMe === true;
    const participant = message.key.participant || message.participant || undefined;
    const member = await directory.formsOf(participant, participantAlt);
    // What comes by someone's broadcast list belongs in the chat with them.
    const chat = remoteJid?.endsWith('@broadcast')
      ? member
      : await directory.formsOf(remoteJid, remoteJidAlt);
    const [jid] = chat;
    if (!id || !jid) return undefined;

    const inGroup = isGroup(jid);
    // On what the phone sends, the name is our own.
    const name = (!fromMe && (message.pushName || message.verifiedBizName)) || '';
    const listed = chat.map((form) => names?.get(form)).find(Boolean);
    return {
      key: { remoteJid: jid, id, fromMe, ...(inGroup && { participant }) },
      chat,
      author: fromMe ? directory.me : inGroup ? member : chat,
      said: {
        id: providerId(jid, id),
        chat,
        chatName: listed ?? (inGroup ? ((await directory.group(jid))?.subject ?? '') : name),
        fromMe,
        senderName: inGroup && !fromMe ? name || numberAmong(member) : undefined,
        member: inGroup && !fromMe ? member : undefined,
        seconds: Number(plain(message.messageTimestamp)) || 0,
        imported: names && true,
      },
    };
  }

  /** Undefined if the message stands by itself. Baileys checks neither the chat nor the author. */
  private async actsOf(origin: Origin, content: Said['content']): Promise<Payload[] | undefined> {
    const acts = Acts.parse(content);
    const { protocolMessage: change, reactionMessage: reaction } = acts;
    const sealed = acts.secretEncryptedMessage;
    const target = change?.key ?? reaction?.key ?? sealed?.targetMessageKey;
    if (!target) return undefined;
    const { said, author, chat, key } = origin;
    const id = providerId(key.remoteJid, target.id);
    const original = await this.ledger.find(id);
    const isHere = original !== undefined && overlap(original.chat, chat);
    const isAuthor = isHere && overlap(original.author, author);

    if (reaction) {
      if (original && !isHere) return [];
      const member = isGroup(key.remoteJid) ? (author.find(isLid) ?? author[0]) : undefined;
      const senderId = said.fromMe ? null : (member ?? 'customer');
      const senderName = said.fromMe ? null : (member ? said.senderName : said.chatName) || null;
      return [{ event: 'reaction', id, senderId, senderName, emoji: reaction.text }];
    }
    if (change?.type === this.baileys.proto.Message.ProtocolMessage.Type.REVOKE)
      return isAuthor ? [{ event: 'deletion', id }] : [];

    let edited = change?.editedMessage;
    if (sealed && isAuthor && original.secret) {
      const forms = bareJids([...author, ...original.author]);
      const { secret } = original;
      edited = this.decodeEdit(
        openEdit({ ...sealed, secret, originalId: target.id, author: forms }),
      );
    }
    if (!edited) return undefined;
    const words = unwrap(edited).content;
    // An edit that cannot be tied to its writer's own message is shown as a new one.
    return [
      isAuthor
        ? { event: 'edit', ...said, id, content: words }
        : { event: 'message', ...said, content: words },
    ];
  }

  private decodeEdit(bytes: Buffer | undefined): unknown {
    try {
      const opened = bytes && unwrap(this.baileys.proto.Message.decode(bytes)).content;
      return Acts.parse(opened).protocolMessage?.editedMessage ?? opened;
    } catch {
      return undefined;
    }
  }
}
