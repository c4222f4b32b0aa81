import * as api from '../../contract/tenants.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { authorOf } from '../audit/audit.ts';
import { usageOf } from '../plans/gate.ts';
import { planOf, presentPlan } from '../plans/plans.ts';
import { graceDays, graceUntil } from './expiry.ts';
import { presentTenant, tenantOf, updateTenant } from './tenants.ts';

export const tenantRoutes = ({ db, clock }: Platform) => [
  route(api.updateTenant, async (call) =>
    presentTenant(await db.write((tx) => updateTenant(tx, authorOf(call), call.body))),
  ),

  route(api.getDueDate, async ({ actor }) => {
    const tenant = await tenantOf(db, actor.tenantId);
    const term = { ...tenant, grace_days: await graceDays.read(db) };
    return {
      dueDate: tenant.due_date,
      dueTime: tenant.due_time ?? undefined,
      expired: actor.planExpired,
      graceUntil: graceUntil(term, clock.now()),
    };
  }),

  route(api.getTenantPlan, async ({ actor }) => {
    const plan = await planOf(db, actor.tenantId);
    return { plan: plan ? presentPlan(plan) : null, usage: await usageOf(db, actor.tenantId) };
  }),
];
