import { Refusal } from '../../contract/errors.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Hook, Tx } from '../../platform/db/transaction.ts';
import { changeAccess } from '../access/changes.ts';
import { audit, type Author } from '../audit/audit.ts';
import { GRACE_DAYS, hasExpired, type Term } from './expiry.ts';
import { tenantOf, tenants, type TenantRow } from './tenants.ts';

/** The company is about to be erased, so whatever runs for it must stop. */
export const tenantLeaving: Hook<TenantRow> = 'tenant.leaving';

const ACTIONS = {
  active: 'tenant.resumed',
  inactive: 'tenant.suspended',
  deleting: 'tenant.deleted',
} as const;

/** `author` is of the main company, whose audit outlives the other's deletion. */
export async function changeStanding(
  tx: Tx,
  author: Author,
  id: number,
  status: TenantRow['status'],
): Promise<TenantRow> {
  await tenantOf(tx, id);
  if (id === MAIN_TENANT_ID && status !== 'active') throw new Refusal('ERR_MAIN_TENANT');
  await changeAccess(tx, id);
  const before = await tenantOf(tx, id);
  if (before.status === status) return before;
  if (before.status === 'deleting') throw new Refusal('ERR_NO_TENANT_FOUND');
  await audit(tx, author, ACTIONS[status], id, { name: before.name });
  const tenant = await tx.update(tenants, before, { status });
  if (status === 'deleting') await tx.call(tenantLeaving, tenant);
  return tenant;
}

/** A company that is inactive, or whose plan has expired, says nothing by itself. */
export async function isInGoodStanding(
  db: Reader,
  tenantId: number,
  now: number,
): Promise<boolean> {
  const tenant = await db.first<TenantRow & Term>(
    sql`select status, due_date, due_time, time_zone, ${GRACE_DAYS} from tenants where id = ${tenantId}`,
  );
  return tenant?.status === 'active' && !hasExpired(tenant, now);
}
