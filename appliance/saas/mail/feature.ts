import type { Feature, Platform } from '../../platform/platform.ts';
import { channelAlertSweep, channelTroubles, mailInvitations } from './notices.ts';
import { passwordRecoveries, recoveryRoutes, recoveryWorker } from './recovery.ts';
import { mailRoutes } from './routes.ts';
import { mailWorker } from './send.ts';

export const mailFeature = (platform: Platform): Feature => ({
  tables: [passwordRecoveries, channelTroubles],
  routes: [...mailRoutes(platform), ...recoveryRoutes(platform)],
  workers: [mailWorker(platform), recoveryWorker(platform), channelAlertSweep(platform)],
  hooks: [mailInvitations(platform)],
});
