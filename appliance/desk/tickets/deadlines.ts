import { isIn, sql, type Sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceTicket } from './events.ts';
import { tickets, type TicketRow } from './tables.ts';

// A ticket carries its most pressing deadline, so that lists show it and filter by it with no join.

export type DeadlineColumns = Pick<
  TicketRow,
  'sla_goal' | 'sla_state' | 'sla_due_at' | 'sla_check_at'
>;

/** Writes on a locked ticket. With `alerts`, its supervisors are told. */
export async function showDeadline(
  tx: Tx,
  ticket: TicketRow,
  deadline: DeadlineColumns,
  alerts = false,
): Promise<void> {
  const isNews =
    deadline.sla_goal !== ticket.sla_goal ||
    deadline.sla_state !== ticket.sla_state ||
    deadline.sla_due_at !== ticket.sla_due_at;
  if (isNews || deadline.sla_check_at !== ticket.sla_check_at)
    await tx.update(tickets, ticket, deadline);
  if (isNews || alerts) announceTicket(tx, ticket, { alert: alerts ? 'sla' : undefined });
}

/** Has the deadlines of these live tickets looked at again, at an instant. Gives how many they are. */
export const checkDeadlines = (tx: Tx, tenantId: number, which: Sql, at = tx.now) =>
  tx.run(sql`
    update tickets set is_timed = true, sla_check_at = ${at}
    where tenant_id = ${tenantId} and status in ('open', 'pending') and ${which}`);

/** For tickets whose timers are written from their history. */
export const markTimed = (tx: Tx, tenantId: number, ids: readonly number[]) =>
  tx.run(
    sql`update tickets set is_timed = true where tenant_id = ${tenantId} and ${isIn(sql`id`, ids)}`,
  );
