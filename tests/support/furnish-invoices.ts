import { invoices } from '../../appliance/saas/billing/tables.ts';

/** A paid invoice. It is written directly, since a company without a plan is sent none. */
export async function furnishInvoices({ db }, company, label) {
  const row = {
    tenant_id: company.id,
    status: 'paid',
    plan_name: label,
    months: 1,
    cents: 100,
    due_date: '2026-01-01',
  };
  const { id } = await db.write((tx) =>
    tx.insert(invoices, { ...row, created_at: tx.now, paid_at: tx.now }),
  );
  return { invoice: id };
}
