import type { Feature } from '../../platform/platform.ts';
import type { Services } from '../integrations/services.ts';
import { transcriptionRoutes } from './routes.ts';
import { transcribers, transcriptions } from './tables.ts';
import { transcriptionHooks, transcriptionRunner } from './transcribe.ts';

export const transcriptionFeature = (services: Services): Feature => ({
  tables: [transcribers, transcriptions],
  routes: transcriptionRoutes(services),
  hooks: transcriptionHooks,
  services: [transcriptionRunner(services)],
});
