import type { Chart, Figure, Tone, ValueType } from '../../contract/reports.ts';
import { MINUTE } from '../../platform/clock.ts';
import { joinSql, sql, Sql } from '../../platform/db/sql.ts';
import { ALL_TIME, dateOf, stepsOf, wallClock } from '../days.ts';
import type { Asked, Viewing, Words } from './report.ts';
import type { Selection } from './rows.ts';

/** In every time zone, a day starts on one. */
const QUARTER_HOUR = 15 * MINUTE;

export const figure = (
  { language }: Viewing,
  title: Words,
  type: ValueType,
  value: number | null,
): Figure => ({ title: title[language], type, value });

export type Series = [name: Words, condition?: Sql, tone?: Tone];

/** Counts rows by the day, or month, of the instant `at`. Each series counts those that meet its condition. */
export async function overTime(
  { db, days, tenant, language }: Asked,
  title: Words,
  { from, where, at }: Selection & { at: Sql },
  series: Series[],
): Promise<Chart> {
  const sums = series.map(
    ([, condition = sql`true`], index) =>
      sql`count(case when ${condition} then 1 end) as ${new Sql(`s${index}`)}`,
  );
  const rows = await db.all<{ quarter: number } & Record<`s${number}`, number>>(sql`
    select ${at} / ${new Sql(String(QUARTER_HOUR))} as quarter, ${joinSql(sums, ', ')} from ${from} where ${where} group by 1 order by 1`);

  const dayOf = (quarter: number) => dateOf(wallClock(tenant.time_zone, quarter * QUARTER_HOUR));
  // All time is only as long as the rows' own.
  const [startDate, endDate] = [rows[0], rows.at(-1)].map((row) => row && dayOf(row.quarter));
  const { step, labels } = stepsOf(
    days.startDate === ALL_TIME.startDate && startDate && endDate ? { startDate, endDate } : days,
  );
  const points = new Map(labels.map((label) => [label, series.map(() => 0)]));
  for (const row of rows) {
    const day = dayOf(row.quarter);
    const values = points.get(step === 'day' ? day : day.slice(0, 7));
    values?.forEach((value, index) => (values[index] = value + (row[`s${index}`] ?? 0)));
  }
  return {
    title: title[language],
    step,
    series: series.map(([name]) => name[language]),
    tones: series.map(([, , tone]) => tone ?? null),
    points: rows.length === 0 ? [] : [...points].map(([label, values]) => ({ label, values })),
  };
}

const MOST_BARS = 30;

/** One bar for each of the first few, in the order given. */
export const byCategory = (
  { language }: Viewing,
  title: Words,
  bars: { name: string; count: number }[],
  total = bars.reduce((sum, { count }) => sum + count, 0),
): Chart => ({
  title: title[language],
  step: 'category',
  total,
  series: [title[language]],
  points: bars.slice(0, MOST_BARS).map(({ name, count }) => ({ label: name, values: [count] })),
});
