import { ok } from '../support/client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from '../support/company.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import {
  act,
  button,
  fact,
  field,
  fillIn,
  finish,
  heading,
  navigation,
  pick,
} from './support/screens.ts';

// The worker's other tests share this appliance.
test.afterEach(({ server }) =>
  ok(server.main.admin.put('/admin/editions', { premium: [], reseller: [] })),
);

test('the platform sells a plan, restricts a company, visits it and deletes it', async ({
  openWindow,
  server,
}) => {
  test.slow();
  const page = await openWindow({ as: server.main.admin });
  const dialog = page.getByRole('dialog');
  const tab = (name) => dialog.getByRole('tab', { name }).click();
  const tick = (group, name) => page.getByRole('group', { name: group }).getByLabel(name).click();

  await page.goto('/#/planos');
  await button(page, 'Novo plano').click();
  await fillIn(dialog, {
    Nome: 'Balcão Ouro',
    'Valor mensal': '149,90',
    'Espaço para mídia (MB)': '500',
  });
  await field(dialog, 'Grupos').uncheck();
  await expectAccessible(page);
  await finish(page, 'Salvar');
  await expect(page.getByRole('row', { name: /Balcão Ouro/ })).toContainText(
    /149,90.*Campanhas, Integrações/,
  );
  await tick('Só em planos Premium', 'Fluxos');
  await tick('Só com token de revenda', 'Chat interno');
  await button(page, 'Salvar').click();
  await expect(page.getByText('Restrições salvas.')).toBeVisible();
  await button(page, 'Emitir token').click();
  await field(dialog, 'Revendedor').fill('Revenda Sul');
  await button(dialog, 'Emitir token').click();
  const token = await field(dialog, 'Token de revenda').inputValue();
  await finish(page, 'Concluir');
  await expectAccessible(page);

  const email = uniqueEmail('rita');
  await page.goto('/#/empresas');
  await button(page, 'Nova empresa').click();
  await fillIn(dialog, {
    'Nome da empresa': 'Padaria Sol',
    WhatsApp: '11 98765-4321',
    'CPF ou CNPJ': '529.982.247-25',
    'Nome do responsável': 'Rita',
    'E-mail': email,
    Senha: PASSWORD,
  });
  await pick(page, 'Plano', 'Balcão Ouro');
  await expectAccessible(page);
  await finish(page, 'Salvar');
  const row = page.getByRole('row', { name: /Padaria Sol/ });
  await act(page, 'Padaria Sol', 'Editar');
  await field(dialog, 'Vencimento').fill('2020-01-31');
  await button(dialog, 'Salvar').click();
  await expect(dialog).toContainText('Não pode ser antes de hoje');
  // With one part erased the field reads as blank, which would mean "never due".
  await field(dialog, 'Vencimento').press('Backspace');
  await button(dialog, 'Salvar').press('Enter');
  await expect(field(dialog, 'Vencimento')).toHaveAccessibleDescription(/está incompleta/);
  await expect(field(dialog, 'Vencimento')).toBeFocused();
  await field(dialog, 'Vencimento').fill('2096-01-31');
  await field(dialog, 'Horário do vencimento').fill('14:30');
  await finish(page, 'Salvar');
  await act(page, 'Padaria Sol', 'Adicionar um mês');
  await finish(page, 'Adicionar um mês');
  await expect(row).toContainText(/Balcão Ouro.*29\/02\/2096 14:30.*Ativa/);
  await expectAccessible(page);

  const company = new Company(server, await Staff.logIn(server, email));
  await company.openTicket(await company.addWebchat({ name: 'Site' }));
  const phone = await openWindow({ as: company.admin, ...PHONE, colorScheme: 'dark' });
  await phone.goto('/#/chat-interno');
  await field(phone, 'Token de revenda').fill(token);
  await expectAccessible(phone);
  await button(phone, 'Liberar').click();
  await expect(phone.getByText('precisa de um token')).toBeHidden();
  await phone.close();

  await button(page, 'Padaria Sol').click();
  await expect(fact(dialog, 'Atendimentos')).toHaveText('1');
  await expect(fact(dialog, 'Mídia')).toContainText('de 500 MB');
  await expectAccessible(page);
  await tab('Usuários');
  await act(page, 'Rita', 'Trocar senha');
  await field(dialog, 'Nova senha de Rita').fill('OutraSenha9');
  await button(dialog, 'Trocar senha').click();
  await expect(page.getByText('Senha trocada.')).toBeVisible();
  await tab('Canais');
  await act(page, 'Site', 'Reiniciar');
  await expect(page.getByText('Reiniciando Site.')).toBeVisible();
  await tab('Menu');
  await tick('Recursos no menu', 'Agendamentos');
  await tick('Recursos no menu', 'CRM');
  await button(dialog, 'Salvar').click();
  await expect(page.getByText('Menu salvo.')).toBeVisible();
  await expectAccessible(page);
  await finish(page, 'Fechar');

  await act(page, 'Padaria Sol', 'Entrar como a empresa');
  await button(dialog, 'Entrar como a empresa').click();
  const banner = page.getByRole('region', { name: 'Acesso de suporte' });
  await expect(banner).toContainText('Você está em Padaria Sol como suporte');
  await expect(navigation(page).filter({ hasText: 'Contatos' })).toBeVisible();
  await expect(navigation(page).filter({ hasText: /CRM|Agendamentos|Empresas/ })).toHaveCount(0);
  await page.goto('/#/chat-flow');
  await expect(page.getByText('exclusivo da versão Premium')).toBeVisible();
  await expectAccessible(page);
  await page.goto(
    `/#/atendimento/${(await (await Staff.logIn(server, email, 'OutraSenha9')).tickets())[0].id}`,
  );
  await expect(page.getByRole('log')).toContainText('Olá');
  await expectAccessible(page);
  await button(banner, 'Voltar à plataforma').click();
  await expect(heading(page, 'Empresas')).toBeVisible();

  await act(page, 'Padaria Sol', 'Desativar');
  await finish(page, 'Desativar');
  await expect(row).toContainText('Desativada');
  await act(page, 'Padaria Sol', 'Excluir');
  await expect(button(dialog, 'Excluir')).toBeDisabled();
  await dialog.getByRole('textbox').fill('Padaria Sol');
  await finish(page, 'Excluir');
  await expect(row).toBeHidden();

  await page.goto('/#/saas');
  await expect(fact(page, 'Versão')).toHaveText(/^\d+\.\d+/);
  await expect(page.getByRole('progressbar', { name: 'Disco' })).toBeVisible();
  await expectAccessible(page);
});
