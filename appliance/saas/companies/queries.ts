import { GRACE_DAYS, hasExpired, type Term } from '../../accounts/tenants/expiry.ts';
import type { TenantRow } from '../../accounts/tenants/tenants.ts';
import { VISITS_SHOWN, type Company, type Totals } from '../../contract/companies.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql, type Sql } from '../../platform/db/sql.ts';

interface Listed extends TenantRow, Term {
  plan_name: string;
  reseller: string | null;
  users: number;
  connections: number;
}

export async function companiesWhere(
  db: Reader,
  now: number,
  condition = sql`true`,
): Promise<Company[]> {
  const rows = await db.all<Listed>(sql`
    select t.*, p.name as plan_name, r.name as reseller, ${GRACE_DAYS},
      (select count(*) from users where tenant_id = t.id and is_active) as users,
      (select count(*) from channels where tenant_id = t.id and status <> 'archived') as connections
    from tenants t left join plans p on p.id = t.plan_id
    left join reseller_clients c on c.tenant_id = t.id left join reseller_tokens r on r.id = c.reseller_id
    where ${condition} order by t.id`);
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    phone: row.phone,
    email: row.email,
    document: row.document,
    planId: row.plan_id,
    plan: row.plan_id === null ? null : { id: row.plan_id, name: row.plan_name },
    status: row.status,
    dueDate: row.due_date,
    dueTime: row.due_time,
    expired: hasExpired(row, now),
    recurrence: row.recurrence,
    hiddenFeatures: fromJson(row.hidden_features),
    reseller: row.reseller,
    users: row.users,
    connections: row.connections,
    createdAt: iso(row.created_at),
  }));
}

/** Of one company, or of them all. */
export async function totalsOf(db: Reader, tenantId?: number): Promise<Totals> {
  const owned = tenantId ? sql`tenant_id = ${tenantId}` : sql`true`;
  const count = (rows: Sql) => db.count(sql`select count(*) as count from ${rows}`);
  return {
    users: await count(sql`users where is_active and ${owned}`),
    connections: await count(sql`channels where status <> 'archived' and ${owned}`),
    contacts: await count(sql`contacts where ${owned}`),
    tickets: await db.count(
      sql`select cast(sum(total) as bigint) as count from ticket_counts where ${owned}`,
    ),
    messages: await count(sql`messages where ${owned}`),
  };
}

export async function latestVisits(db: Reader, tenantId: number) {
  const rows = await db.all<{ id: number; name: string; created_at: number }>(sql`
    select a.id, u.name, a.created_at from audit_entries a join users u on u.id = a.user_id
    where a.tenant_id = ${MAIN_TENANT_ID} and a.action = 'support.visited' and a.subject_id = ${tenantId}
    order by a.id desc limit ${VISITS_SHOWN}`);
  return rows.map(({ id, name, created_at }) => ({ id, name, at: iso(created_at) }));
}
