import { DateTime } from 'luxon';
import { changeAccess } from '../../accounts/access/changes.ts';
import { audit, type Author } from '../../accounts/audit/audit.ts';
import { graceDays, hasExpired } from '../../accounts/tenants/expiry.ts';
import { tenantOf, tenants } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import { dayIn } from '../../platform/clock.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { announceInvoices, followContract, lockCompany } from './issuing.ts';
import { invoices, type InvoiceRow, type Price } from './tables.ts';

/** The company must be locked, and the invoice unpaid. Days spent locked out are not charged for. */
export async function settleInvoice(
  tx: Tx,
  invoice: InvoiceRow,
  { plan_name, months, cents }: Price,
  paid_by: InvoiceRow['paid_by'],
): Promise<void> {
  await tx.update(invoices, invoice, {
    status: 'paid',
    paid_at: tx.now,
    paid_by,
    plan_name,
    months,
    cents,
  });
  await changeAccess(tx, invoice.tenant_id);
  announceInvoices(tx, invoice.tenant_id);
  const tenant = await tenantOf(tx, invoice.tenant_id);
  if (tenant.due_date === null) return;
  const isLocked = hasExpired({ ...tenant, grace_days: await graceDays.read(tx) }, tx.now);
  const start = DateTime.fromISO(isLocked ? dayIn(tenant.time_zone, tx.now) : tenant.due_date, {
    zone: 'utc',
  });
  await tx.update(tenants, tenant, { due_date: start.plus({ months }).toISODate() });
}

async function lockInvoice(tx: Tx, id: number): Promise<InvoiceRow> {
  const read = async () => {
    const invoice = await tx
      .acrossTenants(invoices)
      .where({ id })
      .whereIn('status', ['open', 'paid'])
      .first();
    if (!invoice) throw new Refusal('ERR_NO_INVOICE_FOUND');
    return invoice;
  };
  const { tenant_id } = await read();
  await lockCompany(tx, tenant_id);
  announceInvoices(tx, tenant_id);
  return read();
}

/** Confirming twice, or after the gateway has, changes nothing. */
export async function confirmPayment(tx: Tx, author: Author, id: number): Promise<void> {
  const invoice = await lockInvoice(tx, id);
  if (invoice.status === 'paid') return;
  await settleInvoice(tx, invoice, invoice, 'admin');
  await audit(tx, author, 'invoice.confirmed', id, {
    tenantId: invoice.tenant_id,
    cents: invoice.cents,
  });
}

export async function dismissWarning(tx: Tx, author: Author, id: number): Promise<void> {
  const invoice = await lockInvoice(tx, id);
  await tx.update(invoices, invoice, { warning: null });
  await audit(tx, author, 'invoice.reviewed', id, { warning: invoice.warning });
}

export async function deleteInvoice(tx: Tx, author: Author, id: number): Promise<void> {
  const invoice = await lockInvoice(tx, id);
  await tx.update(invoices, invoice, { status: 'deleted', warning: null });
  await audit(tx, author, 'invoice.deleted', id, {
    tenantId: invoice.tenant_id,
    cents: invoice.cents,
  });
}

export async function issueInvoice(tx: Tx, author: Author, tenantId: number): Promise<InvoiceRow> {
  await tenantOf(tx, tenantId);
  const invoice = await followContract(tx, tenantId, { isEarly: true });
  if (!invoice) throw new Refusal('ERR_NOTHING_TO_INVOICE');
  await audit(tx, author, 'invoice.issued', invoice.id, { tenantId });
  return invoice;
}
