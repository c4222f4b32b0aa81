import { MEDIA_PATH } from '../../contract/files.ts';
import type { Media, Message, MessageExtras } from '../../contract/messages.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { hasThumbnail, needsPlayableCopy, UNKNOWN_TYPE } from '../../platform/files/media-types.ts';
import { withoutDigits } from '../contacts/hidden-numbers.ts';
import { readsQueue } from '../tickets/visibility.ts';
import type { MessageRow, StoredQuote } from './tables.ts';

export function presentMedia(message: MessageRow, url: string | null): Media | null {
  if (message.file_state === null) return null;
  const mimeType = message.file_type ?? UNKNOWN_TYPE;
  return {
    state: message.file_state,
    url,
    ...(url && hasThumbnail(mimeType) && { thumbnailUrl: `${url}?form=thumbnail` }),
    ...(url && needsPlayableCopy(mimeType) && { playableUrl: `${url}?form=playable` }),
    mimeType,
    size: message.file_size,
  };
}

const presentQuote = (viewer: Actor, { queueId, ...quote }: StoredQuote) =>
  readsQueue(viewer, queueId) ? quote : { ...quote, body: '' };

function presentExtras(viewer: Actor, message: MessageRow): MessageExtras {
  const { card, cards, quoted, template, ...extras } = fromJson(message.extras) ?? {};
  const hidesCard = card && !viewer.permissions.has('contacts.numbers');
  return {
    ...extras,
    card: hidesCard ? { name: withoutDigits(card.name), number: null } : card,
    cards: cards?.map((each, index) => ({
      ...each,
      imageUrl: `${MEDIA_PATH}/${message.id}?card=${index}`,
    })),
    template: template?.name,
    quoted: quoted && presentQuote(viewer, quoted),
  };
}

/** In a group, a member who has no name goes by their number. */
const namesFor = (viewer: Actor, names: string) =>
  viewer.permissions.has('contacts.numbers') ? names : names.replace(/\+\d{8,}/g, withoutDigits);

type TicketLabel = NonNullable<Message['ticket']>;

export function presentMessage(
  viewer: Actor,
  message: MessageRow,
  ticket: TicketLabel | undefined,
): Message {
  const shown = message.deleted_at === null;
  const body = message.kind === 'notice' ? namesFor(viewer, message.body) : message.body;
  return {
    id: message.id,
    ticketId: message.ticket_id,
    ticket: ticket ? { id: ticket.id, protocol: ticket.protocol } : null,
    clientId: message.client_id,
    kind: message.kind,
    body: shown ? body : '',
    fromMe: message.is_from_me,
    origin: message.origin,
    rule: message.rule,
    senderName: message.sender_name && namesFor(viewer, message.sender_name),
    status: message.status,
    failure: fromJson(message.failure),
    changeFailure: fromJson(message.change_failure),
    mediaName: shown ? message.file_name : null,
    media: shown ? presentMedia(message, message.file_key && `${MEDIA_PATH}/${message.id}`) : null,
    reactions: (fromJson(message.reactions) ?? []).map(({ senderId, name, emoji }) => ({
      emoji,
      name: name && namesFor(viewer, name),
      fromMe: senderId === null,
    })),
    timestamp: iso(message.sent_at),
    createdAt: iso(message.created_at),
    editedAt: iso(message.edited_at),
    deletedAt: iso(message.deleted_at),
    // Last, since an object that starts as a copy takes ten times as long to fill.
    ...(shown && message.extras !== null && presentExtras(viewer, message)),
  };
}

export const ticketLabelOf = (db: Reader, message: MessageRow) =>
  db.first<TicketLabel>(sql`select id, protocol from tickets where id = ${message.ticket_id ?? 0}`);

/** For a caller that does not have the message's ticket at hand. */
export const presentWithTicket = async (db: Reader, viewer: Actor, message: MessageRow) =>
  presentMessage(viewer, message, await ticketLabelOf(db, message));
