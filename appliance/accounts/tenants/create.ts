import type { NewCompany } from '../../contract/auth.ts';
import { Refusal } from '../../contract/errors.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { dayIn } from '../../platform/clock.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { audit, type Author } from '../audit/audit.ts';
import type { PlanRow } from '../plans/plans.ts';
import { setupLinks } from '../setup/links.ts';
import { createUser } from '../users/actions.ts';
import type { UserRow } from '../users/tables.ts';
import { isSetUp, tenants, type TenantRow } from './tenants.ts';

export type Founding = Omit<NewCompany, 'password'> & { passwordHash: string };
/** With a `userId`, one of the main company's users. */
type Founder = Pick<Author, 'source' | 'address'> & Partial<Pick<Author, 'userId' | 'support'>>;

/** The same day next month, or that month's last. */
export function oneMonthAfter(day: string): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const lastDate = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return new Date(Date.UTC(year, month, Math.min(date, lastDate))).toISOString().slice(0, 10);
}

const tenantRow = (tx: Tx, { company, timeZone, language, country }: Founding) => ({
  name: company,
  time_zone: timeZone,
  language,
  country,
  created_at: tx.now,
});

async function addFirstAdmin(
  tx: Tx,
  founder: Founder,
  tenant: TenantRow,
  { name, email, passwordHash }: Founding,
): Promise<UserRow> {
  const author = { ...founder, tenantId: tenant.id, userId: null };
  await audit(tx, author, 'tenant.created', tenant.id, { name: tenant.name });
  return createUser(tx, author, {
    name,
    email,
    passwordHash,
    profile: 'admin',
    queueIds: [],
    whatsappIds: [],
    ignoreWallet: false,
  });
}

/** Returns its admin. The fixed id settles a race between two first visitors. */
export async function createMainTenant(
  tx: Tx,
  founder: Founder,
  founding: Founding,
): Promise<UserRow> {
  const tenant = await tx.insertIfNew(tenants, { id: MAIN_TENANT_ID, ...tenantRow(tx, founding) });
  if (!tenant) throw new Refusal('ERR_ALREADY_SET_UP');
  await tx.acrossTenants(setupLinks).whereNull('user_id').delete();
  return addFirstAdmin(tx, founder, tenant, founding);
}

/** Returns its admin. With a plan, the first month is included. */
export async function createTenant(
  tx: Tx,
  founder: Founder,
  founding: Founding,
  plan: PlanRow | null,
): Promise<UserRow> {
  if (!(await isSetUp(tx))) throw new Refusal('ERR_NOT_SET_UP');
  const tenant = await tx.insert(tenants, {
    ...tenantRow(tx, founding),
    plan_id: plan?.id ?? null,
    due_date: plan && oneMonthAfter(dayIn(founding.timeZone, tx.now)),
  });
  const { source, address, userId = null } = founder;
  await audit(
    tx,
    { source, address, userId, tenantId: MAIN_TENANT_ID },
    'company.created',
    tenant.id,
    plan ? { fields: ['plan'], plan: plan.name } : {},
  );
  return addFirstAdmin(tx, founder, tenant, founding);
}
