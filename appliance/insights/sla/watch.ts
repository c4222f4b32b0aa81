import { isInGoodStanding } from '../../accounts/tenants/standing.ts';
import { conversations } from '../../desk/contacts/tables.ts';
import { checkDeadlines } from '../../desk/tickets/deadlines.ts';
import { tickets, type TicketRow } from '../../desk/tickets/tables.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import { sweep } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { timeTicket } from './timing.ts';

const PAGE = 200;
/** How long the deadlines of a company that is inactive, or whose plan has expired, are left alone. */
const RESPITE = 5 * MINUTE;

type Due = Pick<TicketRow, 'id' | 'tenant_id' | 'conversation_id'>;

/** Marks the tickets whose deadline has come near or passed, and alerts their supervisors. */
export const deadlineSweep = ({ db, clock }: Platform) =>
  sweep('sla.watch', 15 * SECOND, async (signal) => {
    const now = clock.now();
    const isDue = sql`sla_check_at is not null and sla_check_at <= ${now}`;
    while (!signal.aborted) {
      const due = await db.all<Due>(sql`
        select id, tenant_id, conversation_id from tickets where ${isDue} order by sla_check_at limit ${PAGE}`);
      for (const tenantId of new Set(due.map(({ tenant_id }) => tenant_id))) {
        if (!(await isInGoodStanding(db, tenantId, now))) {
          await db.write((tx) => checkDeadlines(tx, tenantId, isDue, now + RESPITE));
          continue;
        }
        for (const { id, conversation_id } of due.filter((one) => one.tenant_id === tenantId))
          await db.write(async (tx) => {
            await tx.lock(conversations, sql`id = ${conversation_id}`);
            // A change of targets or hours marks tickets without their conversations' locks.
            await tx.lock(tickets, sql`id = ${id}`);
            await timeTicket(tx, id, { mayAlert: true });
          });
      }
      if (due.length < PAGE) return;
    }
  });
