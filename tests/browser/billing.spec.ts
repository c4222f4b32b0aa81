import { createAppliance } from '../../appliance/main.ts';
import { mountGateway } from '../doubles/payments.ts';
import { ok, outcome } from '../support/client.ts';
import { Company, PASSWORD, Staff, Visitor } from '../support/company.ts';
import { backdate } from '../support/due-dates.ts';
import { expect, expectAccessible, withOwnServer } from './support/fixtures.ts';
import { button, field, fillIn, finish, heading, navigation } from './support/screens.ts';

const test = withOwnServer();

test('a company signs up, reaches its limits, expires, pays by Pix and finds what came meanwhile', async ({
  openWindow,
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[29]/);
  const boss = server.main.admin;
  const gateway = mountGateway(server.services, 'asaas');
  await ok(
    boss.post('/admin/plans', {
      name: 'Básico',
      maxUsers: 1,
      maxConnections: 1,
      value: 149.9,
      isPublic: true,
    }),
  );
  await ok(boss.put('/admin/site/signup', { isOpen: true, trialDays: 7 }));
  const admin = await openWindow({ as: boss });
  await admin.goto('/#/cobranca');
  await field(admin, 'Receber por').selectOption('asaas');
  await fillIn(admin, {
    'Chave de API': gateway.account.apiKey,
    'Segredo do webhook (opcional)': gateway.account.webhookSecret,
  });
  await button(admin, 'Testar e salvar').click();
  await expect(admin.getByText('Em uso: Asaas.')).toBeVisible();
  const webhookUrl = await field(admin, 'Endereço do webhook').inputValue();
  await expectAccessible(admin);

  const email = 'rita@example.com';
  await page.goto('/#/signup');
  await fillIn(page, {
    'Nome da empresa': 'Padaria Sol',
    WhatsApp: '(31) 97777-0001',
    'Seu nome': 'Rita',
    'E-mail': email,
    Senha: PASSWORD,
  });
  await button(page, 'Começar o teste').click();
  await expect(navigation(page).first()).toBeVisible();
  const company = new Company(server, await Staff.logIn(server, email));
  const channel = await company.addWebchat();
  expect(
    await outcome(
      company.admin.post('/users', { name: 'Caio', email: 'caio@example.com', password: PASSWORD }),
    ),
  ).toMatch('ERR_PLAN_USER_LIMIT');
  await page.goto('/#/sessoes');
  await button(page, 'Novo canal').click();
  await page.getByRole('button', { name: /^Chat/ }).click();
  await field(page.getByRole('dialog'), 'Nome').fill('Outro site');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText('O plano chegou ao limite de canais')).toBeVisible();
  await page.keyboard.press('Escape');

  const beside = await createAppliance({ env: { ...server.env, BALCAO_LOG_LEVEL: 'silent' } });
  await backdate(beside.platform, company.id, '2026-01-10');
  await beside.close();
  await expect(heading(page, 'Financeiro')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Pague a fatura abaixo');
  await ok((await Visitor.arrive(server, channel, 'Dona Lúcia')).say('Tem pão de queijo?'));
  await expectAccessible(page);
  await button(page, 'Pagar com Pix').click();
  await field(page, 'CPF ou CNPJ').fill('529.982.247-25');
  await button(page, 'Gerar Pix').click();
  await expect(page.getByRole('img', { name: 'QR code do Pix' })).toBeVisible();
  const [charge] = gateway.charges;
  await expect(field(page, 'Pix copia e cola')).toHaveValue(charge.code);
  await expectAccessible(page);

  await admin.getByRole('tab', { name: 'Faturas' }).click();
  const row = admin.getByRole('row', { name: /Padaria Sol/ });
  await expect(row).toContainText('Vencida');
  await gateway.notify(webhookUrl, Object.assign(charge, { state: 'paid' }));
  await expect(page.getByText('Pagamento recebido')).toBeVisible();
  await expect(row).toContainText('Paga');
  await expectAccessible(admin);
  await finish(page, 'Concluir');
  await navigation(page)
    .filter({ hasText: /^Atendimento/ })
    .click();
  await page.getByRole('tab', { name: /^Pendentes/ }).click();
  await expect(page.getByText('Tem pão de queijo?')).toBeVisible();
});
