import type { Feature, Platform } from '../../platform/platform.ts';
import { slaHooks } from './hooks.ts';
import { slaRoutes } from './routes.ts';
import { slaAlertReads, slaTimers } from './tables.ts';
import { deadlineSweep } from './watch.ts';

export function slaFeature(platform: Platform): Feature {
  const watch = deadlineSweep(platform);
  return {
    tables: [slaTimers, slaAlertReads],
    routes: slaRoutes(platform),
    workers: [watch],
    hooks: slaHooks(watch.job),
  };
}
