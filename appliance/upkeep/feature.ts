import type { Feature, Platform } from '../platform/platform.ts';
import { backupWorkers } from './backup/schedule.ts';
import { metricsFeature } from './metrics.ts';
import { settingNotesReader } from './setting-notes.ts';

export function upkeepFeature(platform: Platform): Feature {
  const { services = [], ...metrics } = metricsFeature(platform);
  return {
    ...metrics,
    services: [...services, settingNotesReader(platform)],
    workers: backupWorkers(platform),
  };
}
