import { Refusal } from '../../contract/errors.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { closedFeaturesOf } from './features.ts';
import { planOf } from './plans.ts';

/** One more user or channel, or a feature. */
export type PlanNeed = 'user' | 'channel' | 'groups' | 'import' | 'campaigns' | 'integrations';

export async function usageOf(db: Reader, tenantId: number) {
  return {
    users: await db.count(
      sql`select count(*) as count from users where tenant_id = ${tenantId} and is_active`,
    ),
    connections: await db.count(
      sql`select count(*) as count from channels where tenant_id = ${tenantId} and status <> 'archived'`,
    ),
  };
}

/**
 * The one place that asks what a plan allows. It gives the refusal, or null to go ahead; a company
 * without a plan has no limits. For a user or a channel, ask after `changeAccess`, whose lock keeps
 * two requests from both taking the last slot.
 */
export async function planRefusal(
  db: Reader,
  tenantId: number,
  need: PlanNeed,
): Promise<Refusal | null> {
  if (need === 'campaigns' || need === 'integrations') {
    const closure = (await closedFeaturesOf(db, tenantId))[need];
    if (closure) return new Refusal(closure);
  }
  const plan = await planOf(db, tenantId);
  if (!plan) return null;
  if (need !== 'user' && need !== 'channel')
    return plan[`is_${need}_allowed`] ? null : new Refusal('ERR_PLAN_FEATURE');
  const { users, connections } = await usageOf(db, tenantId);
  if (need === 'user')
    return users < plan.max_users
      ? null
      : new Refusal('ERR_PLAN_USER_LIMIT', { limit: plan.max_users });
  return connections < plan.max_connections
    ? null
    : new Refusal('ERR_PLAN_CONNECTION_LIMIT', { limit: plan.max_connections });
}

export async function requirePlan(db: Reader, tenantId: number, need: PlanNeed): Promise<void> {
  const refusal = await planRefusal(db, tenantId, need);
  if (refusal) throw refusal;
}
