import { Refusal } from '../../contract/errors.ts';
import type { Whom } from '../../contract/external.ts';
import { conversationFor, rememberPeer } from '../../desk/contacts/conversations.ts';
import { parseTypedPhone } from '../../desk/contacts/phones.ts';
import { contactWithNumber } from '../../desk/contacts/queries.ts';
import { contacts, conversations, type ConversationRow } from '../../desk/contacts/tables.ts';
import type { Desk } from '../../desk/desk.ts';
import { findTicket } from '../../desk/tickets/access.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Line } from '../budget/line.ts';
import { conversationOn, firstAddress, isProblem } from '../budget/outreach.ts';
import type { Caller } from './caller.ts';

/** Bare digits are taken to have their country code, and only failing that to be of the company's country. */
export function readNumber({ country }: Caller, given: string): string {
  const typed = given.replace(/@(c\.us|s\.whatsapp\.net)$/, '');
  try {
    return parseTypedPhone(typed.replace(/^(?=\d+$)/, '+'), country);
  } catch {
    return parseTypedPhone(typed, country);
  }
}

/** A config reaches only its own channel's tickets. Another's answers as missing. */
export function ownTicket({ config }: Caller, ticket: TicketRow): TicketRow {
  if (ticket.channel_id !== config.channel_id) throw new Refusal('ERR_NO_TICKET_FOUND');
  return ticket;
}

export const findOwnTicket = async (db: Reader, caller: Caller, id: number) =>
  ownTicket(caller, await findTicket(db, caller.tenantId, id));

/** Groups, and people without a phone, are named by their address on the channel. */
const conversationAt = (db: Reader, { config }: Caller, address: string) =>
  db.first<ConversationRow>(
    sql`select * from conversations where channel_id = ${config.channel_id} and address = ${address}`,
  );

export const nobodyNamed = (fields: string) =>
  new Refusal('ERR_INVALID_INPUT', { field: 'number' }, `give ${fields}`);

export async function contactIdOf(db: Reader, caller: Caller, whom: Whom): Promise<number> {
  const { number, contactId, ticketId } = whom;
  if (!contactId && ticketId) return (await findOwnTicket(db, caller, ticketId)).contact_id;
  if (!contactId && !number) throw nobodyNamed('number, contactId or ticketId');
  const id =
    number && !contactId
      ? ((await conversationAt(db, caller, number))?.contact_id ??
        (await contactWithNumber(db, caller.tenantId, readNumber(caller, number)))?.id)
      : (await db.table(contacts, caller.tenantId).where({ id: contactId }).first())?.id;
  if (!id) throw new Refusal('ERR_NO_CONTACT_FOUND');
  return id;
}

/** Where to write to a number: a conversation that exists, or a checked address for a new one. */
export type Way = { conversationId: number } | { digits: string; address: string };

export async function wayToNumber(
  desk: Desk,
  caller: Caller,
  line: Line,
  number: string,
  beforeAsking?: () => void,
): Promise<Way> {
  const { db } = desk;
  const exact = await conversationAt(db, caller, number);
  if (exact) return { conversationId: exact.id };
  const digits = readNumber(caller, number);
  const contact = await contactWithNumber(db, caller.tenantId, digits);
  const known = contact && (await conversationOn(db, line, contact.id));
  if (known) return { conversationId: known.id };
  beforeAsking?.();
  const first = await firstAddress(desk, line, { number: digits });
  if (!isProblem(first)) return { digits, address: first.address };
  const code =
    first.reason === 'no-address' ? 'ERR_CONTACT_UNREACHABLE' : 'ERR_WAPP_INVALID_CONTACT';
  throw new Refusal(code, { field: 'number' });
}

/** Locks the conversation, making it and its contact if they are new. */
export async function enter(tx: Tx, { channel }: Line, way: Way): Promise<ConversationRow> {
  if ('conversationId' in way) {
    const conversation = await tx.lock(conversations, sql`id = ${way.conversationId}`);
    if (!conversation) throw new Refusal('ERR_NO_CONTACT_FOUND');
    return conversation;
  }
  const peer = { kind: 'phone', address: way.digits, name: '', isGroup: false } as const;
  const contact = await rememberPeer(tx, channel.tenant_id, peer);
  return conversationFor(tx, channel, contact.id, way.address);
}
