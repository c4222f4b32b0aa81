import { DateTime } from 'luxon';
import { HOUR } from '../../platform/clock.ts';
import type { Dice } from './dice.ts';

// How busy each hour of the day, and each day from Monday, usually is.
const HOURS = [1, 0, 0, 0, 0, 1, 2, 8, 30, 52, 60, 50, 30, 36, 50, 46, 40, 36, 30, 24, 16, 9, 5, 2];
const WEEKDAYS = [125, 105, 100, 95, 90, 45, 18];
/** How much the company has grown by the end of its history. */
const GROWTH = 0.3;

/** Gives the instant by which a share, from 0 to 1, of all the customers have written. */
export function arrivalsOver(days: number, until: number, zone: string, dice: Dice) {
  const first = DateTime.fromMillis(until, { zone }).minus({ days }).startOf('day');
  const slots: { from: number; to: number; before: number; weight: number }[] = [];
  let total = 0;
  for (let count = 0; count <= days; count++) {
    const day = first.plus({ days: count });
    // Now and then the network fails, and everybody writes.
    const luck = dice.chance(4) ? 170 : 80 + dice.below(40);
    const busy = (WEEKDAYS[day.weekday - 1] ?? 0) * luck * (1 + (GROWTH * count) / days);
    for (const [hour, usual] of HOURS.entries()) {
      const from = day.toMillis() + hour * HOUR;
      const to = Math.min(from + HOUR, until);
      if (to <= from || usual === 0) continue;
      const weight = (busy * usual * (70 + dice.below(60)) * (to - from)) / HOUR;
      slots.push({ from, to, before: total, weight });
      total += weight;
    }
  }

  return (share: number): number => {
    let [low, high] = [0, slots.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((slots[middle]?.before ?? 0) <= share * total) low = middle;
      else high = middle - 1;
    }
    const { from = until, to = until, before = 0, weight = 1 } = slots[low] ?? {};
    return Math.floor(from + ((to - from) * (share * total - before)) / weight);
  };
}
