import { slaLimits, type SlaAlert } from '../../contract/sla.ts';
import { announceList } from '../../desk/lists.ts';
import { visibleTo } from '../../desk/tickets/visibility.ts';
import type { Actor } from '../../platform/actor.ts';
import { DAY, iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { TimerRow } from './tables.ts';

// An alert is a timer's `alerted_at`, so there is one at most, and it waits for whoever is away.

interface AlertView extends TimerRow {
  alerted_at: number;
  sla_state: string | null;
  contact_name: string;
  queue_name: string | null;
  user_name: string | null;
  read_at: number | null;
}

const ALERTS = sql`sla_timers s join tickets t on t.id = s.ticket_id`;

const supervisedBy = (viewer: Actor, now: number) =>
  allOf(
    sql`s.tenant_id = ${viewer.tenantId} and s.alerted_at > ${now - slaLimits.alertDays * DAY}`,
    visibleTo(viewer),
    !viewer.permissions.has('tickets.all') && isIn(sql`t.queue_id`, viewer.queueIds),
  );

function outcomeOf(alert: AlertView, now: number): SlaAlert['outcome'] {
  if (alert.missed_at !== null || (alert.due_at ?? now) < now) return 'missed';
  if (alert.finished_at !== null) return 'met';
  return alert.running_since === null || alert.sla_state === 'onTime' ? 'eased' : 'near';
}

export async function listAlerts(db: Reader, viewer: Actor, now: number): Promise<SlaAlert[]> {
  const rows = await db.all<AlertView>(sql`
    select s.*, t.sla_state, c.name as contact_name, q.name as queue_name, u.name as user_name, r.read_at
    from ${ALERTS} join contacts c on c.id = t.contact_id
    left join queues q on q.id = t.queue_id left join users u on u.id = t.user_id
    left join sla_alert_reads r on r.timer_id = s.id and r.user_id = ${viewer.userId}
    where ${supervisedBy(viewer, now)} order by s.alerted_at desc, s.id desc limit ${slaLimits.alertsShown}`);
  return rows.map((alert) => ({
    id: alert.id,
    ticketId: alert.ticket_id,
    contactName: alert.contact_name,
    queueName: alert.queue_name,
    username: alert.user_name,
    goal: alert.goal,
    outcome: outcomeOf(alert, now),
    dueAt: iso(alert.missed_at ?? alert.due_at),
    createdAt: iso(alert.alerted_at),
    isRead: alert.read_at !== null,
  }));
}

/** One ticket's, or all. */
export async function readAlerts(tx: Tx, viewer: Actor, ticketId?: number): Promise<void> {
  const which = allOf(
    supervisedBy(viewer, tx.now),
    ticketId !== undefined && sql`t.id = ${ticketId}`,
  );
  const read = await tx.run(sql`
    insert into sla_alert_reads (tenant_id, timer_id, user_id, read_at)
    select s.tenant_id, s.id, cast(${viewer.userId} as bigint), cast(${tx.now} as bigint) from ${ALERTS} where ${which}
    on conflict do nothing`);
  if (read > 0) announceList(tx, viewer.tenantId, 'slaAlerts', viewer.userId);
}
