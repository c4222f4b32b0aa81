import type { Delivery, WebhookEvent } from '../../contract/deliveries.ts';
import type { ServiceFault } from '../../contract/service-problems.ts';
import type { Json } from '../../platform/db/json.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { DueRow } from '../../platform/jobs/due-rows.ts';

export interface WebhookOwner {
  kind: 'channel' | 'integration' | 'api-config';
  id: number;
}

export interface WebhookRow {
  id: number;
  tenant_id: number;
  owner_kind: WebhookOwner['kind'];
  owner_id: number;
  url: string;
  secret: string | null;
  events: Json<WebhookEvent[]>;
}

export const webhooks = defineTable<WebhookRow>('webhooks', {
  tenant: 'tenant_id',
  secrets: ['secret'],
  retention: 'forever',
});

export interface DeliveryRow extends DueRow {
  tenant_id: number;
  webhook_id: number;
  event_id: string;
  event: string;
  payload: Json<Record<string, unknown>>;
  contact_id: number | null;
  ticket_id: number | null;
  message_id: number | null;
  status: Delivery['status'];
  attempts: number;
  fault: Json<ServiceFault> | null;
  created_at: number;
}

export const deliveries = defineTable<DeliveryRow>('deliveries', {
  tenant: 'tenant_id',
  contact: ['contact_id', 'ticket_id', 'message_id'],
  retention: { from: 'created_at', days: 14 },
});

/** The key is derived from this and the appliance's own, so the database alone does not give it. */
export const signingSalts = defineTable<{ tenant_id: number; secret: string }>('signing_salts', {
  tenant: 'tenant_id',
  key: ['tenant_id'],
  secrets: ['secret'],
  retention: 'forever',
});
