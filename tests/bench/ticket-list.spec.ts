import { deskOf } from '../browser/support/desk.ts';
import { expect, test } from '../browser/support/fixtures.ts';
import { balcao } from '../support/process.ts';
import { watchBusyTime } from './busy.ts';
import { timeFrames } from './frames.ts';

const TICKETS = 3000;

test(`frame times while scrolling ${TICKETS} tickets`, async ({ server, openWindow }) => {
  const demo = await balcao(server.env, ['demo', '--tickets', '3500', '--messages', '7000']);
  expect(demo.code).toBe(0);
  const desk = deskOf(await openWindow({ as: server.main.admin }));
  await desk.page.goto('/#/atendimento?status=closed');
  const scroller = desk.list.getByRole('list').locator('..');
  const busySeconds = await watchBusyTime(desk.page);

  const figures = {};
  async function measure(name: string, step: number) {
    const before = await busySeconds();
    const gaps = await timeFrames(scroller, step);
    const at = (share) => Number(gaps[Math.floor(share * (gaps.length - 1))].toFixed(1));
    const cpu = (((await busySeconds()) - before) * 1000) / gaps.length;
    figures[name] = {
      median: at(0.5),
      p95: at(0.95),
      worst: at(1),
      cpuPerFrame: Number(cpu.toFixed(1)),
    };
  }

  await measure('40 px a frame, while pages load', 40);
  await scroller.evaluate(async (element, wanted) => {
    while (Number(element.querySelector('li:last-child').ariaPosInSet) < wanted) {
      element.scrollTop = element.scrollHeight;
      await new Promise(requestAnimationFrame);
    }
  }, TICKETS);
  await measure('40 px a frame, all loaded', -40);
  await measure('200 px a frame, all loaded', -200);
  console.table(figures);
  expect(await desk.list.getByRole('listitem').count()).toBeLessThan(40);
});
