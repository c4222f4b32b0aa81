import { Client, ok } from '../support/client.ts';
import { addCloudWith, addContact } from '../support/outreach.ts';
import { png } from '../support/samples.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { act, button, field, finish, heading, pick, writeToDatabase } from './support/screens.ts';

const rowOf = (page, name) => page.getByRole('row').filter({ hasText: name });

test('a template campaign is written, tried, checked, paused and run to its end', async ({
  openWindow,
  server,
  company,
}) => {
  const { number } = await addCloudWith(company, {
    name: 'promo',
    components: [
      { type: 'HEADER', format: 'IMAGE' },
      { type: 'BODY', text: 'Olá, {{1}}! O plano {{2}} está com desconto.' },
    ],
  });
  const tag = await ok(company.admin.post('/tags', { name: 'Clientes' }));
  const client = (name, plan) =>
    addContact(company, name, { tagIds: [tag.id], extraInfo: [{ name: 'Plano', value: plan }] });
  const ana = await client('Ana Souza', 'Giga');
  await client('Bruno Lima', '');
  await client('Carla Dias', '500 Mega');
  await addContact(company, 'Dono da Loja', { extraInfo: [{ name: 'Plano', value: 'Teste' }] });
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');

  await page.goto('/#/campanhas');
  await button(page, 'Regras de envio').click();
  await field(dialog, 'Limite por dia').fill('200');
  await expectAccessible(page);
  await finish(page, 'Salvar');
  await button(page, 'Nova campanha').click();
  await field(dialog, 'Nome').fill('Semana do cliente');
  await field(dialog, 'Segundos entre um contato e outro').fill('600');
  await pick(page, 'Modelo', 'promo');
  await dialog.getByRole('textbox', { name: 'Campo 1' }).fill('{{firstName}}');
  await button(dialog, 'Salvar e escolher contatos').click();
  const second = dialog.getByRole('textbox', { name: 'Campo 2' });
  await expect(second).toHaveAccessibleDescription('Preencha este campo');
  await second.fill('{{plano}}');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'oferta.png', mimeType: 'image/png', buffer: png() });
  await expect(dialog.getByRole('figure')).toContainText('Olá, Maria! O plano [plano] está');
  await expectAccessible(page);
  await finish(page, 'Salvar e escolher contatos');

  await expect(heading(page, 'Semana do cliente')).toBeVisible();
  await expect(page.getByRole('figure').locator('img')).toHaveJSProperty('naturalWidth', 240);
  await button(page, 'Incluir contatos').click();
  const search = dialog.getByRole('textbox', { name: 'Busca' });
  await search.fill('a');
  await expect(dialog.getByRole('status')).toHaveText('Digite pelo menos 2 letras');
  await search.clear();
  await pick(page, 'Etiquetas', 'Clientes');
  await expect(dialog.getByRole('status')).toContainText('3 contatos encontrados');
  await dialog.getByRole('heading').click();
  await finish(page, 'Incluir');

  await button(page, 'Enviar teste').click();
  await dialog.getByLabel('Contato').first().fill('Dono');
  await page.getByRole('option', { name: /Dono da Loja/ }).click();
  await button(dialog, 'Enviar').click();
  await expect(dialog).toContainText('O canal aceitou o teste');
  await page.keyboard.press('Escape');

  await button(page, 'Agendar').click();
  await page.getByRole('radio', { name: 'Daqui a um minuto' }).check();
  await expect(dialog).toContainText(
    /2 contatos vão receber.*Bruno Lima.*200 por dia.*2% dos contatos/,
  );
  await expectAccessible(page);
  await finish(page, 'Confirmar envio');

  // The server's clock is the real one, so its rows are aged instead.
  await writeToDatabase(
    server,
    'update campaigns set start_at = start_at - 60000 where tenant_id = ?',
    company.id,
  );
  await expect(rowOf(page, 'Ana Souza')).toContainText('Entrega pendente');
  await number.post(
    server.url,
    number.customer({ phone: ana.number }).status(number.sent[1], 'read'),
  );
  await expect(rowOf(page, 'Ana Souza')).toContainText('Lida');
  await button(page, 'Pausar').click();
  await expect(page.getByText('Pausada')).toBeVisible();
  await writeToDatabase(
    server,
    'update sending_budgets set last_campaign_at = 0 where tenant_id = ?',
    company.id,
  );
  await button(page, 'Retomar').click();
  await expect(page.getByText('Concluída')).toBeVisible();
  await expectAccessible(page);
  await button(page, '1 Não enviada').click();
  await expect(page.getByRole('row')).toHaveText([/Contato/, /Bruno Lima.*ficaria vazio/]);
  expect(number.sent.map(({ template }) => template.components[1].parameters[1].text)).toEqual([
    'Teste',
    'Giga',
    '500 Mega',
  ]);

  await act(page, 'Semana do cliente', 'Duplicar');
  await page.getByRole('radio', { name: 'Botões' }).check();
  await field(dialog, 'Mensagem').fill('{{greeting}}, *{{firstName}}*! Quer saber mais?');
  await button(dialog, 'Adicionar variação').click();
  await field(dialog, 'Variação 2').first().fill('Oi! Posso contar as novidades?');
  await field(dialog, 'Botão 1').fill('Quero');
  await field(dialog, 'Botão 2').fill('Agora não');
  await expectAccessible(page);
  await finish(page, 'Salvar e escolher contatos');
  await page.getByRole('link', { name: 'Ver todas as campanhas' }).click();
  await expect(rowOf(page, '(cópia)')).toContainText(/Não agendada.*0 de 3/);
  await expectAccessible(page);
});

