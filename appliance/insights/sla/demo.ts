import { operatorIn } from '../../accounts/audit/audit.ts';
import { findQueue, hasTargets, updateQueue } from '../../accounts/queues/queues.ts';
import type { SlaGoal } from '../../contract/sla.ts';
import { businessTimeOf, type BusinessTime } from '../../desk/hours/business-time.ts';
import { markTimed } from '../../desk/tickets/deadlines.ts';
import type { TicketRow } from '../../desk/tickets/tables.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Database } from '../../platform/db/database.ts';
import { sql } from '../../platform/db/sql.ts';
import { inLots } from '../../platform/lots.ts';
import { slaTimers, type Timer } from './tables.ts';
import { newTimer, run, stop, warningOf } from './timer.ts';
import { timeTicket } from './timing.ts';

const TICKETS_PER_COMMIT = 500;
/** Older alerts have been seen, as they would have in a real company. */
const STILL_UNREAD = 5 * MINUTE;

/** Targets that people would choose, in minutes. */
const ROUND = [2, 3, 5, 10, 15, 20, 30, 45, 60, 120, 240, 480];

interface Past extends Pick<TicketRow, 'id' | 'user_id' | 'created_at' | 'closed_at'> {
  queue_id: number;
  replied_at: number | null;
}

/** The first round target that about this share of the tickets met. */
function targetFor(spans: number[], share: number): number {
  const needed = spans.toSorted((a, b) => a - b)[Math.floor(spans.length * share)] ?? 0;
  return ROUND.find((minutes) => minutes * MINUTE >= needed) ?? Math.max(...ROUND);
}

const endOf = (ticket: Past, goal: SlaGoal) =>
  goal === 'firstReply' ? ticket.replied_at : ticket.closed_at;

/** The timer that the ticket would have now, had the target always been there. */
function timerOf(
  ticket: Past,
  goal: SlaGoal,
  minutes: number,
  time: BusinessTime,
  now: number,
): Timer {
  const { queue_id, user_id, created_at, closed_at } = ticket;
  const terms = { queue_id, user_id, allowed: minutes * MINUTE };
  const timer = run(newTimer(goal, terms, created_at), terms, time, created_at);
  const finished_at = endOf(ticket, goal);
  const stoppedAt = finished_at ?? closed_at;
  if (stoppedAt !== null) return { ...stop(timer, time, stoppedAt), finished_at };
  const warnsAt = warningOf(timer, time, created_at) ?? Infinity;
  return { ...timer, alerted_at: warnsAt <= now ? warnsAt : null };
}

/** Gives a queue of the demo targets that its team mostly meets, unless it has some. */
async function targetsOf(
  db: Database,
  tenantId: number,
  queueId: number,
  past: Past[],
  time: BusinessTime,
) {
  const queue = await findQueue(db, tenantId, queueId);
  if (hasTargets(queue)) return queue;
  const spans = (goal: SlaGoal) =>
    past.flatMap((ticket) => {
      const end = endOf(ticket, goal);
      return end === null ? [] : time.between(ticket.created_at, end);
    });
  const targets = {
    firstReplyMinutes: targetFor(spans('firstReply'), 0.8),
    resolutionMinutes: targetFor(spans('resolution'), 0.93),
  };
  return db.write((tx) => updateQueue(tx, operatorIn(tenantId), queueId, targets));
}

/** Times the demo's history, which was written rather than lived through. */
export async function addDemoTargets(db: Database, tenantId: number): Promise<void> {
  const all = await db.all<Past>(sql`
    select t.id, t.queue_id, t.user_id, t.created_at, t.closed_at,
      (select min(created_at) from messages where ticket_id = t.id and origin = 'agent') as replied_at
    from tickets t where t.tenant_id = ${tenantId} and t.queue_id is not null and not t.is_timed
      and t.channel_id in (select id from channels where tenant_id = ${tenantId} and is_demo) order by t.id`);

  for (const queueId of new Set(all.map(({ queue_id }) => queue_id))) {
    const past = all.filter(({ queue_id }) => queue_id === queueId);
    const time = await businessTimeOf(db, tenantId, queueId);
    const queue = await targetsOf(db, tenantId, queueId, past, time);
    const targets = [
      ['firstReply', queue.first_reply_minutes],
      ['resolution', queue.resolution_minutes],
    ] as const;
    for (const some of inLots(past, TICKETS_PER_COMMIT)) {
      const ids = some.map(({ id }) => id);
      await db.write(async (tx) => {
        const timers = some.flatMap((ticket) =>
          targets.flatMap(([goal, minutes]) =>
            minutes === null
              ? []
              : {
                  ...timerOf(ticket, goal, minutes, time, tx.now),
                  tenant_id: tenantId,
                  ticket_id: ticket.id,
                },
          ),
        );
        await markTimed(tx, tenantId, ids);
        // Setting the targets has started the live ones' timers, from now.
        await tx.table(slaTimers, tenantId).whereIn('ticket_id', ids).delete();
        await tx.insertAll(slaTimers, timers);
        for (const { id, closed_at } of some) if (closed_at === null) await timeTicket(tx, id);
      });
    }
  }
  await db.write((tx) =>
    tx.run(sql`
      insert into sla_alert_reads (tenant_id, timer_id, user_id, read_at)
      select s.tenant_id, s.id, u.id, cast(${tx.now} as bigint) from sla_timers s join users u on u.tenant_id = s.tenant_id
      where s.tenant_id = ${tenantId} and s.alerted_at < ${tx.now - STILL_UNREAD} and u.profile <> 'user'
      on conflict do nothing`),
  );
}
