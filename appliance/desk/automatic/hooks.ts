import type { Hook } from '../../platform/db/transaction.ts';
import type { MessageRow } from '../messages/tables.ts';
import type { TicketRow } from '../tickets/tables.ts';

export interface Written {
  message: MessageRow;
  /** Null for an ignored contact, whose messages open none. */
  ticket: TicketRow | null;
  /** A handler sets it to be the only one that answers. */
  isAnswered: boolean;
}

/** Every live message from a customer that is not a score, before any automatic reply. */
export const customerWrote: Hook<Written> = 'customer.wrote';

/** The last turn among automatic replies, in a ticket that no person has handled. */
export const botsTurn: Hook<{ ticket: TicketRow; message: MessageRow }> = 'customer.bots-turn';

/** These conversations are locked, and their customers' messages are about to be stored. For reading ahead. */
export const customersWriting: Hook<readonly number[]> = 'customers.writing';