test('a tunnel is drawn up and followed, and another system gets a token that works', async ({
  openWindow,
  server,
  company,
}) => {
  const ticket = await company.openTicket(await company.addWebchat(), 'Ana Souza');
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');
  const step = (number) => dialog.getByRole('group', { name: `Mensagem ${number}` });

  await page.goto('/#/followup');
  await button(page, 'Novo funil').click();
  await field(dialog, 'Nome').fill('Orçamento');
  await field(step(1), 'Tempo de espera').fill('0');
  await field(step(1), 'Mensagem').fill('Segue o orçamento, {{firstName}}');
  await button(dialog, 'Adicionar mensagem').click();
  await button(dialog, 'Salvar').click();
  await expect(field(step(2), 'Mensagem')).toBeFocused();
  await page.keyboard.type('Conseguiu ver?');
  await expectAccessible(page);
  await finish(page, 'Salvar');
  await act(page, 'Orçamento', 'Incluir contatos');
  await expect(dialog.getByRole('status')).toContainText('Ana Souza');
  await expectAccessible(page);
  await finish(page, 'Incluir');
  await expect(rowOf(page, 'Ana Souza')).toHaveText([/Mensagem 2/]);
  await expectAccessible(page);
  await button(page, 'Tirar do funil: Ana Souza').click();
  await expect(page.getByText('Nada programado')).toBeVisible();

  await page.goto('/#/api-externa');
  await button(page, 'Novo acesso').click();
  await field(dialog, 'Nome').fill('ERP');
  await finish(page, 'Salvar');
  const erp = new Client(server, {
    authorization: `Bearer ${await field(dialog, 'Token').inputValue()}`,
  });
  const address = await field(dialog, 'Endereço da API').inputValue();
  const send = () => erp.post(address, { ticketId: ticket.id, body: 'Fatura paga' });
  await ok(send());
  await expectAccessible(page);
  await finish(page, 'Concluir');
  await act(page, 'ERP', 'Mensagens enviadas');
  await expect(rowOf(dialog, 'Ana Souza')).toContainText('Fatura paga');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await act(page, 'ERP', 'Gerar novo token');
  await finish(page, 'Gerar novo token');
  await expect(field(dialog, 'Token')).toHaveValue(/^balcao_/);
  expect((await send()).status).toBe(401);
  expect(await company.admin.bodies(ticket)).toEqual([
    'Olá',
    'Segue o orçamento, Ana',
    'Fatura paga',
  ]);
});
