import type { SlaGoal } from '../../contract/sla.ts';
import { visibleTo } from '../../desk/tickets/visibility.ts';
import { allOf, sql } from '../../platform/db/sql.ts';
import { among, during } from '../frame/filters.ts';
import { words, type Asked, type Words } from '../frame/report.ts';
import type { Selection } from '../frame/rows.ts';

export const GOAL = words('Prazo', 'Target', 'Plazo');
export const NOBODY = words('Sem atendente', 'No agent', 'Sin agente');

export const goalTitles: Record<SlaGoal, Words> = {
  firstReply: words('Primeira resposta', 'First reply', 'Primera respuesta'),
  resolution: words('Resolução', 'Resolution', 'Resolución'),
};

export const outcomeTitles = {
  met: words('No prazo', 'In time', 'A tiempo'),
  missed: words('Vencido', 'Missed', 'Vencido'),
  running: words('Em andamento', 'Running', 'En curso'),
};

/** Of `sla_timers s`. Null for one that stopped with neither, such as a ticket that a bot resolved. */
export const outcomeAt = (now: number) => sql`(case
  when s.missed_at is not null or s.due_at < ${now} then 'missed'
  when s.finished_at is not null then 'met'
  when s.running_since is not null then 'running' end)`;

/** The timers that began in the period, of tickets that the viewer sees. Both reports count these. */
export function timersIn(asked: Asked): Selection {
  // Most who read reports see every ticket, and are spared the join.
  const needsTickets = asked.whatsappIds.length > 0 || !asked.viewer.permissions.has('tickets.all');
  const ofTicket = allOf(visibleTo(asked.viewer), among(sql`t.channel_id`, asked.whatsappIds));
  return {
    from: sql`sla_timers s`,
    where: allOf(
      sql`s.tenant_id = ${asked.tenant.id}`,
      during(sql`s.started_at`, asked),
      sql`${outcomeAt(asked.now)} is not null`,
      among(sql`s.queue_id`, asked.queueIds),
      among(sql`s.user_id`, asked.userIds),
      needsTickets &&
        sql`exists (select 1 from tickets t where t.id = s.ticket_id and ${ofTicket})`,
    ),
  };
}
