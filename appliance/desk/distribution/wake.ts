import type { Distribution } from '../../contract/settings.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineJob } from '../../platform/jobs/job.ts';

export const distributeTickets = defineJob<number>('tickets.distribute', { concurrency: 8 });

/** For one ticket that a flow hands out, whatever its queue does. */
export const distributeTicket = defineJob<{
  tenantId: number;
  ticketId: number;
  mode: Distribution;
}>('tickets.distribute-one', { concurrency: 8 });

/** The ids of the companies that hand out tickets anywhere. */
export const DISTRIBUTING = sql`
  select tenant_id from queues where distribution <> 'none'
  union all select tenant_id from settings where key = 'autoDistribution' and value <> 'none'`;

/** Call when a ticket begins to wait, or someone may have room for one. */
export async function wakeDistribution(tx: Tx, tenantId: number): Promise<void> {
  if (
    await tx.first(
      sql`select 1 from (${DISTRIBUTING}) as companies where tenant_id = ${tenantId} limit 1`,
    )
  )
    tx.enqueue(distributeTickets, tenantId);
}
