import type { IntegrationSettings } from '../../contract/integrations.ts';
import type { ServiceFault } from '../../contract/service-problems.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';

export interface IntegrationRow {
  id: number;
  tenant_id: number;
  name: string;
  /** Without the secrets. */
  settings: Json<IntegrationSettings>;
  secrets: string;
  fault: Json<ServiceFault> | null;
}

export const integrations = defineTable<IntegrationRow>('integrations', {
  tenant: 'tenant_id',
  secrets: ['secrets'],
  retention: 'forever',
});

/** Committed before a billing system is asked, to ration look-ups and never repeat an unlock. */
export interface BillingRequestRow {
  id: number;
  tenant_id: number;
  contact_id: number;
  kind: 'lookup' | 'unlock';
  /** The customer's message that asked for it. */
  cause_id: number;
  created_at: number;
}

export const billingRequests = defineTable<BillingRequestRow>('billing_requests', {
  tenant: 'tenant_id',
  contact: ['contact_id'],
  retention: { from: 'created_at', days: 2 },
});
