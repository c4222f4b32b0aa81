import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { wakeDistribution } from '../distribution/wake.ts';
import { eraseMessages } from '../messages/erase.ts';
import { recount } from './counts.ts';
import { announceTicket } from './events.ts';
import { removingTicket, ticketsRewritten } from './hooks.ts';
import { tickets, type TicketRow } from './tables.ts';

/** Removes a locked ticket that has no messages. */
export async function removeTicket(tx: Tx, ticket: TicketRow, mergedInto?: number): Promise<void> {
  await tx.call(removingTicket, ticket);
  await tx.table(tickets, ticket.tenant_id).where({ id: ticket.id }).delete();
  await recount(tx, ticket.tenant_id, [], [ticket]);
  const ids = mergedInto ? [ticket.id, mergedInto] : [ticket.id];
  await tx.call(ticketsRewritten, { tenantId: ticket.tenant_id, ids });
  announceTicket(tx, ticket, { before: ticket, mergedInto });
  if (ticket.status === 'open') await wakeDistribution(tx, ticket.tenant_id);
}

/** Erases a locked ticket with its messages and files. A long one takes several commits: false asks for another. */
export async function eraseTicket(tx: Tx, ticket: TicketRow): Promise<boolean> {
  if (!(await eraseMessages(tx, sql`ticket_id = ${ticket.id}`))) return false;
  await removeTicket(tx, ticket);
  return true;
}
