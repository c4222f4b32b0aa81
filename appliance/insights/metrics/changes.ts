import { timeZoneChanged } from '../../accounts/tenants/tenants.ts';
import { messageAdded } from '../../desk/messages/hooks.ts';
import { activityLogged, ticketsRewritten } from '../../desk/tickets/hooks.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import { ticketChanges } from './tables.ts';

// All that the desk pays for its figures: one small row for an action that may change them, and
// nothing for a customer's message in a ticket that already exists.

const noted = new WeakMap<Tx, Set<number>>();

async function note(tx: Tx, tenant_id: number, ids: number[]): Promise<void> {
  const known = noted.get(tx) ?? new Set();
  const fresh = ids.filter((id) => !known.has(id));
  for (const id of fresh) known.add(id);
  noted.set(tx, known);
  await tx.insertAll(
    ticketChanges,
    fresh.map((ticket_id) => ({ tenant_id, ticket_id })),
  );
}

export const changeHooks = [
  on(activityLogged, async (tx, { ticket, type }) => {
    if (type !== 'accessed') await note(tx, ticket.tenant_id, [ticket.id]);
  }),

  on(ticketsRewritten, (tx, { tenantId, ids }) => note(tx, tenantId, ids)),

  on(messageAdded, async (tx, { origin, tenant_id, ticket_id }) => {
    if (ticket_id !== null && (origin === 'agent' || origin === 'phone'))
      await note(tx, tenant_id, [ticket_id]);
  }),

  on(timeZoneChanged, async (tx, { tenantId }) => {
    await tx.run(sql`
      insert into ticket_changes (tenant_id, ticket_id) select tenant_id, id from tickets where tenant_id = ${tenantId} order by id`);
  }),
];
