import type { MilestoneKind } from '../../contract/dashboard.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Parts, Tally } from './tally.ts';

/** Tickets whose milestones may be out of date. Only ever added to, so that no action waits for another here. */
export const ticketChanges = defineTable<{ id: number; tenant_id: number; ticket_id: number }>(
  'ticket_changes',
  { tenant: 'tenant_id', contact: ['ticket_id'], erasure: 'keep', retention: 'forever' },
);

export interface MilestoneRow {
  id: number;
  tenant_id: number;
  ticket_id: number;
  kind: MilestoneKind;
  reached_at: number;
  /** The company's date and hour of the week at that instant. */
  day: string;
  week_hour: number;
  /** These are zero for none. */
  queue_id: number;
  user_id: number;
  channel_id: number;
  /** How long it took to reach, if it is timed. */
  seconds: number | null;
  business_seconds: number | null;
  score: number | null;
}

export const milestones = defineTable<MilestoneRow>('milestones', {
  tenant: 'tenant_id',
  contact: ['ticket_id'],
  erasure: 'keep',
  retention: 'forever',
});

export interface DaySummaryRow {
  tenant_id: number;
  day: string;
  total: Json<Tally>;
  parts: Json<Parts>;
}

/** The sums of each day's milestones, so that a month of the whole company is 30 rows. */
export const daySummaries = defineTable<DaySummaryRow>('day_summaries', {
  tenant: 'tenant_id',
  key: ['tenant_id', 'day'],
  retention: 'forever',
});
