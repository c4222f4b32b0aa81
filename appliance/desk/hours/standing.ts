import { tenantOf } from '../../accounts/tenants/tenants.ts';
import type { Holiday } from '../../contract/hours.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { standingAt, type Calendar } from './calendar.ts';
import { businessHours, holidays, type HolidayRow } from './tables.ts';

export const presentHoliday = ({
  id,
  name,
  date,
  year,
  message,
  periods,
}: HolidayRow): Holiday => ({ id, name, date, year, message, periods: fromJson(periods) });

/** A queue's calendar, or the company's, and what it tells whoever writes out of hours. */
export async function hoursOf(db: Reader, tenantId: number, queueId: number | null) {
  const rows = await db.table(businessHours, tenantId);
  const [own, company] = [queueId, null].map((id) => rows.find((row) => row.queue_id === id));
  const calendar: Calendar = {
    timeZone: (await tenantOf(db, tenantId)).time_zone,
    week: fromJson(own?.week ?? company?.week ?? null),
    holidays: (await db.table(holidays, tenantId)).map(presentHoliday),
  };
  return { calendar, message: own?.message || company?.message || '' };
}

/** Whether a queue, or the company, is open, and what to tell whoever writes if not. */
export async function standingOf(
  db: Reader,
  tenantId: number,
  queueId: number | null,
  now: number,
) {
  const { calendar, message } = await hoursOf(db, tenantId, queueId);
  const { isOpen, holiday } = standingAt(calendar, now);
  return { isOpen, message: holiday?.message || message };
}
