import { ok } from '../support/client.ts';
import { addPlus } from '../support/gateway-drivers.ts';
import { png } from '../support/samples.ts';
import { serve } from './support/desk.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { act, button, card, field, fillIn, finish, pick, startChannel } from './support/screens.ts';

test('a PLUS instance is paired by its picture of a QR code, receives and answers', async ({
  openWindow,
  server,
  company,
}) => {
  const instance = server.plus.createInstance();
  const page = await openWindow({ as: company.admin, viewport: { width: 1366, height: 640 } });
  await startChannel(page, 'WhatsApp PLUS');
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 0.99 });
  await fillIn(page, {
    Nome: 'Loja',
    Servidor: instance.fields.server,
    'Token da instância': instance.fields.token,
  });
  await expectAccessible(page);
  await finish(page, 'Conectar');
  await expect(page.getByRole('img', { name: 'QR code do WhatsApp' })).toHaveAttribute(
    'src',
    /^data:image\/png/,
  );
  await expectAccessible(page);
  await instance.scan();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(card(page, 'Loja')).toContainText('Conectado');

  const ana = instance.customer({ name: 'Ana Souza', picture: png() });
  await ana.say('Vocês entregam hoje?');
  await ana.sendFile(png(90));
  const desk = await serve(page, company, 'Ana Souza');
  await desk.send('Entregamos, sim.');
  await expect.poll(() => instance.sent).toMatchObject([{ text: 'Entregamos, sim.' }]);
  await expect(desk.log.locator('img')).toHaveAttribute('src', /form=thumbnail/);
  for (const place of [desk.row('Ana Souza'), desk.contact]) {
    await expect(place.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  }

  instance.messages.push(ana.message('Esta tinha se perdido'));
  await button(desk.contact, 'Buscar mensagens no celular').click();
  await field(page, 'Quantas mensagens').fill('101');
  await button(page.getByRole('dialog'), 'Buscar').click();
  await expect(page.getByText('O máximo é 100')).toBeVisible();
  await field(page, 'Quantas mensagens').fill('20');
  await finish(page, 'Buscar');
  await expect(desk.message('Esta tinha se perdido')).toBeVisible();
  await expectAccessible(page);
});

test("the phone is asked for a number, its contacts and a group's members", async ({
  openWindow,
  company,
}) => {
  const { instance } = await addPlus(company, { name: 'Loja' });
  const ana = instance.customer({ name: 'Ana Souza', number: '5541988880142' });
  const bruno = instance.customer({ name: 'Bruno Reis' });
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');
  await page.goto('/#/sessoes');

  await act(page, 'Loja', 'Verificar um número');
  for (const [typed, answer] of [
    ['(41) 98888-0143', '+55 41 98888-0143 não tem WhatsApp.'],
    ['(41) 98888-0142', '+55 41 98888-0142 tem WhatsApp.'],
  ]) {
    await field(page, 'Telefone').fill(typed);
    await button(dialog, 'Verificar').click();
    await expect(dialog.getByRole('alert')).toHaveText(answer);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await act(page, 'Loja', 'Trazer os contatos do celular');
  await finish(page, 'Trazer contatos');
  await expect(page.getByText('Trazendo 2 contatos.')).toBeVisible();
  await expect.poll(async () => (await ok(company.admin.get('/contacts'))).count).toBe(2);

  await bruno.say('Bom dia a todos', instance.addGroup('Condomínio', [ana, bruno]).fields);
  const desk = await serve(page, company, 'Condomínio');
  await expect(
    desk.contact.getByRole('list', { name: 'Participantes' }).getByRole('listitem'),
  ).toHaveText([/Ana Souza.*Admin/, /Bruno Reis/]);
  await expectAccessible(page);
});

test('an admin hears that new chats are paused, and is warned before resuming them', async ({
  openWindow,
  server,
  company,
}) => {
  // Moved from another number, the contact has never written to this one.
  const old = await company.addCloud();
  const { id, instance } = await addPlus(company, { name: 'Loja' });
  const { name, number: phone } = instance.customer({ name: 'Ana Souza' });
  await old.number.post(server.url, old.number.customer({ name, phone }).message('Oi'));
  await ok(company.admin.post(`/channels/${old.id}/move`, { whatsappId: id }));
  instance.isBarred = true;
  const page = await openWindow({ as: company.admin });
  const desk = await serve(page, company, name);
  await desk.send('Mudamos de número.');
  await expect(desk.message('Mudamos de número.')).toContainText('impediu este número');

  const alert = page.getByRole('region', { name: 'Aviso sobre os canais' });
  await expect(alert).toContainText('O canal Loja precisa de atenção. O WhatsApp impediu');
  await alert.getByRole('link').click();
  await expect(card(page, 'Loja')).toContainText('Retome só quando o aviso sumir do celular');
  await expectAccessible(page);
  instance.isBarred = false;
  await button(page, 'Retomar os envios').click();
  await expect(page.getByRole('dialog')).toContainText('banir o número');
  await finish(page, 'Retomar os envios');
  await expect(card(page, 'Loja').getByRole('alert')).toHaveCount(0);
});

test("one of a hub account's channels is picked, receives and answers", async ({
  openWindow,
  server,
  company,
  expectedErrors,
}) => {
  const account = server.hub.createAccount();
  account.addChannel('whatsapp', 'Vendas');
  const relay = account.addChannel('instagram', 'Vitrine');
  const page = await openWindow({ as: company.admin });
  await startChannel(page, 'Hub');
  await fillIn(page, { Nome: 'Loja', 'Token da conta': 'errado' });
  expectedErrors.push(/502.*hub-accounts/);
  await button(page, 'Buscar canais').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('recusou');
  await expectAccessible(page);
  await field(page, 'Token da conta').fill(relay.fields.hubToken);
  await field(page, 'Token da conta').press('Enter');
  await pick(page, 'Canal do hub', 'Vitrine (Instagram)');
  await finish(page, 'Conectar');
  await expect(card(page, 'Loja')).toContainText(/Instagram · Hub.*Conectado/);

  // Blank secrets keep the saved ones, as all that follows shows.
  await act(page, 'Loja', 'Editar');
  await finish(page, 'Salvar');
  await relay.customer({ name: 'Ana Souza' }).say('Vocês entregam hoje?');
  const desk = await serve(page, company, 'Ana Souza');
  await expect(desk.contact.getByRole('img', { name: 'Instagram' })).toBeVisible();
  await desk.more('Enviar com botões');
  await expect(desk.conversation).toContainText('as opções vão como um menu numerado');
  await fillIn(page, { 'Botão 1': 'De manhã', 'Botão 2': 'À tarde' });
  await expectAccessible(page);
  await desk.send('Entregamos. Quando prefere?');
  await expect
    .poll(() => relay.sent)
    .toMatchObject([{ text: expect.stringMatching(/Quando prefere.*1.*De manhã.*2.*À tarde/s) }]);
});
