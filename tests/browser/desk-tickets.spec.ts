import { ok } from '../support/client.ts';
import { png } from '../support/samples.ts';
import { deskOf, tapLiveEvents } from './support/desk.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test('polling carries the desk when no websocket can connect', async ({ company, openWindow }) => {
  const channel = await company.addWebchat();
  const desk = deskOf(await openWindow({ as: company.admin }));
  const network = await tapLiveEvents(desk.page);
  network.allows.socket = false;
  await desk.page.goto('/#/atendimento?status=pending');
  await expect(desk.list).toContainText('Ninguém esperando');

  const { visitor } = await company.openTicket(channel, 'Davi Lacerda', 'Boa tarde');
  await desk.switchTo('Davi Lacerda');
  await expect(desk.texts).toHaveText(['Boa tarde']);
  await visitor.say('Tem alguém aí?');
  await expect(desk.texts).toHaveText(['Boa tarde', 'Tem alguém aí?']);
  expect(network.published).toEqual([]);
});

test('the desk catches up by itself after the server restarts', async ({
  server,
  company,
  openWindow,
  expectedErrors,
}) => {
  // Chromium's name for a request to a killed server depends on how far the request had got.
  expectedErrors.push(
    /ERR_CONNECTION_(REFUSED|RESET)|ERR_SOCKET_NOT_CONNECTED|ERR_EMPTY_RESPONSE|WebSocket/,
  );
  const ticket = await company.openTicket(await company.addWebchat(), 'Marta', 'Oi');
  await company.admin.accept(ticket);
  const desk = deskOf(await openWindow({ as: company.admin }));
  await desk.goTo(ticket);
  await expect(desk.texts).toHaveText(['Oi']);

  await server.stop('SIGKILL');
  await desk.send('Um momento');
  await expect(desk.page.getByText('Sem conexão. Reconectando')).toBeVisible();
  await server.start();
  await expect(desk.message('Um momento').getByTitle('Enviada', { exact: true })).toBeVisible();
  await ticket.visitor.say('Aguardo');
  await expect(desk.texts).toHaveText(['Oi', 'Um momento', 'Aguardo']);
});

test('a dialog whose code cannot be fetched leaves the conversation working', async ({
  company,
  openWindow,
  expectedErrors,
}) => {
  expectedErrors.push(/TransferDialog/);
  const ticket = await company.openTicket(await company.addWebchat(), 'Marta', 'Oi');
  await company.admin.accept(ticket);
  const desk = deskOf(await openWindow({ as: company.admin }));
  await desk.page.route('**/TransferDialog-*.js', (route) => route.abort());
  await desk.goTo(ticket);

  await desk.page.getByRole('button', { name: 'Transferir' }).click();
  await expect(desk.page.getByRole('alert').getByText('Recarregar costuma resolver')).toBeVisible();
  await desk.send('Um momento');
  await expect(desk.texts).toHaveText(['Oi', 'Um momento']);
});

