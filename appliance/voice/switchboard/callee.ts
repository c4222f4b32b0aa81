import { Refusal } from '../../contract/errors.ts';
import type { Callee } from '../../contract/phone-frames.ts';
import { accessContact } from '../../desk/contacts/queries.ts';
import { accessTicket } from '../../desk/tickets/access.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { parseNumber } from '../lines/destinations.ts';

/** The number behind what the user asked to call, which must be theirs to see. */
export async function findCallee(db: Reader, actor: Actor, callee: Callee, country: string) {
  const ticket = callee.ticketId ? await accessTicket(db, actor, callee.ticketId) : undefined;
  const contactId = ticket?.contact_id ?? callee.contactId;
  if (!contactId) return { number: parseNumber(callee.number ?? '', country) };
  const { number } = await accessContact(db, actor, contactId);
  if (!number) throw new Refusal('ERR_CALL_NO_NUMBER');
  return { number, contactId, ticketId: ticket?.id, channelId: ticket?.channel_id };
}
