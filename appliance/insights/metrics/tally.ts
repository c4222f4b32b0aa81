import type { Metrics, MilestoneKind, Timing } from '../../contract/dashboard.ts';

/** Sums that can be added and subtracted, as averages cannot. A list, since a month of them is parsed for each dashboard. */
export type Tally = number[];

// Their places. Each timed kind has three: how many were timed, their seconds, and their business seconds.
const CREATED = 0;
const RESOLVED = 1;
const TIMES = { taken: 2, replied: 5, resolved: 8 };
const FIRST_SCORE = 11;
const SCORES = [1, 2, 3, 4, 5];
const ZEROS: Tally = Array.from({ length: FIRST_SCORE + SCORES.length }, () => 0);

/** Milestones of one kind and score, added up. */
export interface Sums {
  kind: MilestoneKind;
  score: number | null;
  count: number;
  timed: number;
  seconds: number | null;
  business_seconds: number | null;
}

export function tallyOf({ kind, score, count, timed, seconds, business_seconds }: Sums): Tally {
  const tally = [...ZEROS];
  if (kind === 'created') tally[CREATED] = count;
  else if (kind === 'rated') tally[FIRST_SCORE + (score ?? 1) - 1] = count;
  else tally.splice(TIMES[kind], 3, timed, seconds ?? 0, business_seconds ?? 0);
  if (kind === 'resolved') tally[RESOLVED] = count;
  return tally;
}

export function addTally(to: Tally, added: Tally, sign = 1): Tally {
  for (let place = 0; place < added.length; place++)
    to[place] = (to[place] ?? 0) + sign * (added[place] ?? 0);
  return to;
}

export const sumOf = (tallies: Tally[]) => tallies.reduce((sum, tally) => addTally(sum, tally), []);

export const isEmpty = (tally: Tally) => tally.every((sum) => sum === 0);

export const flowOf = (tally: Tally = []) => ({
  created: tally[CREATED] ?? 0,
  resolved: tally[RESOLVED] ?? 0,
});

export const scoresOf = (tally: Tally) =>
  SCORES.map((score) => tally[FIRST_SCORE + score - 1] ?? 0);

export function metricsOf(tally: Tally = [], timing: Timing): Metrics {
  const at = (place: number) => tally[place] ?? 0;
  const average = (place: number) =>
    at(place) > 0 ? Math.round(at(place + (timing === 'business' ? 2 : 1)) / at(place)) : null;
  const scores = scoresOf(tally);
  const rated = scores.reduce((sum, count) => sum + count);
  const points = scores.reduce((sum, count, index) => sum + count * (index + 1));
  return {
    created: at(CREATED),
    resolved: at(RESOLVED),
    taken: at(TIMES.taken),
    replied: at(TIMES.replied),
    rated,
    waitSeconds: average(TIMES.taken),
    firstReplySeconds: average(TIMES.replied),
    handlingSeconds: average(TIMES.resolved),
    rating: rated > 0 ? Math.round((100 * points) / rated) / 100 : null,
  };
}

/** The columns of a milestone by which a day is split. */
export const partNames = ['week_hour', 'queue_id', 'channel_id', 'user_id'] as const;
export type Dimension = 'day' | (typeof partNames)[number];

export type Split = Record<string, Tally>;
export type Parts = Record<(typeof partNames)[number], Split>;
export type Summary = Record<Dimension, Split>;

export const noParts = (): Parts => ({ week_hour: {}, queue_id: {}, channel_id: {}, user_id: {} });

/** Hours are many, and show no times or scores. */
export function addPart(
  parts: Parts,
  name: keyof Parts,
  key: string | number,
  tally: Tally,
  sign = 1,
): Tally {
  const added = name === 'week_hour' ? tally.slice(0, RESOLVED + 1) : tally;
  return addTally((parts[name][key] ??= []), added, sign);
}
