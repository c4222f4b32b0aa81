import { slaLimits, type SlaGoal } from '../../contract/sla.ts';
import { defineTable } from '../../platform/db/tables.ts';

/** One ticket's count towards one target. Spans are milliseconds of business hours. */
export interface Timer {
  goal: SlaGoal;
  /** Where it runs or last ran, and with whom. Once it is missed, where that happened. */
  queue_id: number;
  user_id: number | null;
  allowed: number;
  /** Up to `running_since`, or in all while it is stopped. */
  spent: number;
  started_at: number;
  running_since: number | null;
  /** Whose hours it is counting. Null while it is stopped. */
  running_queue_id: number | null;
  /** Null while it is stopped, or if the queue never opens. */
  due_at: number | null;
  alerted_at: number | null;
  missed_at: number | null;
  finished_at: number | null;
}

export interface TimerRow extends Timer {
  id: number;
  tenant_id: number;
  ticket_id: number;
}

export const slaTimers = defineTable<TimerRow>('sla_timers', {
  tenant: 'tenant_id',
  contact: ['ticket_id'],
  erasure: 'keep',
  retention: 'forever',
});

export const slaAlertReads = defineTable<{
  tenant_id: number;
  timer_id: number;
  user_id: number;
  read_at: number;
}>('sla_alert_reads', {
  tenant: 'tenant_id',
  key: ['timer_id', 'user_id'],
  retention: { from: 'read_at', days: slaLimits.alertDays },
});
