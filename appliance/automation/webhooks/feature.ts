import type { Feature, Platform } from '../../platform/platform.ts';
import { dropChannelWebhook, postMessageEvents, postTicketEvents } from './channel-events.ts';
import { webhookRoutes } from './routes.ts';
import { deliverySender } from './sender.ts';
import { deliveries, signingSalts, webhooks } from './tables.ts';

export const webhooksFeature = (platform: Platform): Feature => ({
  tables: [webhooks, deliveries, signingSalts],
  routes: webhookRoutes(platform),
  hooks: [postTicketEvents, postMessageEvents, dropChannelWebhook],
  services: [deliverySender(platform)],
});
