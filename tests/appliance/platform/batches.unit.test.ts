import { expect, test } from 'vitest';
import { Batches } from '../../../appliance/platform/batches.ts';

test('what arrives during a batch shares the next, and a failure is only its own batch’s', async () => {
  const worked = [];
  const batches = new Batches<number, number>(3, async (items) => {
    worked.push(items);
    if (items.includes(6)) throw new Error('six');
    return items.map((item) => item * 10);
  });
  const results = await Promise.allSettled([
    ...[1, 2, 3, 4, 5, 6].map((item) => batches.add(item)),
    batches.add(7, 'another key'),
  ]);
  expect(worked).toEqual([[1], [7], [2, 3, 4], [5, 6]]);
  expect(results.map((result) => ('value' in result ? result.value : 'failed'))).toEqual([
    10,
    20,
    30,
    40,
    'failed',
    'failed',
    70,
  ]);
  expect(await batches.add(8)).toBe(80);
});
