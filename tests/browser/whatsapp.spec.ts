import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NewCompany } from '../../appliance/contract/auth.ts';
import { createAppliance } from '../../appliance/main.ts';
import { Operator } from '../../appliance/operator.ts';
import { FakeWhatsapp, from, person } from '../doubles/whatsapp.ts';
import { ok } from '../support/client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from '../support/company.ts';
import { deskOf } from './support/desk.ts';
import { expect, expectAccessible, test as base } from './support/fixtures.ts';
import { act, button, field, fillIn, finish } from './support/screens.ts';

const whatsapp = new FakeWhatsapp();

/** A fake socket cannot be handed to another process, so this server runs in the test's own. */
const test = base.extend({
  server: [
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), 'balcao-browser-'));
      const runtime = await createAppliance({
        env: {
          BALCAO_HOME: home,
          BALCAO_PORT: '0',
          BALCAO_LOG_LEVEL: 'error',
          BALCAO_TELEGRAM_URL: 'http://127.0.0.1:9',
          BALCAO_META_URL: 'http://127.0.0.1:9',
          BALCAO_WHATSAPP_URL: 'ws://127.0.0.1:9',
        },
        providers: whatsapp.providers,
      });
      await runtime.serve();
      await use({ runtime, url: `http://127.0.0.1:${runtime.platform.config.port}` });
      await runtime.close();
      rmSync(home, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 60_000 },
  ],

  company: async ({ server }, use) => {
    const email = uniqueEmail('admin');
    const fields = { company: 'Fibra Aurora', name: 'Admin', email, password: PASSWORD };
    await new Operator(server.runtime).setUp(NewCompany.parse(fields));
    await use(new Company(server, await Staff.logIn(server, email)));
  },
});

test('a phone is paired by QR code, receives, answers and is disconnected', async ({
  openWindow,
  company: { admin },
}) => {
  const page = await openWindow({ as: admin });
  const card = page.getByRole('article', { name: 'Loja' });
  await page.goto('/#/sessoes');
  await button(page, 'Conectar um canal').click();
  await page.getByRole('button', { name: /como no WhatsApp Web/ }).click();
  await expect(page.getByRole('dialog')).toContainText('pode banir o número');
  await fillIn(page, {
    Nome: 'Loja',
    'Importar mensagens de': '2026-03-01',
    'Importar mensagens até': '2026-04-01',
  });
  await button(page, 'Conectar').click();
  const until = field(page, 'Importar mensagens até');
  await expect(until).toHaveAccessibleDescription(/O período pode ter no máximo 30 dias/);
  await until.fill('2026-03-31');
  await finish(page, 'Conectar');
  expect((await ok(admin.get('/channels'))).channels).toMatchObject([
    { settings: { importStartDate: '2026-03-01', importEndDate: '2026-03-31' } },
  ]);

  const drawing = page.getByRole('img', { name: 'QR code do WhatsApp' }).locator('path').last();
  const first = await drawing.getAttribute('d');
  await expect(page.getByRole('button', { name: /^Gerar novo QR code/ })).toBeDisabled();
  await expectAccessible(page);
  const qr = whatsapp.sockets[0].showQr();
  await expect(drawing).not.toHaveAttribute('d', first);
  const phone = whatsapp.createPhone();
  phone.scan(qr);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(card).toContainText('Conectado');

  const ana = person('Ana Souza');
  phone.deliver(from(ana, 'Vocês entregam hoje?'));
  const ticket = await admin.ticketOf('Ana Souza');
  await ok(admin.accept(ticket));
  const desk = deskOf(page);
  await desk.goTo(ticket);
  await expect(desk.texts).toHaveText(['Vocês entregam hoje?']);
  await desk.send('Entregamos, sim.');
  await expect
    .poll(() => phone.sent.map(({ jid, message }) => [jid, message.extendedTextMessage.text]))
    .toEqual([[ana.jid, 'Entregamos, sim.']]);

  await page.goto('/#/sessoes');
  await act(page, 'Loja', 'Desconectar');
  await finish(page, 'Desconectar');
  await expect(card).toContainText('O celular foi desconectado');
  await expect.poll(() => phone.devices.size).toBe(0);
});
