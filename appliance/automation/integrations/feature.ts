import type { Feature } from '../../platform/platform.ts';
import { checkLinkedIntegration, unlinkDeletedQueue } from './actions.ts';
import { assistantRoutes } from './ai/assistant.ts';
import { rescueUndelivered } from './relay.ts';
import { integrationRoutes } from './routes.ts';
import type { Services } from './services.ts';
import { billingRequests, integrations } from './tables.ts';

export const integrationsFeature = (services: Services): Feature => ({
  tables: [integrations, billingRequests],
  routes: [...integrationRoutes(services), ...assistantRoutes(services)],
  hooks: [checkLinkedIntegration, unlinkDeletedQueue, rescueUndelivered],
});
