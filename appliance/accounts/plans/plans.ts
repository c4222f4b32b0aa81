import { Refusal } from '../../contract/errors.ts';
import type { NewPlan, Plan } from '../../contract/plans.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineTable } from '../../platform/db/tables.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { changeAccessWhere } from '../access/changes.ts';
import { audit, changedFields, type Author } from '../audit/audit.ts';

export interface PlanRow {
  id: number;
  name: string;
  max_users: number;
  max_connections: number;
  price_cents: number;
  storage_mb: number | null;
  media_days: number | null;
  /** It is offered at signup. */
  is_public: boolean;
  is_groups_allowed: boolean;
  is_campaigns_allowed: boolean;
  is_integrations_allowed: boolean;
  is_import_allowed: boolean;
  is_premium: boolean;
}

export const plans = defineTable<PlanRow>('plans', { tenant: null, retention: 'forever' });

export const presentPlan = (plan: PlanRow): Plan => ({
  id: plan.id,
  name: plan.name,
  maxUsers: plan.max_users,
  maxConnections: plan.max_connections,
  value: plan.price_cents / 100,
  storageMb: plan.storage_mb,
  mediaDays: plan.media_days,
  isPublic: plan.is_public,
  groups: plan.is_groups_allowed,
  campaigns: plan.is_campaigns_allowed,
  integrations: plan.is_integrations_allowed,
  importMessages: plan.is_import_allowed,
  isPremium: plan.is_premium,
});

export const planOf = (db: Reader, tenantId: number) =>
  db.first<PlanRow>(
    sql`select p.* from tenants t join plans p on p.id = t.plan_id where t.id = ${tenantId}`,
  );

export async function planNamed(db: Reader, name: string): Promise<PlanRow> {
  const plan = await db.acrossTenants(plans).where({ name }).first();
  if (!plan) throw new Refusal('ERR_PLAN_INVALID_NAME', { name }, name);
  return plan;
}

/** For giving it to a company (`share`), or for changing it. */
export async function lockPlan(tx: Tx, id: number, mode: 'change' | 'share'): Promise<PlanRow> {
  const plan = await tx.lock(plans, sql`id = ${id}`, mode);
  if (!plan) throw new Refusal('ERR_NO_PLAN_FOUND', { field: 'planId' });
  return plan;
}

const columnsOf = (input: NewPlan) => ({
  name: input.name,
  max_users: input.maxUsers,
  max_connections: input.maxConnections,
  price_cents: Math.round(input.value * 100),
  storage_mb: input.storageMb,
  media_days: input.mediaDays,
  is_public: input.isPublic,
  is_groups_allowed: input.groups,
  is_campaigns_allowed: input.campaigns,
  is_integrations_allowed: input.integrations,
  is_import_allowed: input.importMessages,
  is_premium: input.isPremium,
});

const nameTaken = () => new Refusal('ERR_PLAN_NAME_ALREADY_EXISTS', { field: 'name' });

export async function createPlan(tx: Tx, author: Author, input: NewPlan): Promise<PlanRow> {
  const plan = await tx.insertIfNew(plans, columnsOf(input));
  if (!plan) throw nameTaken();
  await audit(tx, author, 'plan.created', plan.id, { name: plan.name });
  return plan;
}

/** A company that is over the new limits keeps what it has, and can add no more. */
export async function updatePlan(
  tx: Tx,
  author: Author,
  id: number,
  input: NewPlan,
): Promise<PlanRow> {
  const before = await lockPlan(tx, id, 'change');
  await changeAccessWhere(tx, sql`plan_id = ${id}`);
  await audit(tx, author, 'plan.changed', id, {
    ...input,
    fields: changedFields(presentPlan(before), input),
  });
  return unlessTaken(tx.update(plans, before, columnsOf(input)), nameTaken);
}

export async function deletePlan(tx: Tx, author: Author, id: number): Promise<void> {
  const { name } = await lockPlan(tx, id, 'change');
  if (await tx.first(sql`select 1 from tenants where plan_id = ${id} limit 1`))
    throw new Refusal('ERR_PLAN_IN_USE');
  await tx.acrossTenants(plans).where({ id }).delete();
  await audit(tx, author, 'plan.deleted', id, { name });
}