test('of two agents who accept together, one wins and the other is told who', async ({
  company,
  openWindow,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const queues = [await company.addQueue('Suporte')];
  const ticket = await company.openTicket(await company.addWebchat({ queueId: queues[0].id }));
  const held = [];
  const desks = {};
  for (const name of ['Bruna', 'Caio']) {
    const desk = deskOf(await openWindow({ as: await company.addUser(name, { queues }) }));
    desks[name] = desk;
    await desk.page.route(`**/tickets/${ticket.id}`, (route) =>
      route.request().method() === 'PUT' ? held.push(route) : route.continue(),
    );
    await desk.goTo(ticket);
    await desk.button('Aceitar').click();
  }
  await expect.poll(() => held.length).toBe(2);
  await Promise.all(held.map((route) => route.continue()));

  const owner = async () => (await company.admin.tickets())[0].username;
  await expect.poll(owner).not.toBeNull();
  const winner = await owner();
  const loser = desks[winner === 'Bruna' ? 'Caio' : 'Bruna'];
  await expect(desks[winner].composer).toBeVisible();
  await expect(loser.page.getByRole('alert')).toContainText('Outra pessoa já está atendendo');
  await expect(loser.page.getByRole('alert')).toContainText(winner);
  await expect(loser.conversation).toContainText(`${winner} está atendendo esta conversa`);
  await expect(loser.composer).toBeHidden();
});

test('a transfer takes the ticket from one agent to another, and can bring it back', async ({
  company,
  openWindow,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  const [support, billing] = [await company.addQueue('Suporte'), await company.addQueue('Contas')];
  const bruna = await company.addUser('Bruna', { queues: [support] });
  const caio = await company.addUser('Caio', { queues: [billing] });
  const channel = await company.addWebchat({ queueId: support.id });
  const ticket = await company.openTicket(channel, 'Marta', 'Meu boleto');
  await bruna.accept(ticket);
  const hers = deskOf(await openWindow({ as: bruna }));
  const his = deskOf(await openWindow({ as: caio }));
  const network = await tapLiveEvents(hers.page);
  await Promise.all([hers.goTo(ticket), his.goTo()]);
  await expect(hers.texts).toHaveText(['Meu boleto']);
  await expect(his.list).toContainText('Nenhum atendimento aberto');

  const late = [];
  await hers.page.route(`**/messages/${ticket.id}`, (route) => late.push(route), { times: 1 });
  await hers.send('Vou verificar');
  await ok(company.admin.transfer(ticket, billing, caio));
  await expect(hers.page.getByText('Este atendimento não está disponível')).toBeVisible();
  await expect(hers.row('Marta')).toBeHidden();
  await expect(hers.tab('Abertos')).toHaveText('Abertos');
  await late[0].continue();
  await expect(hers.page.getByRole('alert')).toContainText('Uma resposta não foi enviada');
  await ticket.visitor.say('Venceu ontem');
  await his.switchTo('Marta');
  await expect(his.texts).toHaveText(['Meu boleto', 'Venceu ontem']);
  expect(network.published.join()).not.toContain('Venceu ontem');

  await his.button('Transferir').click();
  const dialog = his.page.getByRole('dialog', { name: 'Transferir atendimento' });
  await dialog.getByRole('combobox', { name: 'Fila' }).click();
  await his.page.getByRole('option', { name: 'Suporte' }).click();
  await expectAccessible(his.page);
  await dialog.getByRole('button', { name: 'Transferir' }).click();
  await expect(his.page.getByText('Atendimento de Marta transferido')).toBeVisible();
  await expect(his.row('Marta')).toBeHidden();
  await expect(hers.button('Aceitar')).toBeVisible();
  await expect(hers.texts).toHaveText(['Meu boleto', 'Venceu ontem', 'Vou verificar']);
  await hers.button('Descartar').click();
  await expect(hers.texts).toHaveCount(2);
});

test('a supervisor takes a ticket over, returns, resolves and reopens it', async ({
  company,
  openWindow,
}) => {
  const ticket = await company.openTicket(await company.addWebchat(), 'Marta');
  await (await company.addUser('Bruna')).accept(ticket);
  const desk = deskOf(
    await openWindow({ as: await company.addUser('Sara', { profile: 'supervisor' }) }),
  );
  await desk.goTo(ticket);
  await desk.button('Assumir').click();
  await desk.page.getByRole('dialog').getByRole('button', { name: 'Assumir' }).click();
  await expect(desk.contact).toContainText('Sara assumiu');
  await desk.contact.getByRole('combobox', { name: 'Carteira' }).click();
  await desk.page.getByRole('option', { name: 'Bruna' }).click();
  await expect
    .poll(async () => (await company.admin.ticketOf('Marta')).contact.wallets)
    .toMatchObject([{ name: 'Bruna' }]);

  for (const [action, tab] of [
    ['Devolver à fila', 'Pendentes 1'],
    ['Resolver', 'Resolvidos 1'],
  ]) {
    await desk.button(action).click();
    await expect(desk.conversation).toBeHidden();
    await desk.tab(tab).click();
    await desk.switchTo('Marta');
  }
  await desk.button('Reabrir').click();
  await expect(desk.composer).toBeFocused();
  await expect(desk.tab('Abertos 1')).toHaveAttribute('aria-selected', 'true');
});

test('with spying disabled, a ticket is read only once accepted', async ({
  company,
  openWindow,
}) => {
  await company.set('disableSpying');
  const ticket = await company.openTicket(await company.addWebchat(), 'Iara', 'Assunto pessoal');
  const desk = deskOf(await openWindow({ as: await company.addUser('Bruna') }));
  await desk.goTo(ticket);
  await expect(desk.conversation).toContainText('Aceite para ler');
  await desk.button('Aceitar').dblclick();
  await expect(desk.texts).toHaveText(['Assunto pessoal']);
  await expect(desk.composer).toBeVisible();
});

test('the list pages, searches, keeps its filters and follows the keyboard', async ({
  company,
  openWindow,
}) => {
  const [site, shop] = [await company.addWebchat(), await company.addWebchat({ name: 'Loja' })];
  await company.admin.resolve(await company.openTicket(shop, 'João Araújo'));
  await company.openTicket(shop, 'Primeira Cliente');
  for (let number = 1; number <= 35; number++) await company.openTicket(site, `Cliente ${number}.`);
  const desk = deskOf(await openWindow({ as: company.admin }));
  await desk.goTo();
  await desk.list.getByRole('button', { name: 'Ver 36 pendentes' }).click();
  await expect(desk.list).toContainText('36 atendimentos sem fila');

  await desk.row('Cliente 35.').press('ArrowDown');
  await expect(desk.row('Cliente 34.')).toBeFocused();
  await expect(async () => {
    await desk.page.keyboard.press('End');
    await expect(desk.row('Primeira Cliente')).toBeFocused({ timeout: 500 });
  }).toPass();
  await desk.page.keyboard.press('Enter');

  await desk.contact.getByRole('button', { name: 'Editar contato' }).click();
  await desk.page.getByRole('textbox', { name: 'Nome' }).fill('Joana Prado');
  await desk.page.getByRole('textbox', { name: 'Telefone' }).fill('(31) 98888-0142');
  await desk.page.getByRole('button', { name: 'Salvar' }).click();
  await expect(desk.contact).toContainText('+55 31 98888-0142');
  await desk.search.fill('joa');
  await expect(desk.list.getByRole('link')).toHaveText([/Joana.*Pendente/, /João.*Resolvido/]);
  await desk.search.clear();

  const saved = desk.page.waitForResponse('**/configs');
  await desk.list.getByRole('button', { name: 'Filtros' }).click();
  await desk.page.getByRole('checkbox', { name: 'Loja' }).click();
  await saved;
  await desk.page.reload();
  await expect(desk.list.getByRole('link')).toHaveText([/Joana Prado/]);
  await expect(desk.tab('Pendentes')).toHaveText('Pendentes 1');
});

test('groups have a tab of their own, and a search offers contacts without a ticket', async ({
  company,
  openWindow,
}) => {
  await company.set('listContactsWithoutTickets');
  await ok(company.admin.post('/contacts', { name: 'Aurora Lima', number: '(31) 98888-0142' }));
  const { bot } = await company.addTelegram();
  const desk = deskOf(await openWindow({ as: company.admin }));
  await desk.page.goto('/#/atendimento?status=pending');
  await expect(desk.list).toContainText('Ninguém esperando');
  await expect(desk.list.getByRole('tab')).toHaveCount(3);

  bot.group({ title: 'Condomínio Aurora' }).say('Bom dia');
  await expect(desk.tab('Grupos 1')).toBeVisible();
  await expect(desk.list).toContainText('Ninguém esperando');
  await desk.tab('Grupos 1').click();
  await expect(desk.row('Condomínio Aurora')).toBeVisible();

  await desk.search.fill('auro');
  await desk.list.getByRole('button', { name: 'Aurora Lima' }).click();
  await expect(desk.page.getByRole('dialog')).toContainText('Nenhum dos seus canais alcança');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the desk is accessible in ${colorScheme}, on a desktop and a phone`, async ({
    company,
    openWindow,
  }) => {
    const channel = await company.addWebchat({ queueId: (await company.addQueue('Suporte')).id });
    await company.openTicket(channel, 'Davi Lacerda');
    const ticket = await company.openTicket(channel, 'Marta', 'Veja https://example.com/boleto');
    await ok(ticket.visitor.upload('Foto', { name: 'foto.png', content: png() }));
    await ok(company.admin.reply(ticket, 'Recebi: www.example.com'));

    const desk = deskOf(await openWindow({ as: company.admin, colorScheme }));
    await desk.goTo(ticket);
    await expect(desk.texts).toHaveCount(3);
    await expect(desk.contact).toContainText('Admin aceitou');
    await desk.attach('mapa.png', 'image/png', png(9));
    await expectAccessible(desk.page);
    await desk.tab('Pendentes').click();
    await desk.row('Davi Lacerda').waitFor();
    await desk.list.getByRole('button', { name: 'Filtros' }).click();
    await desk.page.getByRole('checkbox', { name: 'Suporte' }).waitFor();
    await expectAccessible(desk.page);

    const phone = deskOf(await openWindow({ as: company.admin, colorScheme, ...PHONE }));
    await phone.goTo();
    await phone.row('Marta').waitFor();
    await expectAccessible(phone.page);
    await phone.switchTo('Marta');
    await expect(phone.list).toBeHidden();
    // On a touch screen Enter breaks the line, and the button sends.
    await phone.send('Olá');
    await phone.composer.pressSequentially('Marta');
    await phone.button('Enviar').tap();
    await expect(desk.texts.last()).toHaveJSProperty('textContent', 'Olá\nMarta');
    await expectAccessible(phone.page);
    await phone.button('Detalhes do contato').tap();
    await expect(phone.conversation).toBeHidden();
    await expectAccessible(phone.page);
  });
}

test('the count of tickets without a queue leads to them, open or pending', async ({
  company,
  openWindow,
}) => {
  const [site, support] = [await company.addWebchat(), await company.addQueue('Suporte')];
  await company.admin.accept(await company.openTicket(site, 'Marta'));
  const davi = await company.openTicket(site, 'Davi');
  await company.admin.transfer(await company.openTicket(site, 'Lia'), support);
  const desk = deskOf(await openWindow({ as: company.admin }));
  await desk.page.goto('/');
  await desk.page.getByRole('link', { name: 'Sem fila 2' }).click();
  await expect(desk.list.getByRole('link')).toHaveText([/Davi/, /Marta/]);

  await company.admin.transfer(davi, support);
  await expect(desk.list.getByRole('link')).toHaveText([/Marta/]);
  await desk.list.getByRole('button', { name: 'Voltar a todos' }).click();
  await expect(desk.tab('Pendentes 2')).toBeVisible();
});
