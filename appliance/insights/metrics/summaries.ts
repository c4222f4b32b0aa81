import { MilestoneKind } from '../../contract/dashboard.ts';
import type { Days } from '../../contract/reports.ts';
import { countsFor } from '../../desk/tickets/counts.ts';
import { visibleTo } from '../../desk/tickets/visibility.ts';
import type { Rights } from '../../platform/actor.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { allOf, isIn, joinSql, sql, Sql } from '../../platform/db/sql.ts';
import { daysBefore, instantsOf } from '../days.ts';
import { among, during } from '../frame/filters.ts';
import type { Selection } from '../frame/rows.ts';
import type { DaySummaryRow } from './tables.ts';
import {
  addPart,
  addTally,
  noParts,
  partNames,
  sumOf,
  tallyOf,
  type Dimension,
  type Parts,
  type Split,
  type Summary,
  type Sums,
  type Tally,
} from './tally.ts';

/** Whose milestones. An empty list asks nothing. */
export interface Scope {
  viewer: Rights;
  userIds: number[];
  queueIds: number[];
  whatsappIds: number[];
}

export const seesOnlyOwn = (viewer: Rights) => !viewer.permissions.has('panel.view');

export const isWholeCompany = ({ viewer, userIds, queueIds, whatsappIds }: Scope) =>
  viewer.permissions.has('tickets.all') &&
  userIds.length + queueIds.length + whatsappIds.length === 0;

/** The conditions on the user, queue and channel of `m` or `t`. */
function scoped(table: Sql, { viewer, userIds, queueIds, whatsappIds }: Scope): Sql {
  return allOf(
    seesOnlyOwn(viewer) && sql`${table}.user_id = ${viewer.userId}`,
    among(sql`${table}.user_id`, userIds),
    among(sql`${table}.queue_id`, queueIds),
    among(sql`${table}.channel_id`, whatsappIds),
  );
}

/** As `milestones m`. A figure and the list behind it both come from here, and count only tickets that the viewer can open. */
export function milestonesIn(
  scope: Scope & { from: number; to: number },
  kinds: readonly MilestoneKind[],
  ...conditions: (Sql | false)[]
): Selection {
  const { viewer } = scope;
  return {
    from: sql`milestones m`,
    where: allOf(
      sql`m.tenant_id = ${viewer.tenantId}`,
      isIn(sql`m.kind`, kinds),
      during(sql`m.reached_at`, scope),
      scoped(sql`m`, scope),
      ...conditions,
      !viewer.permissions.has('tickets.all') && ofTicket(visibleTo(viewer)),
    ),
  };
}

/** A condition on the milestone's `tickets t`. */
export const ofTicket = (condition: Sql) =>
  sql`exists (select 1 from tickets t where t.id = m.ticket_id and ${condition})`;

/** Adds up milestones. The dimensions that are not asked for stay empty. */
export async function summarize(
  db: Reader,
  { from, where }: Selection,
  dimensions: readonly Dimension[],
): Promise<Summary> {
  const splits = dimensions.map((name) => {
    const column = new Sql(name);
    return sql`
      select '${column}' as dimension, cast(${column} as text) as part, kind, score, count(*) as count, count(seconds) as timed,
        cast(sum(seconds) as bigint) as seconds, cast(sum(business_seconds) as bigint) as business_seconds
      from chosen group by ${column}, kind, score`;
  });
  const rows = await db.all<Sums & { dimension: Dimension; part: string }>(sql`
    with chosen as (select ${new Sql(dimensions.join())}, kind, score, seconds, business_seconds from ${from} where ${where})
    ${joinSql(splits, ' union all ')}`);
  const summary: Summary = { day: {}, ...noParts() };
  for (const row of rows) {
    if (row.dimension === 'day') addTally((summary.day[row.part] ??= []), tallyOf(row));
    else addPart(summary, row.dimension, row.part, tallyOf(row));
  }
  return summary;
}

export const totalOf = (summary: Summary) => sumOf(Object.values(summary.day));

/** By the labels that `stepsOf` gives. */
export function byStep({ day: days }: Summary, step: 'day' | 'month'): Split {
  if (step === 'day') return days;
  const months: Split = {};
  for (const [day, tally] of Object.entries(days))
    addTally((months[day.slice(0, 7)] ??= []), tally);
  return months;
}

interface Comparison {
  summary: Summary;
  /** Of as many days just before. */
  previous: Tally;
}

const MOST_PARSED = 500;
const parsed = new Map<string, (readonly [keyof Parts, number, Tally])[]>();

/** Kept by its own text, so never stale. Parsing a month of these is a third of a dashboard's cost. */
function partsIn(text: DaySummaryRow['parts']) {
  let entries = parsed.get(text);
  if (!entries) {
    const parts = fromJson(text);
    entries = partNames.flatMap((name) =>
      Object.entries(parts[name]).map(([key, tally]) => [name, Number(key), tally] as const),
    );
    if (parsed.size >= MOST_PARSED) parsed.clear();
    parsed.set(text, entries);
  }
  return entries;
}

async function fromDaySummaries(db: Reader, tenantId: number, days: Days): Promise<Comparison> {
  const rows = await db.all<
    Omit<DaySummaryRow, 'parts'> & { parts: DaySummaryRow['parts'] | null }
  >(sql`
    select day, total, case when day >= ${days.startDate} then parts end as parts from day_summaries
    where tenant_id = ${tenantId} and day >= ${daysBefore(days).startDate} and day <= ${days.endDate}`);
  const [summary, previous]: [Summary, Tally] = [{ day: {}, ...noParts() }, []];
  for (const row of rows) {
    const total = fromJson(row.total);
    if (row.parts === null) {
      addTally(previous, total);
      continue;
    }
    summary.day[row.day] = total;
    for (const [name, key, tally] of partsIn(row.parts)) addPart(summary, name, key, tally);
  }
  return { summary, previous };
}

/** The whole company's come from the days' summaries, and any narrower ones from the milestones. Settle first. */
export async function summaryOf(
  db: Reader,
  scope: Scope,
  days: Days,
  zone: string,
): Promise<Comparison> {
  if (isWholeCompany(scope)) return fromDaySummaries(db, scope.viewer.tenantId, days);
  const within = (some: Days) =>
    milestonesIn({ ...scope, ...instantsOf(some, zone) }, MilestoneKind.options);
  return {
    summary: await summarize(db, within(days), ['day', ...partNames]),
    previous: totalOf(await summarize(db, within(daysBefore(days)), ['day'])),
  };
}

/** Each user's live tickets. */
export const liveOf = (db: Reader, scope: Scope) =>
  db.all<{ user_id: number; open: number; pending: number }>(sql`
    select user_id, cast(sum(case when status = 'open' then total else 0 end) as bigint) as open,
      cast(sum(case when status = 'pending' then total else 0 end) as bigint) as pending
    from ${countsFor(scope.viewer)} t where ${visibleTo(scope.viewer)} and status in ('open', 'pending') and total > 0 and ${scoped(sql`t`, scope)}
    group by user_id`);
