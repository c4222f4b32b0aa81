import type { SlaGoal, SlaState } from '../../contract/sla.ts';
import type { BusinessTime } from '../../desk/hours/business-time.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Timer } from './tables.ts';

// What happens to one timer, as pure functions. `time` is that of the queue in which it runs.

/** Where a timer is to run. */
export interface Terms {
  queue_id: number;
  user_id: number | null;
  allowed: number;
}

/** Supervisors are alerted with a fifth of the target left, or a minute if that is more. */
const marginOf = ({ allowed }: Timer) => Math.max(Math.round(allowed / 5), MINUTE);

export const newTimer = (goal: SlaGoal, terms: Terms, now: number): Timer => ({
  goal,
  ...terms,
  spent: 0,
  started_at: now,
  running_since: null,
  running_queue_id: null,
  due_at: null,
  alerted_at: null,
  missed_at: null,
  finished_at: null,
});

/** A deadline that has passed is missed, whether or not anything looked in time. That is never undone. */
export const noticeMiss = (timer: Timer, now: number): Timer =>
  timer.missed_at === null && timer.due_at !== null && timer.due_at < now
    ? { ...timer, missed_at: timer.due_at }
    : timer;

export function stop(timer: Timer, time: BusinessTime, now: number): Timer {
  if (timer.running_since === null) return timer;
  const spent = timer.spent + time.between(timer.running_since, now);
  return {
    ...noticeMiss(timer, now),
    spent,
    running_since: null,
    running_queue_id: null,
    due_at: null,
  };
}

/** Starts it, or keeps it going, under terms that may be new. What was spent stays spent. */
export function run(before: Timer, terms: Terms, time: BusinessTime, now: number): Timer {
  const timer = {
    ...noticeMiss(before, now),
    running_since: before.running_since ?? now,
    running_queue_id: terms.queue_id,
    finished_at: null,
  };
  if (timer.missed_at !== null) return timer;
  const due = time.after(timer.running_since, terms.allowed - timer.spent);
  const isPast = due !== null && (due < now || terms.allowed < timer.spent);
  return { ...timer, ...terms, due_at: isPast ? now : due, missed_at: isPast ? now : null };
}

/** From when a running timer is `near`. */
export const warningOf = (timer: Timer, time: BusinessTime, now: number) =>
  time.after(timer.running_since ?? now, timer.allowed - marginOf(timer) - timer.spent);

export function stateOf(timer: Timer, warnsAt: number | null, now: number): SlaState {
  if (timer.missed_at !== null) return 'missed';
  return warnsAt !== null && warnsAt <= now ? 'near' : 'onTime';
}
