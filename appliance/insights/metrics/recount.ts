import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { NONE } from '../../contract/reports.ts';
import { businessTimeOf, type BusinessTime } from '../../desk/hours/business-time.ts';
import { SECOND } from '../../platform/clock.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { dateOf, wallClock } from '../days.ts';
import { amongBatch } from './among-batch.ts';
import { historiesOf } from './histories.ts';
import { milestonesOf, type History, type Milestone } from './milestones.ts';
import { daySummaries, milestones, type DaySummaryRow, type MilestoneRow } from './tables.ts';
import {
  addPart,
  addTally,
  isEmpty,
  noParts,
  partNames,
  tallyOf,
  type Parts,
  type Tally,
} from './tally.ts';

type Draft = Omit<MilestoneRow, 'id'>;

const inSeconds = (span: number) => Math.max(0, Math.round(span / SECOND));

function draftOf(
  tenant_id: number,
  zone: string,
  { ticket }: History,
  milestone: Milestone,
): Draft {
  const { kind, at, since, queueId, userId, score = null } = milestone;
  const clock = wallClock(zone, at);
  return {
    tenant_id,
    ticket_id: ticket.id,
    kind,
    reached_at: at,
    day: dateOf(clock),
    week_hour: clock.getUTCDay() * 24 + clock.getUTCHours(),
    queue_id: queueId ?? NONE,
    user_id: userId ?? NONE,
    channel_id: ticket.channel_id,
    seconds: since === undefined ? null : inSeconds(at - since),
    business_seconds: null,
    score,
  };
}

const spanOf = (row: Draft) => [row.ticket_id, row.kind, row.reached_at, row.seconds].join();
const wholeOf = (row: Draft) =>
  [spanOf(row), row.day, row.score, ...partNames.map((name) => row[name])].join();

/** A time keeps the business hours that were in force when it was first counted, so new hours do not rewrite the past. */
async function addBusinessTimes(tx: Tx, drafts: Draft[], earlier: MilestoneRow[]): Promise<void> {
  const known = new Map(earlier.map((row) => [spanOf(row), row.business_seconds]));
  const times = new Map<number, BusinessTime>();
  for (const draft of drafts) {
    const { tenant_id, queue_id, reached_at, seconds } = draft;
    if (seconds === null) continue;
    const time = times.get(queue_id) ?? (await businessTimeOf(tx, tenant_id, queue_id || null));
    times.set(queue_id, time);
    draft.business_seconds =
      known.get(spanOf(draft)) ??
      inSeconds(time.between(reached_at - seconds * SECOND, reached_at));
  }
}

async function adjustSummaries(tx: Tx, tenant_id: number, added: Draft[], removed: Draft[]) {
  const touched = [...new Set([...added, ...removed].map(({ day }) => day))];
  if (touched.length === 0) return;
  const stored = await tx.all<DaySummaryRow>(
    sql`delete from day_summaries where tenant_id = ${tenant_id} and ${amongBatch(sql`day`, touched)} returning *`,
  );
  const days = new Map<string, { total: Tally; parts: Parts }>(
    stored.map(({ day, total, parts }) => [
      day,
      { total: fromJson(total), parts: fromJson(parts) },
    ]),
  );
  function count(row: Draft, sign: number) {
    const day = days.get(row.day) ?? { total: [], parts: noParts() };
    days.set(row.day, day);
    const tally = tallyOf({ ...row, count: 1, timed: row.seconds === null ? 0 : 1 });
    addTally(day.total, tally, sign);
    for (const name of partNames)
      if (isEmpty(addPart(day.parts, name, row[name], tally, sign)))
        Reflect.deleteProperty(day.parts[name], row[name]);
  }
  for (const row of added) count(row, 1);
  for (const row of removed) count(row, -1);
  await tx.insertAll(
    daySummaries,
    [...days]
      .filter(([, { total }]) => !isEmpty(total))
      .map(([day, { total, parts }]) => ({
        tenant_id,
        day,
        total: toJson(total),
        parts: toJson(parts),
      })),
  );
}

/** Makes the tickets' milestones, and their days' summaries, match what is on record. One company's recounts must take turns. */
export async function recountTickets(tx: Tx, tenantId: number, ids: number[]): Promise<void> {
  const { time_zone: zone } = await tenantOf(tx, tenantId);
  const drafts = (await historiesOf(tx, ids)).flatMap((history) =>
    milestonesOf(history).map((milestone) => draftOf(tenantId, zone, history, milestone)),
  );
  const stored = await tx.all<MilestoneRow>(
    sql`select * from milestones where ${amongBatch(sql`ticket_id`, ids)}`,
  );
  const unmatched = new Map<string, MilestoneRow[]>();
  for (const row of stored)
    unmatched.set(wholeOf(row), [...(unmatched.get(wholeOf(row)) ?? []), row]);
  const added = drafts.filter((draft) => !unmatched.get(wholeOf(draft))?.pop());
  const removed = [...unmatched.values()].flat();

  await addBusinessTimes(tx, added, removed);
  const gone = removed.map(({ id }) => id);
  if (gone.length > 0) await tx.run(sql`delete from milestones where ${amongBatch(sql`id`, gone)}`);
  await tx.insertAll(milestones, added);
  await adjustSummaries(tx, tenantId, added, removed);
}
