import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { ok } from '../support/client.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { act, button, fact, field, fillIn, finish, pick } from './support/screens.ts';

async function downloaded(page, link) {
  const download = page.waitForEvent('download');
  await link.click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a spreadsheet is mapped and imported, and its contacts are edited, merged, exported and erased', async ({
  openWindow,
  company,
}) => {
  const ticket = await company.openTicket(await company.addWebchat(), 'Ceição');
  await ok(company.admin.post('/tags', { name: 'Feira' }));
  const page = await openWindow({ as: company.admin });
  const row = (name) => page.getByRole('row', { name });
  await page.goto('/#/contatos');
  await button(page, 'Importar').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Escolher arquivo').click();
  const text =
    'Clientes de março\n\nNome;Linha móvel;Plano\nConceição Araújo;(31) 98888-0143;Fibra\nJosé Lima;5,53199E+12;Rádio\nLia Prado;11 98888-0002;\n';
  await (
    await chooser
  ).setFiles({
    name: 'clientes.csv',
    mimeType: 'text/csv',
    buffer: iconv.encode(text, 'windows-1252'),
  });
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Indique qual coluna tem o nome');
  await field(dialog, 'Linha móvel').selectOption('Telefone');
  await expect(row(/Conceição Araújo/)).toContainText('+55 31 98888-0143Novo');
  await expectAccessible(page);
  await button(dialog, 'Importar').click();
  await expect(fact(dialog, 'Novos')).toHaveText('2');
  expect(
    await downloaded(page, dialog.getByRole('link', { name: 'Baixar 1 linha recusada' })),
  ).toMatch(/^5;.*arredondou.*;José Lima;/m);
  await finish(page, 'Concluir');

  await expect(row(/Lia Prado/)).toBeVisible();
  await field(page, 'Selecionar os desta página').check();
  await expect(page.getByText('3 selecionados')).toBeVisible();
  await button(page, 'Ações').click();
  await page.getByRole('menuitem', { name: 'Adicionar etiqueta' }).click();
  await pick(page, 'Etiqueta', 'Feira');
  await finish(page, 'Aplicar');
  await expect(row(/Feira/)).toHaveCount(3);
  await expectAccessible(page);

  await act(page, 'Conceição Araújo', 'Mesclar com outro');
  await dialog.getByRole('combobox').fill('ceic');
  await page.getByRole('option', { name: /^Ceição/ }).click();
  await finish(page, 'Mesclar');
  await expect(row(/Feira/)).toHaveCount(2);
  await page.getByRole('searchbox').fill('araujo');
  await expect(row(/Feira/)).toHaveCount(1);
  await button(page, 'Ações de Contatos').click();
  const exported = await downloaded(
    page,
    page.getByRole('menuitem', { name: 'Exportar os filtrados' }),
  );
  expect(exported.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Conceição Araújo;55 31 98888-0143;.*;Fibra$/),
  ]);

  const desk = await openWindow({ as: company.admin });
  await desk.goto(`/#/atendimento/${ticket.id}`);
  await button(desk, 'CRM e outros dados').click();
  await button(desk, 'Editar contato').click();
  await fillIn(desk, { 'CPF ou CNPJ': '52998224725', 'Valor do negócio': '1.500,50' });
  await button(desk, 'Adicionar campo').click();
  await desk.getByRole('combobox', { name: 'Nome do campo 2' }).fill('Bairro');
  await field(desk, 'Valor do campo 2').fill('Centro');
  await expectAccessible(desk);
  await finish(desk, 'Salvar');
  await expect(fact(desk, 'CPF')).toHaveText('529.982.247-25');
  await expect(fact(desk, 'Bairro')).toHaveText('Centro');
  await expect(row(/Conceição/)).toContainText('1.500,50');

  await act(page, 'Conceição Araújo', 'Apagar os dados');
  await dialog.getByRole('textbox').fill('apagar');
  await finish(page, 'Apagar para sempre');
  await expect(page.getByText('Ninguém corresponde à busca')).toBeVisible();
  await expect(desk.getByRole('main')).not.toContainText(/Conceição|529\.982|Olá/);
});

test('cards move by pointer, keyboard and menu, and a colleague sees it at once', async ({
  openWindow,
  company,
}) => {
  for (const name of ['Ana', 'Bia', 'Caio']) await ok(company.admin.post('/contacts', { name }));
  const page = await openWindow({ as: company.admin });
  const phone = await openWindow({
    as: await company.addUser('Rui'),
    ...PHONE,
    colorScheme: 'dark',
  });
  const lane = (window, name) => window.getByRole('region', { name, exact: true });
  async function expectCards(name, cards) {
    for (const window of [page, phone])
      await expect(lane(window, name).getByRole('listitem')).toHaveText(
        cards.map((card) => new RegExp(`^${card}`)),
      );
  }
  await phone.goto('/#/kanban');
  await expect(phone.getByText('Peça a um administrador')).toBeVisible();
  await page.goto('/#/kanban');
  await button(page, 'Usar as etapas sugeridas').click();
  for (const [name, value] of Object.entries({ Caio: '300', Bia: '20', Ana: '1' })) {
    await button(page, 'Adicionar a Novo').click();
    await page.getByRole('combobox', { name: 'Contato' }).fill(name);
    await page.getByRole('option', { name, exact: true }).click();
    await field(page, 'Valor do negócio').fill(value);
    await finish(page, 'Adicionar');
  }
  await expectCards('Novo', ['Ana', 'Bia', 'Caio']);

  await button(page, 'Mover Bia').dragTo(lane(page, 'Em conversa'));
  await expectCards('Em conversa', ['Bia']);
  await button(page, 'Mover Ana').focus();
  for (const key of ['Space', 'ArrowDown', 'Escape', 'ArrowDown']) await page.keyboard.press(key);
  await expect(button(page, 'Mover Caio')).toBeFocused();
  for (const key of ['Space', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.locator('[aria-live=assertive]')).toHaveText('Em conversa, posição 2.');
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expectCards('Em conversa', ['Bia', 'Caio']);
  await expect(button(page, 'Mover Caio')).toBeFocused();
  for (const key of ['Space', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expectCards('Em conversa', ['Caio', 'Bia']);

  await act(phone, 'Ana', 'Em conversa');
  await expectCards('Em conversa', ['Ana', 'Caio', 'Bia']);
  await expect(lane(page, 'Em conversa')).toContainText(/3 contatos · R\$\s321,00/);
  await expectAccessible(phone);
  await page.reload();
  await expectCards('Em conversa', ['Ana', 'Caio', 'Bia']);
});
