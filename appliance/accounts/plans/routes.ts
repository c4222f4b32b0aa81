import { done } from '../../contract/fields.ts';
import * as api from '../../contract/plans.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { authorOf } from '../audit/audit.ts';
import { createPlan, deletePlan, presentPlan, updatePlan, type PlanRow } from './plans.ts';

export const planRoutes = ({ db }: Platform) => [
  route(api.listPlans, async () => {
    const rows = await db.all<PlanRow & { companies: number }>(sql`
      select p.*, (select count(*) from tenants where plan_id = p.id) as companies from plans p order by name`);
    return { plans: rows.map((row) => ({ ...presentPlan(row), companies: row.companies })) };
  }),

  route(api.createPlan, async (call) =>
    presentPlan(await db.write((tx) => createPlan(tx, authorOf(call), call.body))),
  ),

  route(api.updatePlan, async (call) =>
    presentPlan(await db.write((tx) => updatePlan(tx, authorOf(call), call.params.id, call.body))),
  ),

  route(api.deletePlan, async (call) => {
    await db.write((tx) => deletePlan(tx, authorOf(call), call.params.id));
    return done;
  }),
];
