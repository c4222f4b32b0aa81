import type { Problem, SendingRules, SendingStatus } from '../../contract/sending.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';

export interface Halt extends Problem {
  hold: 'restricted' | 'failures';
  at: number;
}

/** A channel has one from its first send, or from the first change to its rules. */
export interface BudgetRow {
  id: number;
  tenant_id: number;
  channel_id: number;
  /** Only those that an admin has set. */
  rules: Json<Partial<SendingRules>> | null;
  /** The company's day that `spent_today` counts. */
  day: string;
  spent_today: number;
  spent: number;
  /** What `spent` was at each of the latest failures. */
  failures: Json<number[]>;
  halt: Json<Halt> | null;
  last_campaign_at: number;
  last_follow_up_at: number;
}

export const budgets = defineTable<BudgetRow>('sending_budgets', {
  tenant: 'tenant_id',
  retention: 'forever',
});

/** One person's turn in a campaign or a tunnel. */
export interface SendingRow {
  id: number;
  tenant_id: number;
  contact_id: number;
  status: SendingStatus;
  problem: Json<Problem> | null;
  handled_at: number | null;
}
