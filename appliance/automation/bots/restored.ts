import { backupRestored } from '../../desk/delivery/hooks.ts';
import { lockTicket } from '../../desk/tickets/access.ts';
import { sql } from '../../platform/db/sql.ts';
import { on } from '../../platform/hooks.ts';
import { handOver } from './handover.ts';
import type { SessionRow } from './sessions.ts';

/** A turn that is due has probably been taken since the backup, so people get the ticket instead. */
export const releaseAfterRestore = on(backupRestored, async (tx) => {
  const due = await tx.all<Pick<SessionRow, 'tenant_id' | 'ticket_id'>>(
    sql`select tenant_id, ticket_id from bot_sessions where due_at <= ${tx.now} order by id`,
  );
  for (const { tenant_id, ticket_id } of due)
    await handOver(tx, await lockTicket(tx, tenant_id, ticket_id), {
      reason: 'failed',
      silent: true,
    });
});
