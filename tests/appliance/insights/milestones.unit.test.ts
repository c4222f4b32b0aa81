import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wallClock } from '../../../appliance/insights/days.ts';
import { milestonesOf } from '../../../appliance/insights/metrics/milestones.ts';

/** The log is written as `type@instant`, and each milestone as `kind@instant`, with `+time` if it is timed. */
function milestones(log: string) {
  const activities = log.split(' ').map((entry) => {
    const [type, at] = entry.split('@');
    return { type, created_at: Number(at), holder_id: 7, queue_id: null };
  });
  return milestonesOf({ ticket: { created_at: 0 }, activities, askedAt: null, ratings: [] })
    .map(({ kind, at, since }) => `${kind}@${at}${since === undefined ? '' : `+${at - since}`}`)
    .join(' ');
}

test.each([
  [
    'time with a bot is no wait',
    'created@0 bot-started@0 bot-set-queue@50 accepted@60',
    'created@0 taken@60+10',
  ],
  [
    'a bot can hand over at once',
    'created@0 bot-started@0 bot-set-user@50 auto-closed@80',
    'created@0 taken@50+0 resolved@80+30',
  ],
  ['a bot alone handles nothing', 'created@0 bot-started@0 bot-closed@9', 'created@0 resolved@9'],
  [
    'whoever starts a ticket kept nobody waiting',
    'created@0 started@0 received@5 resolved@9',
    'created@0 resolved@9+9',
  ],
  [
    'each resolution has its own time',
    'created@0 accepted@2 resolved@5 reopened@90 resolved@94',
    'created@0 taken@2+2 resolved@5+3 resolved@94+4',
  ],
  ['imported history is not new', 'created@500', ''],
])('%s', (_, log, expected) => {
  expect(milestones(log)).toBe(expected);
});

test("a wall clock is the zone's, also on the days when it changes", () => {
  const changes = {
    'America/Santiago': '2026-09-06T04:00Z',
    'Australia/Lord_Howe': '2026-04-04T15:00Z',
    'Europe/Lisbon': '2026-10-25T01:00Z',
  };
  const near = fc.integer({ min: -2 * 86_400, max: 2 * 86_400 });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.entries(changes)),
      near,
      ([timeZone, change], seconds) => {
        const instant = Date.parse(change) + seconds * 1000;
        expect(wallClock(timeZone, instant).toISOString().slice(0, 19).replace('T', ' ')).toBe(
          new Date(instant).toLocaleString('sv-SE', { timeZone }),
        );
      },
    ),
    { seed: 25 },
  );
});
