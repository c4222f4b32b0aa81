import type { Feature, Platform } from '../platform/platform.ts';
import { reportRoutes } from './frame/routes.ts';
import { reports } from './reports/all.ts';

export const insightsFeature = (platform: Platform): Feature => ({
  routes: reportRoutes(platform, reports),
});
