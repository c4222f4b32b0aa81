import { tenants } from '../../accounts/tenants/tenants.ts';
import { invoiceLimits } from '../../contract/invoices.ts';
import { MAIN_TENANT_ID, recurrenceMonths, type Recurrence } from '../../contract/tenants.ts';
import { announceList } from '../../desk/lists.ts';
import { DAY, dayIn } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { invoices, type InvoiceRow } from './tables.ts';

interface Contract {
  id: number;
  status: string;
  time_zone: string;
  recurrence: Recurrence;
  due_date: string | null;
  plan_name: string | null;
  price_cents: number | null;
  /** The admin deleted the unpaid invoice for this due date. */
  is_waived: boolean;
}

const CONTRACTS = sql`
  select t.id, t.status, t.time_zone, t.recurrence, t.due_date, p.name as plan_name, p.price_cents,
    exists (select 1 from invoices i where i.tenant_id = t.id and i.status = 'deleted'
      and i.paid_at is null and i.due_date = t.due_date) as is_waived
  from tenants t left join plans p on p.id = t.plan_id
  where t.id <> ${MAIN_TENANT_ID} and t.status <> 'deleting'`;

export const daysUntil = (day: string, timeZone: string, now: number) =>
  (Date.parse(day) - Date.parse(dayIn(timeZone, now))) / DAY;

export function announceInvoices(tx: Tx, tenantId: number): void {
  announceList(tx, MAIN_TENANT_ID, 'invoices');
  announceList(tx, tenantId, 'invoices');
}

/** What the company's unpaid invoice should say, if it should have one. */
function termsOf(contract: Contract, isIssued: boolean, now: number) {
  const { due_date, plan_name, price_cents, recurrence, status, time_zone, is_waived } = contract;
  if (!due_date || !plan_name || !price_cents) return null;
  const isNear = daysUntil(due_date, time_zone, now) <= invoiceLimits.issuedDaysAhead;
  if (!isIssued && (!isNear || is_waived || status !== 'active')) return null;
  const months = recurrenceMonths[recurrence];
  return { due_date, plan_name, months, cents: price_cents * months };
}

const agrees = (open: InvoiceRow | undefined, terms: ReturnType<typeof termsOf>) =>
  open && terms
    ? (['due_date', 'plan_name', 'months', 'cents'] as const).every(
        (key) => open[key] === terms[key],
      )
    : !open && !terms;

const openInvoices = (db: Reader) => db.acrossTenants(invoices).where({ status: 'open' });

/** Every change to a company's invoices and charges starts here, so they take turns. */
export const lockCompany = (tx: Tx, tenantId: number) => tx.lock(tenants, sql`id = ${tenantId}`);

/** Brings the unpaid invoice in line with the company's plan, recurrence and due date, and gives it. */
export async function followContract(
  tx: Tx,
  tenantId: number,
  { isEarly = false } = {},
): Promise<InvoiceRow | undefined> {
  await lockCompany(tx, tenantId);
  const contract = await tx.first<Contract>(sql`${CONTRACTS} and t.id = ${tenantId}`);
  if (!contract) return undefined;
  const open = await openInvoices(tx).where({ tenant_id: tenantId }).first();
  const terms = termsOf(contract, isEarly || open !== undefined, tx.now);
  if (agrees(open, terms)) return open;

  announceInvoices(tx, tenantId);
  if (!terms) {
    if (open) await tx.update(invoices, open, { status: 'withdrawn' });
    return undefined;
  }
  if (!open)
    return tx.insert(invoices, {
      ...terms,
      tenant_id: tenantId,
      status: 'open',
      created_at: tx.now,
    });
  const unreminded = { reminder_days: null, reminded_at: null, reminder_message_id: null };
  return tx.update(invoices, open, {
    ...terms,
    ...(terms.due_date !== open.due_date && unreminded),
  });
}

/** For one company or all. It writes only where something differs, so it runs before each list. */
export async function followContracts({ db, clock }: Platform, tenantId?: number): Promise<void> {
  const only = tenantId === undefined ? {} : { tenant_id: tenantId };
  const unpaid = new Map((await openInvoices(db).where(only)).map((row) => [row.tenant_id, row]));
  const contracts = await db.all<Contract>(
    tenantId === undefined ? CONTRACTS : sql`${CONTRACTS} and t.id = ${tenantId}`,
  );
  for (const contract of contracts) {
    const open = unpaid.get(contract.id);
    if (!agrees(open, termsOf(contract, open !== undefined, clock.now())))
      await db.write((tx) => followContract(tx, contract.id));
  }
}
