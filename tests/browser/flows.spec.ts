import { ok } from '../support/client.ts';
import { deskOf } from './support/desk.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { act, button, field, finish, heading, pick } from './support/screens.ts';

const WIDE = { viewport: { width: 1440, height: 900 } };

const step = (page, name) => page.getByRole('group', { name: `Etapa: ${name}` });
const part = (page, name) => page.getByRole('tabpanel').getByRole('group', { name, exact: true });

async function route(page, name, destination) {
  await part(page, name).getByRole('combobox', { name: 'Destino' }).click();
  await page.getByRole('option', { name: destination }).click();
}

async function create(page, name, start) {
  await page.goto('/#/chat-flow');
  await button(page, 'Novo fluxo').click();
  await field(page, 'Nome').fill(name);
  await page.getByRole('radio', { name: start }).click();
}

test('a manager draws, simulates and publishes a menu, and a visitor follows it into a queue', async ({
  company,
  openWindow,
}) => {
  const { admin } = company;
  const support = await company.addQueue('Suporte');
  await company.addQueue('Vendas');
  const channel = await company.addWebchat({ name: 'Site' });
  const page = await openWindow({ as: admin, ...WIDE });

  await create(page, 'Recepção', /^Do zero/);
  await expectAccessible(page);
  await finish(page, 'Criar e editar');
  await button(page, 'Publicar').click();
  await page.getByRole('menuitem', { name: 'Boas-vindas: Escreva a pergunta do menu.' }).click();
  await field(page, 'Texto da pergunta').fill('Do que você precisa?');
  await field(part(page, 'Opção 1'), 'Texto da opção').fill('Comprar');
  await route(page, 'Opção 1', 'Vendas');
  await field(part(page, 'Opção 2'), 'Texto da opção').fill('Estou sem internet');
  await expect(step(page, 'Boas-vindas')).toContainText('Escolha o destino.');

  // A line dropped on the canvas makes the next step.
  await step(page, 'Boas-vindas').locator('.source').last().hover();
  await page.mouse.down();
  await page.mouse.move(790, 620, { steps: 4 });
  await page.mouse.up();
  await field(page, 'Nome da etapa').fill('Cidade');
  await page.getByRole('switch', { name: 'Esperar a resposta' }).check();
  await field(page, 'Texto da pergunta').fill('Em que cidade?');
  await field(page, 'Guardar a resposta na variável').fill('cidade');
  await route(page, 'Qualquer resposta', '+ Criar etapa');
  await field(page, 'Texto da mensagem').fill('Vamos ver a rede de ');
  await button(page, 'Inserir variável').click();
  await page.getByRole('menuitem', { name: '{{cidade}}' }).click();
  await expect(step(page, 'Etapa 3')).toContainText('Vamos ver a rede de {{cidade}}');
  await route(page, 'Em seguida', 'Suporte');
  await expectAccessible(page);

  await step(page, 'Cidade').press('Enter');
  await step(page, 'Cidade').press('Enter');
  await expect(field(page, 'Nome da etapa')).toBeFocused();
  await step(page, 'Cidade').press('Delete');
  await expect(step(page, 'Etapa 3')).toContainText('Nenhum caminho chega a esta etapa.');
  await page.keyboard.press('Control+z');
  await expect(step(page, 'Cidade')).toBeVisible();

  await page.getByRole('tab', { name: 'Simulador' }).click();
  await button(page, 'Começar').click();
  await button(page.getByRole('log'), 'Estou sem internet').click();
  await expect(step(page, 'Cidade').locator('[data-visit=current]')).toBeVisible();
  await field(page, 'Escreva como o cliente').fill('Recife');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(
    'Vamos ver a rede de RecifePassou para Suporte',
  );
  await expect(page.locator('[data-taken]')).toHaveText([
    /sem internet/,
    'Qualquer resposta',
    /Suporte/,
  ]);
  await expectAccessible(page);

  await button(page, 'Publicar').click();
  await pick(page, 'Canais em que recebe os clientes', 'Site');
  await page.getByRole('switch', { name: 'Disponível para transferência' }).check();
  await finish(page, 'Publicar');
  await expect(page.getByText('Publicado', { exact: true })).toBeVisible();

  const site = await openWindow();
  await site.goto(`/webchat/${channel.webchat.key}/try`);
  const write = async (text) => {
    await site.getByRole('textbox', { name: 'Mensagem' }).fill(text);
    await button(site, 'Enviar').click();
  };
  await site.getByRole('textbox', { name: 'Seu nome' }).fill('Marta');
  await write('Oi');
  await button(site, 'Estou sem internet').click();
  await expect(site.getByRole('log')).toContainText('Em que cidade?');

  const desk = deskOf(page);
  await desk.goTo();
  await desk.tab(/Chatbot/).click();
  await expect(desk.row('Marta')).toContainText('Chatbot');
  await write('Olinda');
  await expect(site.getByRole('log')).toContainText('Vamos ver a rede de Olinda');
  await desk.tab(/Pendentes/).click();
  await expect(desk.row('Marta')).toContainText('Suporte');
  expect(await admin.ticketOf('Marta')).toMatchObject({ queueId: support.id, isBot: false });

  await desk.switchTo('Marta');
  await desk.button('Transferir').click();
  await page.getByRole('dialog').getByText('Chatbot').click();
  await button(page.getByRole('dialog'), 'Transferir').click();
  await expect(page.getByRole('dialog')).toContainText('Preencha este campo');
  await pick(page, 'Fluxo', 'Recepção');
  await finish(page, 'Transferir');
  await expect(site.getByRole('log').getByText('Do que você precisa?')).toHaveCount(2);
});

