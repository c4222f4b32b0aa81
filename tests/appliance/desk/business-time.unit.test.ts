import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingAt } from '../../../appliance/desk/hours/calendar.ts';
import { BusinessTime } from '../../../appliance/desk/hours/business-time.ts';
import { DAY, HOUR } from '../../../appliance/platform/clock.ts';

const hour = fc.nat(23).map((value) => `${String(value).padStart(2, '0')}:00`);
const periods = fc.array(fc.record({ from: hour, to: hour }), { maxLength: 3 });
const calendars = fc.record({
  timeZone: fc.constantFrom('America/Sao_Paulo', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'),
  week: fc.option(fc.array(periods, { minLength: 7, maxLength: 7 })),
  holidays: fc.array(
    fc.record({ date: fc.constantFrom('02/03', '04/03'), year: fc.constant(null), periods }),
    { maxLength: 2 },
  ),
});

test('business time agrees with asking hour by hour whether the queue is open', () => {
  fc.assert(
    fc.property(calendars, fc.nat(48), (calendar, offset) => {
      const from = Date.UTC(2027, 2, 1) + offset * HOUR;
      const open = Array.from({ length: 96 }, (_, index) => from + index * HOUR).filter(
        (instant) => standingAt(calendar, instant).isOpen,
      );
      const time = new BusinessTime(calendar);
      expect(time.between(from, from + 4 * DAY)).toBe(open.length * HOUR);
      open.forEach((start, index) =>
        expect(time.after(from, (index + 1) * HOUR)).toBe(start + HOUR),
      );
    }),
    { seed: 18, numRuns: 40 },
  );
});

test('a night on which the clocks go forward is an hour shorter, and a closed week has no deadline', () => {
  const calendar = (day) => ({ timeZone: 'Europe/Madrid', week: Array(7).fill(day), holidays: [] });
  const saturday = Date.parse('2027-03-27T12:00+01:00');
  const nights = new BusinessTime(calendar([{ from: '22:00', to: '06:00' }]));
  expect(nights.between(saturday, saturday + DAY)).toBe(7 * HOUR);
  expect(new BusinessTime(calendar([])).after(saturday, HOUR)).toBeNull();
});
