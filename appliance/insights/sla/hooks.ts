import { targetsChanged } from '../../accounts/queues/queues.ts';
import { calendarChanged } from '../../accounts/tenants/tenants.ts';
import { backupRestored } from '../../desk/delivery/hooks.ts';
import { businessTimeOf } from '../../desk/hours/business-time.ts';
import { checkDeadlines } from '../../desk/tickets/deadlines.ts';
import { mergingTickets, timedTicketChanged } from '../../desk/tickets/hooks.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { on } from '../../platform/hooks.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { slaTimers, type TimerRow } from './tables.ts';
import { stop } from './timer.ts';
import { timeTicket } from './timing.ts';

/** Of two timers for one goal, the one that says more: missed, or else finished, or else the older. */
const keptFirst = (a: TimerRow, b: TimerRow) =>
  Number(b.missed_at !== null) - Number(a.missed_at !== null) ||
  Number(b.finished_at !== null) - Number(a.finished_at !== null) ||
  a.started_at - b.started_at;

const keepOneTimerEach = on(mergingTickets, async (tx, { kept, gone }) => {
  const both = await tx.table(slaTimers, kept.tenant_id).whereIn('ticket_id', [kept.id, gone.id]);
  const spare = both
    .sort(keptFirst)
    .filter((timer) => both.find(({ goal }) => goal === timer.goal) !== timer);
  for (const { id } of spare) await tx.table(slaTimers, kept.tenant_id).where({ id }).delete();
});

/** Nobody knows what happened between a backup and its restore, so that time is held against no one. */
const skipLostTime = on(backupRestored, async (tx, { takenAt }) => {
  const running = await tx.all<TimerRow>(sql`
    select s.* from tickets t join sla_timers s on s.ticket_id = t.id
    where t.sla_state is not null and s.running_since is not null`);
  for (const timer of running) {
    const time = await businessTimeOf(
      tx,
      timer.tenant_id,
      timer.running_queue_id ?? timer.queue_id,
    );
    await tx.update(slaTimers, timer, stop(timer, time, takenAt));
  }
  for (const id of new Set(running.map(({ ticket_id }) => ticket_id))) await timeTicket(tx, id);
});

/** `watch` is woken so that a change shows at once. The marks on the tickets are what counts. */
export function slaHooks(watch: Job<unknown>) {
  async function recount(tx: Tx, tenantId: number, which = sql`is_timed`) {
    if ((await checkDeadlines(tx, tenantId, which)) > 0) tx.enqueue(watch, null);
  }
  return [
    on(timedTicketChanged, (tx, { id, isReply }) => timeTicket(tx, id, { isReply })),
    on(targetsChanged, (tx, { id, tenant_id }) => recount(tx, tenant_id, sql`queue_id = ${id}`)),
    on(calendarChanged, (tx, tenantId) => recount(tx, tenantId)),
    keepOneTimerEach,
    skipLostTime,
  ];
}
