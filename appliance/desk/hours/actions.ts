import { audit, type Author } from '../../accounts/audit/audit.ts';
import { lockQueue } from '../../accounts/queues/queues.ts';
import { calendarChanged } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { NewHoliday, Week } from '../../contract/hours.ts';
import { toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import { unlessTaken, type Tx } from '../../platform/db/transaction.ts';
import { businessHours, holidays, type HolidayRow } from './tables.ts';

export interface HoursChange {
  queueId?: number;
  week?: Week | null;
  message?: string;
}

export async function changeHours(
  tx: Tx,
  author: Author,
  { queueId, week, message }: HoursChange,
): Promise<void> {
  if (queueId) await lockQueue(tx, author.tenantId, queueId, 'share');
  const owner = { tenant_id: author.tenantId, queue_id: queueId ?? null };
  await tx.insertIfNew(businessHours, owner);
  const row = await tx
    .table(businessHours, author.tenantId)
    .where({ queue_id: owner.queue_id })
    .first();
  if (row) await tx.update(businessHours, row, { week: week && toJson(week), message });
  await tx.call(calendarChanged, author.tenantId);
  await audit(tx, author, 'hours.changed', queueId ?? null);
}

async function lockHoliday(tx: Tx, { tenantId }: Author, id: number): Promise<HolidayRow> {
  const holiday = await tx.lock(holidays, sql`tenant_id = ${tenantId} and id = ${id}`);
  if (!holiday) throw new Refusal('ERR_NO_HOLIDAY_FOUND');
  return holiday;
}

/** With an `id`, in that one's place. */
export async function saveHoliday(
  tx: Tx,
  author: Author,
  input: NewHoliday,
  id?: number,
): Promise<HolidayRow> {
  const row = { ...input, tenant_id: author.tenantId, periods: toJson(input.periods) };
  const holiday = await unlessTaken(
    id ? tx.update(holidays, await lockHoliday(tx, author, id), row) : tx.insert(holidays, row),
    () => new Refusal('ERR_HOLIDAY_EXISTS', { field: 'date' }),
  );
  await tx.call(calendarChanged, author.tenantId);
  await audit(tx, author, 'holiday.saved', holiday.id, { date: input.date, year: input.year });
  return holiday;
}

export async function deleteHoliday(tx: Tx, author: Author, id: number): Promise<void> {
  const { date, year } = await lockHoliday(tx, author, id);
  await tx.table(holidays, author.tenantId).where({ id }).delete();
  await tx.call(calendarChanged, author.tenantId);
  await audit(tx, author, 'holiday.deleted', id, { date, year });
}
