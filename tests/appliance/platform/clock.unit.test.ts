import fc from 'fast-check';
import { expect, test } from 'vitest';
import { iso } from '../../../appliance/platform/clock.ts';

test('an instant is written exactly as a Date writes it', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -8e15, max: 8e15 }),
      fc.integer({ min: 0, max: 4e12 }),
      (...instants) => {
        for (const instant of instants) expect(iso(instant)).toBe(new Date(instant).toISOString());
      },
    ),
    { seed: 1, numRuns: 5000 },
  );
});
