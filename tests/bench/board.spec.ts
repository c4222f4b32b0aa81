import { expect, test } from '../browser/support/fixtures.ts';
import { ok } from '../support/client.ts';
import { importFile } from '../support/spreadsheets.ts';
import { watchBusyTime } from './busy.ts';
import { timeFrames } from './frames.ts';

const CARDS = 10_000;

test(`scrolling and moving in a lane of ${CARDS} cards`, async ({ company, openWindow }) => {
  for (const name of ['Novo', 'Ganho']) await ok(company.admin.post('/lanes', { name }));
  const rows = Array.from(
    { length: CARDS },
    (_, n) => `Cliente ${n};${31988800000 + n};Novo;${n},90;VIP`,
  );
  await importFile(
    company.admin,
    ['nome;numero;etapa do CRM;valor do negócio;etiquetas', ...rows].join('\n'),
  );
  const page = await openWindow({ as: company.admin });
  const [lane, won] = ['Novo', 'Ganho'].map((name) =>
    page.getByRole('region', { name, exact: true }),
  );
  async function time(what, work) {
    const started = Date.now();
    await work();
    console.log(what, Date.now() - started, 'ms');
  }
  await time('page load', () =>
    page.goto('/#/kanban').then(() => lane.locator('li').first().waitFor()),
  );
  const scroller = lane.getByRole('list').locator('..');
  const busySeconds = await watchBusyTime(page);

  async function measure(what, step) {
    const before = await busySeconds();
    const gaps = await timeFrames(scroller, step);
    const at = (share) => Number(gaps[Math.floor(share * (gaps.length - 1))].toFixed(1));
    const cpuPerFrame = Number(
      ((((await busySeconds()) - before) * 1000) / gaps.length).toFixed(1),
    );
    console.log(what, { median: at(0.5), p95: at(0.95), cpuPerFrame });
  }

  await measure('40 px a frame, while pages load', 40);
  await scroller.evaluate(async (element, wanted) => {
    while (Number(element.querySelector('li:last-child').ariaPosInSet) < wanted) {
      element.scrollTop = element.scrollHeight;
      await new Promise(requestAnimationFrame);
    }
  }, CARDS);
  await measure('40 px a frame, all loaded', -40);
  await lane.locator('[aria-pressed]').nth(5).focus();
  await time('three keys, until the card shows in the next lane', async () => {
    for (const key of ['Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await won.locator('[aria-pressed]').waitFor();
  });
  await expect(lane).toContainText('9.999 contatos');
  expect(await lane.getByRole('listitem').count()).toBeLessThan(30);
});
