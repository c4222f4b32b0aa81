import type { InvoiceWarning } from '../../contract/invoices.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { DueRow } from '../../platform/jobs/due-rows.ts';
import type { GatewayName, Standing } from '../../providers/payments/port.ts';

/** What is bought, and for how much. */
export interface Price {
  plan_name: string;
  months: number;
  cents: number;
}

export interface InvoiceRow extends Price {
  id: number;
  tenant_id: number;
  /**
   * A company has at most one that is `open`. One is `withdrawn` when there is no longer anything
   * to pay. Those and `deleted` ones are hidden but kept, since their codes can still be paid.
   */
  status: 'open' | 'paid' | 'withdrawn' | 'deleted';
  due_date: string;
  created_at: number;
  paid_at: number | null;
  paid_by: GatewayName | 'admin' | null;
  warning: InvoiceWarning | null;
  /** Which reminder was the latest for this due date. */
  reminder_days: number | null;
  reminded_at: number | null;
  /** A message of the main company. Null if the reminder could not be made. */
  reminder_message_id: number | null;
}

export const invoices = defineTable<InvoiceRow>('invoices', {
  tenant: 'tenant_id',
  retention: 'forever',
});

/** One Pix code at a gateway. It keeps the price that it was made for. */
export interface ChargeRow extends DueRow, Price {
  tenant_id: number;
  invoice_id: number;
  lane: GatewayName;
  /** A digest of the credentials that made it. */
  account: string;
  reference: string;
  provider_id: string | null;
  /** `ordered` until the gateway's answer is stored. */
  status: 'ordered' | Standing['status'];
  code: string | null;
  expires_at: number;
  shown_at: number;
}

export const charges = defineTable<ChargeRow>('charges', {
  tenant: 'tenant_id',
  retention: 'forever',
});
