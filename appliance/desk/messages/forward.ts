import { Refusal } from '../../contract/errors.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { findChannel } from '../channels/queries.ts';
import { conversationFor } from '../contacts/conversations.ts';
import { accessContact } from '../contacts/queries.ts';
import { channelsReaching, wayTo, type Way } from '../contacts/reach.ts';
import type { ContactRow } from '../contacts/tables.ts';
import type { Desk } from '../desk.ts';
import { abilitiesOf } from '../tickets/abilities.ts';
import { liveTicketOf } from '../tickets/access.ts';
import { alreadyOpen, startTicket } from '../tickets/start.ts';
import { queueComposition, requireSizes, type Composition } from './compose.ts';
import { presentMessage } from './present.ts';
import { accessMessage } from './queries.ts';
import { capabilitiesFor, readyToReply, requireWindow, sentBefore, sentBy } from './reply.ts';
import { placeOf } from './store.ts';
import type { MessageRow } from './tables.ts';

interface Request {
  messages: number[];
  contact: number[];
  whatsappId?: number;
  clientId?: string;
}

/** Places and cards go as text, which every channel takes. It is what the agent saw, so a hidden number stays hidden. */
function textOf(viewer: Actor, message: MessageRow): string {
  const { body, location, card, poll } = presentMessage(viewer, message, undefined);
  const place = location && [
    location.name,
    `https://www.google.com/maps?q=${location.latitude},${location.longitude}`,
  ];
  const person = card && [card.name, card.number];
  return [...(place ?? person ?? []), body, ...(poll?.options ?? [])].filter(Boolean).join('\n');
}

/** `isRepeat` means that this `clientId` has gone to the ticket before. */
async function queueCopies(
  tx: Tx,
  { providers }: Desk,
  actor: Actor,
  contact: ContactRow,
  way: Way,
  copies: Composition[],
) {
  const conversation = await conversationFor(tx, way.channel, contact.id, way.address);
  const live = await liveTicketOf(tx, conversation.id);
  const may = live && abilitiesOf(actor, live);
  if (live && !may?.reply && !may?.accept) throw await alreadyOpen(tx, actor, live);
  const clientId = copies[0]?.clientId;
  if (live && clientId && (await sentBefore(tx, live, clientId)).length > 0)
    return { ticketId: live.id, isRepeat: true };

  const ticket = live
    ? await readyToReply(tx, actor, live)
    : await startTicket(tx, actor, conversation);
  const can = await capabilitiesFor(tx, providers, ticket);
  await requireWindow(tx, ticket, can);
  for (const copy of copies) {
    requireSizes(copy.files ?? [], can);
    await queueComposition(tx, placeOf(ticket), ticket, copy, can);
  }
  return { ticketId: ticket.id, isRepeat: false };
}

async function forwardTo(
  desk: Desk,
  actor: Actor,
  contact: ContactRow,
  originals: MessageRow[],
  { whatsappId, clientId }: Request,
): Promise<number> {
  const reaching = (await channelsReaching(desk, actor, contact)).map(({ id }) => id);
  const channelId =
    whatsappId ?? reaching.find((id) => id === originals[0]?.channel_id) ?? reaching[0];
  if (!channelId) throw new Refusal('ERR_CONTACT_UNREACHABLE');
  const way = await wayTo(desk, actor, contact, channelId);

  const copied: StoredFile[] = [];
  try {
    const copies: Composition[] = [];
    for (const original of originals) {
      const file = fileOf(original);
      const files = file ? [await desk.files.copy(actor.tenantId, file)] : [];
      copied.push(...files);
      copies.push({
        sender: sentBy(actor),
        body: textOf(actor, original),
        files,
        isForwarded: true,
        isVoice: original.kind === 'voice',
        clientId: clientId && `${clientId}:${original.id}`,
      });
    }
    const { ticketId, isRepeat } = await desk.db.write((tx) =>
      queueCopies(tx, desk, actor, contact, way, copies),
    );
    if (isRepeat) await desk.files.discard(copied);
    return ticketId;
  } catch (error) {
    if (error instanceof Refusal) await desk.files.discard(copied);
    throw error;
  }
}

export async function forwardMessages(desk: Desk, actor: Actor, request: Request) {
  const { db } = desk;
  if (request.whatsappId) await findChannel(db, actor.tenantId, request.whatsappId);
  const contacts = await Promise.all(
    [...new Set(request.contact)].map((id) => accessContact(db, actor, id)),
  );
  const found = await Promise.all(
    [...new Set(request.messages)].map((id) => accessMessage(db, actor, id)),
  );
  const originals = found
    .map(({ message }) => message)
    .sort((a, b) => a.sent_at - b.sent_at || a.id - b.id);
  for (const original of originals) {
    const hasContent =
      original.file_state === null ? textOf(actor, original) !== '' : fileOf(original) !== null;
    if (!hasContent || original.kind === 'notice')
      throw new Refusal(
        'ERR_INVALID_INPUT',
        { field: 'messages' },
        'a message is deleted, has nothing to forward, or lacks its file',
      );
  }

  const results = [];
  for (const contact of contacts) {
    try {
      results.push({
        contactId: contact.id,
        ticketId: await forwardTo(desk, actor, contact, originals, request),
        refusal: null,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.push({
        contactId: contact.id,
        ticketId: null,
        refusal: { error: error.code, message: error.message, details: error.details },
      });
    }
  }
  return { results };
}