test('a flow moves to another company by its names, and two windows cannot overwrite each other unawares', async ({
  server,
  company,
  openWindow,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  for (const name of ['Suporte', 'Vendas']) await company.addQueue(name);
  const first = await openWindow({ as: company.admin, ...WIDE });
  await create(first, 'Recepção', /^Menu de setores/);
  await finish(first, 'Criar e editar');
  const download = first.waitForEvent('download');
  await act(first, 'Recepção', 'Exportar');

  const other = await server.company('Rede Ipê');
  const sales = await other.addQueue('vendas');
  const page = await openWindow({ as: other.admin, ...WIDE });
  await create(page, 'Importado', /^Importar/);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'x.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(page.getByRole('dialog')).toContainText('Escolha um arquivo .json exportado');
  await page.locator('input[type=file]').setInputFiles(await (await download).path());
  await expect(page.getByRole('dialog')).not.toContainText('Escolha um arquivo .json exportado');
  await finish(page, 'Criar e editar');
  await expect(button(page, '1 pendência')).toBeVisible();
  const path = `/chat-flow/${new URL(page.url().replace('#/', '')).searchParams.get('id')}`;
  const { graph, revision } = await ok(other.admin.get(path));
  expect(graph.steps[1].conditions.slice(0, 2)).toMatchObject([
    { route: null },
    { route: { queueId: sales.id } },
  ]);

  await ok(other.admin.put(`${path}/draft`, { graph, revision }));
  await field(page, 'Nome da etapa').fill('Olá');
  await expect(page.getByRole('alert')).toContainText('alterado em outra janela');
  await button(page, 'Ficar com o desta janela').click();
  await expect(page.getByText('Salvo', { exact: true })).toBeVisible();
  // Leaving at once still saves.
  await field(page, 'Nome da etapa').fill('Oi');
  await button(page, 'Voltar aos fluxos').click();
  await heading(page, 'Fluxos de chatbot').waitFor();
  expect((await ok(other.admin.get(path))).graph.steps[0].name).toBe('Oi');

  await page.getByRole('tab', { name: 'Palavras-chave' }).click();
  await button(page, 'Nova palavra-chave').click();
  await field(page, 'Palavra-chave').fill('menu');
  await pick(page, 'Fluxo', 'Importado');
  await finish(page, 'Salvar');
  await expect(page.getByRole('row', { name: /menu/ })).toContainText('Importado');
  await expectAccessible(page);
});
