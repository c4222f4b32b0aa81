import { ok } from '../support/client.ts';
import { deskOf, devices, tapAlerts } from './support/desk.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { button, field, finish, pick } from './support/screens.ts';

for (const [device, options] of Object.entries(devices)) {
  test(`an agent's day: ${device}`, async ({ company, openWindow, expectedErrors }) => {
    expectedErrors.push(/status of 409/);
    const isPhone = device === 'phone';
    const { admin } = company;
    const [support, billing] = [
      await company.addQueue('Suporte'),
      await company.addQueue('Contas'),
    ];
    const bruna = await company.addUser('Bruna', { queues: [support] });
    const site = await company.addWebchat({ name: 'Site', queueId: support.id });
    await company.addCloud({ name: 'WhatsApp', queueId: support.id });
    await ok(admin.post('/tags', { name: 'Fibra' }));
    await ok(admin.post('/closing-reasons', { name: 'Dúvida sanada' }));
    await ok(admin.post('/closing-reasons', { name: 'Acordo', queueIds: [billing.id] }));
    await ok(bruna.post('/farewells', { messageType: 'Curta', message: 'Até logo!' }));
    await company.set('requireClosingReason');
    const davi = await company.openTicket(site, 'Davi Lacerda', 'Preciso do boleto de março');
    const marta = await company.openTicket(site, 'Marta Quintela', 'A conexão caiu de novo');

    const desk = deskOf(await openWindow({ as: bruna, ...options }));
    const { page } = desk;
    const dialog = page.getByRole('dialog');
    /** By its shortcut where there is a keyboard. */
    const perform = (keys, tap) => (isPhone ? tap() : page.keyboard.press(keys));
    const toList = () => isPhone && page.getByRole('link', { name: 'Voltar para a lista' }).click();

    await test.step('she accepts, answers and tags', async () => {
      await page.goto('/#/atendimento?status=pending');
      await expect(desk.list.getByRole('link')).toHaveText([/Marta/, /Davi/]);
      await perform('Alt+ArrowDown', () => desk.row('Marta').click());
      await expect(desk.texts).toHaveText(['A conexão caiu de novo']);
      await perform('Alt+P', () => desk.button('Aceitar').click());
      await desk.composer.fill('Vou verificar');
      await desk.button('Enviar').click();
      await expect(desk.texts).toHaveCount(2);

      if (isPhone) await desk.button('Detalhes do contato').click();
      await pick(page, 'Etiquetas', 'Fibra');
      await page.keyboard.press('Escape');
      await expectAccessible(page);
      if (isPhone) await button(page, 'Fechar os detalhes').click();
      await toList();
      await expect(desk.row('Marta')).toContainText('Fibra');
    });

    await test.step('she finds a message, and transfers its ticket', async () => {
      await perform('Control+K', () => button(page, 'Buscar').click());
      await dialog.getByRole('combobox').fill('MARCO boleto');
      await expect(dialog.getByRole('option').locator('mark')).toHaveText(['boleto', 'março']);
      await expectAccessible(page);
      await page.keyboard.press('Enter');
      await expect(desk.message('boleto de março')).toBeInViewport();

      await perform('Alt+Q', () => desk.act('Transferir'));
      await pick(page, 'Fila', 'Contas');
      await finish(page, 'Transferir');
      expect((await admin.ticketOf('Davi Lacerda')).queueId).toBe(billing.id);
    });

    await test.step('she resolves with a reason and a farewell', async () => {
      await desk.switchTo('Marta');
      await perform('Alt+R', () => desk.button('Resolver').click());
      await expect(dialog.getByRole('radio')).toHaveCount(1);
      await button(dialog, 'Resolver').click();
      await expect(dialog).toContainText('Escolha um motivo');
      await dialog.getByRole('radio', { name: 'Dúvida sanada' }).check();
      await pick(page, 'Despedida', 'Curta');
      await expectAccessible(page);
      await finish(page, 'Resolver');
      await admin.messageWhere(marta, ({ body }) => body === 'Até logo!');
    });

    await test.step('she is told where a contact already is, and writes to a new one', async () => {
      await perform('Alt+C', () => button(page, 'Novo atendimento').click());
      await field(dialog, 'Contato').fill(davi.contact.name);
      await page.getByRole('option', { name: 'Davi' }).click();
      await button(dialog, 'Iniciar atendimento').click();
      await expect(dialog.getByRole('alert')).toContainText('esperando na fila Contas. Peça a');
      await expectAccessible(page);

      await button(dialog, 'Trocar o contato').click();
      await field(dialog, 'Contato').fill('Lia Prado');
      await page.getByRole('option', { name: 'Novo contato' }).click();
      await field(dialog, 'Telefone').fill('(31) 98888-0142');
      await button(dialog, 'Criar contato').click();
      await expect(dialog.getByRole('combobox', { name: 'Canal' })).toHaveValue('WhatsApp');
      await finish(page, 'Iniciar atendimento');
      await expect(desk.conversation.getByRole('heading', { name: 'Lia Prado' })).toBeVisible();
    });
  });
}

