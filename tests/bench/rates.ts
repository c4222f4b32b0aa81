import { median, rateOf, send } from './load.ts';
import { rowsOf } from './rows.ts';

/** Each row against the floor. The machine's speed drifts, so the two take turns and the median share counts. */
export async function measureRates(site, { only, seconds, rounds }) {
  const { headers } = site.company.admin;
  const floor = () => send(site.floorUrl, headers);
  const results = {};
  await rateOf(floor, seconds);
  for (const { name, targets, finds, work } of await rowsOf(site)) {
    if (only && !only.includes(name)) continue;
    const reply = await work();
    if (finds && JSON.parse(reply)[finds].length === 0) throw new Error(`${name} found nothing`);
    await rateOf(work, seconds);
    const turns = [];
    for (let round = 0; round < rounds; round++) {
      const bare = await rateOf(floor, seconds / 2);
      turns.push({ bare, rate: await rateOf(work, seconds), backlog: await site.jobsWaiting() });
    }
    const share = median(turns.map(({ bare, rate }) => (100 * rate) / bare));
    const target = targets[site.database === 'sqlite' ? 0 : 1];
    results[name] = {
      'a second': Math.round(median(turns.map(({ rate }) => rate))),
      floor: Math.round(median(turns.map(({ bare }) => bare))),
      'share %': Number(share.toFixed(1)),
      'target %': target,
      met: share >= target,
      'jobs waiting': turns.map(({ backlog }) => backlog).join(' '),
    };
  }
  return results;
}
