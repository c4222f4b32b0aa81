import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, changedFields, signatureOf, type Author } from '../../accounts/audit/audit.ts';
import { lockPlan, planOf } from '../../accounts/plans/plans.ts';
import { createTenant, oneMonthAfter } from '../../accounts/tenants/create.ts';
import { tenantOf, tenants, type TenantRow } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import type { CompanyChanges, CompanyFounding } from '../../contract/companies.ts';
import { parseDocument } from '../../contract/documents.ts';
import { Refusal } from '../../contract/errors.ts';
import type { FeatureName } from '../../contract/features.ts';
import { MAIN_TENANT_ID } from '../../contract/tenants.ts';
import { readTypedPhone } from '../../desk/contacts/phones.ts';
import { dayIn } from '../../platform/clock.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';

// Each `author` is of the main company, whose audit outlives the other's deletion. Each action gives the company's id.

/** Locks it. Nothing may limit the main company, or its admin could lock themselves out. */
async function takeCompany(tx: Tx, id: number, isLimiting: boolean): Promise<TenantRow> {
  await tenantOf(tx, id);
  if (isLimiting && id === MAIN_TENANT_ID) throw new Refusal('ERR_MAIN_TENANT_UNLIMITED');
  await changeAccess(tx, id);
  const tenant = await tenantOf(tx, id);
  if (tenant.status === 'deleting') throw new Refusal('ERR_NO_TENANT_FOUND');
  return tenant;
}

function columnsOf(changes: CompanyChanges, country: string) {
  const phone = changes.phone && readTypedPhone(changes.phone, country);
  if (changes.phone && !phone) throw new Refusal('ERR_INVALID_PHONE', { field: 'phone' });
  const document = changes.document && parseDocument(changes.document)?.value;
  if (changes.document && !document)
    throw new Refusal('ERR_INVALID_DOCUMENT', { field: 'document' });
  const { name, email, recurrence, planId, dueDate, dueTime } = changes;
  const due = { due_date: dueDate, due_time: dueDate === null ? null : dueTime };
  return { name, phone, email, document, recurrence, plan_id: planId, ...due };
}

function requireDateForTime({ dueTime }: CompanyChanges, { due_date }: TenantRow) {
  if (dueTime && due_date === null)
    throw new Refusal('ERR_INVALID_INPUT', { field: 'dueTime' }, 'a due time needs a due date');
}

/** An overdue company's own date may be sent back unchanged. */
function requireNotPast(dueDate: string | null | undefined, today: string, saved?: string | null) {
  if (dueDate && dueDate < today && dueDate !== saved)
    throw new Refusal('ERR_INVALID_INPUT', { field: 'dueDate' }, 'the due date is before today');
}

const audited = ({ name, phone, email, document, recurrence, ...terms }: TenantRow) => ({
  name,
  phone,
  email,
  document,
  recurrence,
  plan: terms.plan_id,
  dueDate: terms.due_date,
  dueTime: terms.due_time,
});

/** How the log of another company names one of the staff. */
async function signatureIn(tx: Tx, { tenantId, userId }: Author): Promise<string> {
  const { id, name } = await findUser(tx, tenantId, userId ?? 0);
  return signatureOf({ name, userId: id });
}

/** A change of plan or due date is also in the company's own log. */
async function auditChange(
  tx: Tx,
  author: Author,
  action: 'company.changed' | 'company.extended',
  before: TenantRow,
  after: TenantRow,
): Promise<void> {
  const fields = changedFields(audited(before), audited(after));
  const contract = {
    plan: (await planOf(tx, after.id))?.name ?? null,
    dueDate: after.due_date,
    dueTime: after.due_time,
  };
  await audit(tx, author, action, after.id, { ...contract, fields });
  const terms = fields.filter((field) => field in contract);
  if (terms.length === 0) return;
  const support = await signatureIn(tx, author);
  await audit(
    tx,
    { ...author, tenantId: after.id, userId: null, support },
    'tenant.contract-changed',
    after.id,
    { ...contract, fields: terms },
  );
}

export async function foundCompany(
  tx: Tx,
  author: Author,
  input: CompanyFounding,
  passwordHash: string,
): Promise<number> {
  requireNotPast(input.dueDate, dayIn(input.timeZone, tx.now));
  const columns = columnsOf(input, input.country);
  const plan = input.planId ? await lockPlan(tx, input.planId, 'share') : null;
  const founding = { ...input, company: input.name, name: input.adminName, passwordHash };
  const { tenant_id: id } = await createTenant(
    tx,
    { ...author, support: await signatureIn(tx, author) },
    founding,
    plan,
  );
  requireDateForTime(input, await tx.update(tenants, { id }, columns));
  return id;
}

export async function changeCompany(
  tx: Tx,
  author: Author,
  id: number,
  changes: CompanyChanges,
): Promise<number> {
  const { planId, dueDate } = changes;
  if (planId) await lockPlan(tx, planId, 'share');
  const tenant = await takeCompany(tx, id, Boolean(planId ?? dueDate));
  requireNotPast(dueDate, dayIn(tenant.time_zone, tx.now), tenant.due_date);
  const changed = await tx.update(tenants, tenant, {
    ...columnsOf(changes, tenant.country),
    status: tenant.status,
  });
  requireDateForTime(changes, changed);
  await auditChange(tx, author, 'company.changed', tenant, changed);
  return id;
}

/** For a company that is overdue the month counts from today, so that it is always let in again. */
export async function addMonth(tx: Tx, author: Author, id: number): Promise<number> {
  const tenant = await takeCompany(tx, id, true);
  const today = dayIn(tenant.time_zone, tx.now);
  const dueDate = oneMonthAfter(
    tenant.due_date && tenant.due_date > today ? tenant.due_date : today,
  );
  const extended = await tx.update(tenants, tenant, { due_date: dueDate });
  await auditChange(tx, author, 'company.extended', tenant, extended);
  return id;
}

export async function hideFeatures(
  tx: Tx,
  author: Author,
  id: number,
  features: FeatureName[],
): Promise<number> {
  const tenant = await takeCompany(tx, id, features.length > 0);
  const hidden = [...new Set(features)];
  await tx.update(tenants, tenant, { hidden_features: toJson(hidden) });
  await audit(tx, author, 'company.menu-changed', id, { hidden });
  return id;
}
