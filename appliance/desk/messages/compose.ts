import type { Capabilities } from '../../contract/capabilities.ts';
import { Refusal } from '../../contract/errors.ts';
import type { MessageKind } from '../../contract/messages.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import { queueMessage } from '../delivery/outbox.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { keepPictures } from './cards.ts';
import { fileColumns, kindOfFile } from './files.ts';
import { clientIdOfPart, partsOf, type Content, type Part } from './parts.ts';
import type { Place } from './store.ts';
import type { MessageRow, StoredQuote } from './tables.ts';

export interface Composition extends Content {
  sender: Pick<MessageRow, 'origin'> & Partial<MessageRow>;
  clientId?: string;
  quoted?: StoredQuote;
  isVoice?: boolean;
  isForwarded?: boolean;
  scheduleDate?: string;
}

export const sizeLimitOf = (file: StoredFile, can: Capabilities) =>
  (kindOfFile(file) === 'image' && can.imageBytes) || can.fileBytes;

export function requireSizes(files: readonly StoredFile[], can: Capabilities): void {
  for (const file of files) {
    const limit = sizeLimitOf(file, can);
    if (file.size > limit)
      throw new Refusal('ERR_FILE_TOO_LARGE', { name: file.name, limit }, file.name);
  }
}

function kindOf({ file, carousel }: Part, isVoice = false): MessageKind {
  if (!file) return carousel ? 'carousel' : 'text';
  return isVoice && kindOfFile(file) === 'audio' ? 'voice' : kindOfFile(file);
}

/** Queues what anyone wants to say in a locked conversation, as the messages that its channel takes. */
export async function queueComposition(
  tx: Tx,
  place: Place,
  ticket: TicketRow | null,
  composition: Composition,
  can: Capabilities,
): Promise<MessageRow[]> {
  const { sender, clientId, quoted, isVoice } = composition;
  const messages: MessageRow[] = [];
  for (const [index, part] of partsOf(composition, can).entries()) {
    const extras = {
      quoted: index === 0 ? quoted : undefined,
      forwarded: composition.isForwarded,
      scheduleDate: composition.scheduleDate,
      buttons: part.buttons,
      cards: part.carousel?.cards,
    };
    const message = await queueMessage(tx, place, ticket, {
      ...sender,
      kind: kindOf(part, isVoice),
      body: part.body,
      extras: Object.values(extras).some(Boolean) ? toJson(extras) : null,
      client_id: clientId ? clientIdOfPart(clientId, index) : null,
      ...(part.file && fileColumns(part.file)),
    });
    if (part.carousel) await keepPictures(tx, message, part.carousel.pictures);
    messages.push(message);
  }
  return messages;
}

export const signed = (text: string, name: string, { markup }: Capabilities) =>
  text && `${markup ? `*${name}*` : name}:\n${text}`;
