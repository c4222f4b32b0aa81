import { Refusal } from '../../contract/errors.ts';
import {
  invoiceLimits,
  type Invoice,
  type InvoiceView,
  type PlatformInvoice,
} from '../../contract/invoices.ts';
import type { MessageStatus } from '../../contract/messages.ts';
import { dayIn, iso } from '../../platform/clock.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, anyOf, sql, type Sql } from '../../platform/db/sql.ts';
import type { InvoiceRow } from './tables.ts';

interface View extends InvoiceRow {
  company: string;
  time_zone: string;
  phone: string | null;
  message_status: MessageStatus | null;
}

const SOURCE = sql`invoices i join tenants t on t.id = i.tenant_id
  and t.status <> 'deleting' and i.status in ('open', 'paid')`;

const VIEWS = sql`
  select i.*, t.name as company, t.time_zone, t.phone, m.status as message_status
  from ${SOURCE} left join messages m on m.id = i.reminder_message_id`;

export const presentInvoice = (row: View, now: number): Invoice => ({
  id: row.id,
  number: row.id,
  plan: row.plan_name,
  months: row.months,
  value: row.cents / 100,
  dueDate: row.due_date,
  status:
    row.status === 'paid' ? 'paid' : row.due_date < dayIn(row.time_zone, now) ? 'overdue' : 'open',
  paidAt: iso(row.paid_at),
});

function reminderOf(row: View): PlatformInvoice['reminder'] {
  if (row.status === 'paid') return null;
  if (row.reminded_at === null) return row.phone ? null : 'no-phone';
  if (row.reminder_message_id === null || row.message_status === 'error') return 'failed';
  return row.message_status === 'pending' ? 'queued' : 'sent';
}

export const presentToPlatform = (row: View, now: number): PlatformInvoice => ({
  ...presentInvoice(row, now),
  company: { id: row.tenant_id, name: row.company },
  paidBy: row.paid_by,
  warning: row.warning,
  reminder: reminderOf(row),
  remindedAt: iso(row.reminded_at),
});

/** Only the platform's admin may leave the company out. */
export async function findInvoice(db: Reader, id: number, tenantId: number | 'any'): Promise<View> {
  const row = await db.first<View>(
    sql`${VIEWS} where ${allOf(sql`i.id = ${id}`, tenantId !== 'any' && sql`i.tenant_id = ${tenantId}`)}`,
  );
  if (!row) throw new Refusal('ERR_NO_INVOICE_FOUND');
  return row;
}

async function conditionFor(db: Reader, view: InvoiceView, now: number): Promise<Sql> {
  if (view === 'warning') return sql`i.warning is not null`;
  if (view === 'paid') return sql`i.status = 'paid'`;
  const zones = await db.all<{ time_zone: string }>(sql`select distinct time_zone from tenants`);
  const isLate = anyOf(
    ...zones.map(
      ({ time_zone }) =>
        sql`(t.time_zone = ${time_zone} and i.due_date < ${dayIn(time_zone, now)})`,
    ),
  );
  return sql`i.status = 'open' and ${view === 'overdue' ? isLate : sql`not (${isLate})`}`;
}

interface Filter {
  tenantId: number | 'any';
  status?: InvoiceView;
  pageNumber: number;
}

export async function listInvoices<Shown>(
  db: Reader,
  { tenantId, status, pageNumber }: Filter,
  present: (row: View, now: number) => Shown,
  now: number,
) {
  const { perPage } = invoiceLimits;
  const where = allOf(
    tenantId === 'any' ? sql`1 = 1` : sql`i.tenant_id = ${tenantId}`,
    status !== undefined && (await conditionFor(db, status, now)),
  );
  const rows = await db.all<View>(sql`
    ${VIEWS} where ${where}
    order by i.status, case when i.status = 'open' then i.due_date end, i.paid_at desc, i.id
    limit ${perPage} offset ${(pageNumber - 1) * perPage}`);
  const count = await db.count(sql`select count(*) as count from ${SOURCE} where ${where}`);
  return {
    invoices: rows.map((row) => present(row, now)),
    count,
    hasMore: pageNumber * perPage < count,
  };
}
