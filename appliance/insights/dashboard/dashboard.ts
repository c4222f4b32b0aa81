import { byName } from '../../accounts/names.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import type { Dashboard, DashboardQuery } from '../../contract/dashboard.ts';
import { NONE, type Days } from '../../contract/reports.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Platform } from '../../platform/platform.ts';
import { dateOf, daysBefore, daysOf, stepsOf, wallClock } from '../days.ts';
import { settle } from '../metrics/settle.ts';
import {
  byStep,
  isWholeCompany,
  liveOf,
  seesOnlyOwn,
  summaryOf,
  totalOf,
} from '../metrics/summaries.ts';
import { flowOf, metricsOf, scoresOf, type Split, type Summary } from '../metrics/tally.ts';

const HOURS_IN_DAY = 24;
const HOURS_IN_WEEK = 7 * HOURS_IN_DAY;

type Entry =
  | { kind: 'queue' | 'channel'; id: number; name: string; detail: string | null }
  | { kind: 'user'; id: number; name: string; detail: 'away' | 'offline' | 'online' | 'paused' };

/** Deleted ones too, since they keep their figures. */
const namesOf = (db: Reader, tenantId: number) =>
  db.page<Entry>(sql`
    select 'queue' as kind, id, name, color as detail from queues where tenant_id = ${tenantId}
    union all select 'channel', id, name, null from channels where tenant_id = ${tenantId}
    union all select 'user', id, name, case when not is_active or deleted_at is not null then 'away'
      when not is_online then 'offline' when is_paused then 'paused' else 'online' end
    from users where tenant_id = ${tenantId}`);

function timelineOf(days: Days, summary: Summary): Dashboard['timeline'] {
  if (days.startDate === days.endDate) {
    const midnight = new Date(days.startDate).getUTCDay() * HOURS_IN_DAY;
    const points = Array.from({ length: HOURS_IN_DAY }, (_, hour) => ({
      label: String(hour),
      ...flowOf(summary.week_hour[midnight + hour]),
    }));
    return { step: 'hour', points };
  }
  const { step, labels } = stepsOf(days);
  const split = byStep(summary, step);
  return { step, points: labels.map((label) => ({ label, ...flowOf(split[label]) })) };
}

export async function dashboardOf(
  { db, clock }: Platform,
  viewer: Actor,
  query: DashboardQuery,
): Promise<Dashboard> {
  const { userIds = [], queueIds = [], whatsappIds = [], clock: timing = 'calendar' } = query;
  const scope = { viewer, userIds, queueIds, whatsappIds };
  const [{ time_zone: zone }, names, live] = await Promise.all([
    tenantOf(db, viewer.tenantId),
    namesOf(db, viewer.tenantId),
    liveOf(db, scope),
    settle(db, viewer.tenantId),
  ]);
  const today = dateOf(wallClock(zone, clock.now()));
  const days = daysOf(query, today);
  const { summary, previous } = await summaryOf(db, scope, days, zone);
  const total = totalOf(summary);

  /** Those with figures, or that `isShown` asks for, the busiest first. */
  const shares = (kind: Entry['kind'], split: Split, isShown = (_entry: Entry) => false) =>
    [
      ...names.filter((entry) => entry.kind === kind),
      { kind: 'queue', id: NONE, name: '', detail: null } as const,
    ]
      .filter((entry) => entry.id in split || isShown(entry))
      .map(({ id, name, detail }) => ({
        detail,
        share: { id, name, ...metricsOf(split[id], timing) },
      }))
      .sort(
        ({ share: a }, { share: b }) =>
          Number(a.id === NONE) - Number(b.id === NONE) || b.created - a.created || byName(a, b),
      );

  const openOf = new Map(live.map(({ user_id, open }) => [user_id, open]));
  const listsEveryone = isWholeCompany(scope);
  return {
    ...days,
    today,
    isOwn: seesOnlyOwn(viewer),
    now: {
      open: live.reduce((sum, { open }) => sum + open, 0),
      pending: live.reduce((sum, { pending }) => sum + pending, 0),
    },
    totals: metricsOf(total, timing),
    previous: { ...daysBefore(days), totals: metricsOf(previous, timing) },
    timeline: timelineOf(days, summary),
    hours: Array.from(
      { length: HOURS_IN_WEEK },
      (_, hour) => flowOf(summary.week_hour[hour]).created,
    ),
    scores: scoresOf(total),
    queues: shares('queue', summary.queue_id).map(({ detail, share }) => ({
      color: detail,
      ...share,
    })),
    channels: shares('channel', summary.channel_id).map(({ share }) => share),
    team: shares(
      'user',
      summary.user_id,
      ({ kind, id, detail }) =>
        Boolean(openOf.get(id)) || (listsEveryone && kind === 'user' && detail !== 'away'),
    ).map(({ detail, share }) => ({
      open: openOf.get(share.id) ?? 0,
      isOnline: detail === 'online' || detail === 'paused',
      isPaused: detail === 'paused',
      ...share,
    })),
  };
}
