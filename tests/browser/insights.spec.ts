import { text } from 'node:stream/consumers';
import { ok } from '../support/client.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { button, field, finish, heading, pick } from './support/screens.ts';

const figure = (page, name) =>
  page
    .getByRole('region', { name: /desempenho/i })
    .getByRole('link', { name: new RegExp(`^${name}`) });

test('a manager follows the day, opens the tickets behind a figure, prints and exports them', async ({
  openWindow,
  company,
}) => {
  const sales = await company.addQueue('Vendas');
  const channel = await company.addWebchat({ queueId: sales.id });
  const ana = await company.addUser('Ana Lima', { queues: [sales] });
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/home');
  await expect(page.getByText('Nenhum atendimento neste período')).toBeVisible();

  const served = await company.openTicket(channel, 'Joana');
  await company.openTicket(await company.addWebchat(), 'Pedro');
  await ok(ana.accept(served));
  await ok(ana.reply(served, 'Olá!'));
  await ok(ana.resolve(served));
  await expect(figure(page, 'Resolvidos')).toHaveText(/^Resolvidos1/, { timeout: 15_000 });
  await expect(figure(page, 'Novos')).toHaveText(/^Novos2/);
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(2);
  await expectAccessible(page);

  const own = await openWindow({ ...PHONE, as: ana, colorScheme: 'dark' });
  await own.goto('/#/home');
  await expect(figure(own, 'Novos')).toHaveText(/^Novos1/);
  await expect(own.getByRole('table', { name: 'Equipe' })).toHaveCount(0);
  await figure(own, 'Novos').click();
  await expect(own.getByRole('table', { name: 'Atendimentos' }).getByRole('row')).toHaveText([
    /Protocolo/,
    /Joana/,
  ]);
  await expectAccessible(own);
  expect(await own.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  await page.locator('.recharts-bar-rectangle path').first().click();
  await expect(heading(page, 'Atendimentos')).toBeVisible();
  const rows = page.getByRole('table', { name: 'Atendimentos' }).getByRole('row');
  await expect(rows).toHaveText([/Protocolo/, /Pedro/, /Joana.*Ana Lima.*Vendas/]);
  await pick(page, 'Filas', 'Sem fila');
  await page.reload();
  await expect(rows).toHaveText([/Protocolo/, /Pedro/]);

  await button(page, 'Exportar').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /csv/ }).click();
  expect((await text(await (await download).createReadStream())).trim().split('\r\n')).toEqual([
    expect.stringContaining('Protocolo;Data;Contato'),
    expect.stringContaining('Pedro'),
  ]);

  await page.evaluate(() => void (window.print = () => (window.isPrinted = true)));
  await button(page, 'Imprimir').click();
  await page.waitForFunction(() => window.isPrinted);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Filas: Sem fila')).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await page.goto('/#/relatorios');
  await page.getByRole('link', { name: /^Desempenho por usuário/ }).click();
  await expect(page.getByText('Escolha ao menos uma opção em Usuários')).toBeVisible();
  await button(page, 'Selecionar tudo').click();
  await expect(page.getByRole('row', { name: /^Ana Lima 0 1 1/ })).toBeVisible();
  for (const [path, title] of Object.entries({
    avaliacoes: 'Avaliações',
    protocolos: 'Protocolos',
    anotacoes: 'Anotações',
    agendamentosold: 'Agendamentos passados',
    relatoriofollowup: 'Envios de follow-up',
  })) {
    await page.goto(`/#/${path}`);
    await expect(heading(page, title)).toBeVisible();
  }

  await page.goto('/#/home');
  await button(page, 'Em massa').click();
  await page.getByRole('menuitem', { name: /^Resolver/ }).click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Pendentes').check();
  await field(dialog, 'Para confirmar, digite 1').fill('1');
  await button(dialog, 'Resolver').click();
  await finish(page, 'Concluir');
  await expect(figure(page, 'Resolvidos')).toHaveText(/^Resolvidos2/, { timeout: 15_000 });
});