test('news is told once, and not for the ticket in front', async ({ company, openWindow }) => {
  await company.set('hideTicketCounts');
  const [site, bruna] = [await company.addWebchat(), await company.addUser('Bruna')];
  const [marta, davi] = [
    await company.openTicket(site, 'Marta'),
    await company.openTicket(site, 'Davi'),
  ];
  for (const ticket of [marta, davi]) await ok(bruna.accept(ticket));
  const desk = deskOf(await openWindow({ as: bruna }));
  const told = await tapAlerts(desk.page.context());
  const other = await desk.page.context().newPage();
  await other.goto('/#/home');
  await desk.goTo(marta);
  await desk.list.getByRole('button', { name: 'Ativar avisos' }).click();
  await expect(other).toHaveTitle('(1) Início · Balcão');
  await expect(desk.tab('Abertos')).toHaveText('Abertos');

  await marta.visitor.say('Estou aqui');
  await expect(desk.texts).toHaveCount(2);
  await davi.visitor.say('E eu?');
  await expect(other).toHaveTitle('(2) Início · Balcão');
  await expect.poll(() => told).toEqual(['sound', 'Davi: E eu?']);

  // Unread first, though Marta's is the later message.
  await desk.send('Um instante');
  await expect(desk.row('Marta')).toContainText('Um instante');
  await expect(desk.list.getByRole('link')).toHaveText([/Davi/, /Marta/]);
  await desk.composer.press('Alt+L');
  await expect(desk.texts).toHaveText(['Olá', 'E eu?']);
  await expect(other).toHaveTitle('Início · Balcão');
  expect(told).toHaveLength(2);
});

test('the app installs, reloads when idle, and has a page for being offline', async ({
  company,
  openWindow,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  const ticket = await company.openTicket(await company.addWebchat(), 'Marta');
  await ok(company.admin.accept(ticket));
  const desk = deskOf(await openWindow({ as: company.admin, serviceWorkers: 'allow' }));
  const { page } = desk;
  await desk.goTo(ticket);
  await desk.composer.fill('Rascunho');

  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    await expect(await page.request.get(new URL(src, page.url()).href)).toBeOK();

  await page.clock.install();
  await page.reload();
  await expect(desk.composer).toHaveValue('Rascunho');
  const reloaded = page.waitForEvent('load');
  await page.clock.fastForward('31:00');
  await expect(async () => {
    await page.clock.fastForward('00:20');
    await Promise.race([
      reloaded,
      page.waitForTimeout(500).then(() => Promise.reject(new Error('busy'))),
    ]);
  }).toPass();
  await expect(desk.composer).toHaveValue('Rascunho');

  const kept = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return (await (await caches.open('balcao')).keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(kept).toEqual(['/offline.html']);
  await page.context().setOffline(true);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Sem conexão' })).toBeVisible();
  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Tentar de novo' }).click();
  await expect(page.getByRole('navigation')).toBeVisible();
});
