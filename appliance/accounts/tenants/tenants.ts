import { Refusal } from '../../contract/errors.ts';
import type { FeatureName } from '../../contract/features.ts';
import {
  MAIN_TENANT_ID,
  type Language,
  type Recurrence,
  type Tenant,
} from '../../contract/tenants.ts';
import type { Json } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { defineTable } from '../../platform/db/tables.ts';
import type { Hook, Tx } from '../../platform/db/transaction.ts';
import { changeAccess } from '../access/changes.ts';
import { audit, changedFields, type Author } from '../audit/audit.ts';

export interface TenantRow {
  id: number;
  name: string;
  time_zone: string;
  language: Language;
  country: string;
  plan_id: number | null;
  /** The last paid day, as `YYYY-MM-DD` in the company's time zone. */
  due_date: string | null;
  /** When that day's access ends, as `HH:mm`. Null is the end of the day. */
  due_time: string | null;
  recurrence: Recurrence;
  /** Where its invoices' reminders go: digits with the country code. */
  phone: string | null;
  email: string | null;
  /** A CPF or CNPJ, without punctuation. */
  document: string | null;
  /** Taken off its menu by the platform. */
  hidden_features: Json<FeatureName[]>;
  /** An inactive company's people cannot log in and it says nothing by itself, but its customers' messages are stored. */
  status: 'active' | 'inactive' | 'deleting';
  access_version: number;
  created_at: number;
}

export const tenants = defineTable<TenantRow>('tenants', { tenant: 'id', retention: 'forever' });

/** The time zone, the business hours or the holidays of the company with this id have changed. */
export const calendarChanged: Hook<number> = 'tenant.calendar-changed';

export const presentTenant = (tenant: TenantRow): Tenant => ({
  id: tenant.id,
  name: tenant.name,
  timeZone: tenant.time_zone,
  language: tenant.language,
  country: tenant.country,
});

export async function tenantOf(db: Reader, tenantId: number): Promise<TenantRow> {
  const tenant = await db.table(tenants, tenantId).first();
  if (!tenant) throw new Refusal('ERR_NO_TENANT_FOUND');
  return tenant;
}

export const isSetUp = async (db: Reader) =>
  Boolean(await db.table(tenants, MAIN_TENANT_ID).first());

/** The company's days now begin at another instant. */
export const timeZoneChanged: Hook<{ tenantId: number }> = 'tenant.time-zone-changed';

export async function updateTenant(
  tx: Tx,
  author: Author,
  changes: Partial<Omit<Tenant, 'id'>>,
): Promise<TenantRow> {
  await changeAccess(tx, author.tenantId);
  const fields = changedFields(presentTenant(await tenantOf(tx, author.tenantId)), changes);
  await audit(tx, author, 'tenant.changed', author.tenantId, { ...changes, fields });
  const { name, timeZone, language, country } = changes;
  if (fields.includes('timeZone')) {
    await tx.call(timeZoneChanged, author);
    await tx.call(calendarChanged, author.tenantId);
  }
  return tx.update(
    tenants,
    { id: author.tenantId },
    { name, time_zone: timeZone, language, country },
  );
}
