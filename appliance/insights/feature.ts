import { getDashboard } from '../contract/dashboard.ts';
import { route } from '../platform/http/route.ts';
import type { Feature, Platform } from '../platform/platform.ts';
import { dashboardOf } from './dashboard/dashboard.ts';
import { reportRoutes } from './frame/routes.ts';
import { changeHooks } from './metrics/changes.ts';
import { settleSweep } from './metrics/settle.ts';
import { daySummaries, milestones, ticketChanges } from './metrics/tables.ts';
import { reports } from './reports/all.ts';

export const insightsFeature = (platform: Platform): Feature => ({
  tables: [ticketChanges, milestones, daySummaries],
  routes: [
    route(getDashboard, ({ actor, query }) => dashboardOf(platform, actor, query)),
    ...reportRoutes(platform, reports),
  ],
  workers: [settleSweep(platform.db)],
  hooks: changeHooks,
});
