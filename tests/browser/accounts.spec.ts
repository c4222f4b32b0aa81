import { ok } from '../support/client.ts';
import { PASSWORD, Staff } from '../support/company.ts';
import { expect, expectAccessible, startServer, test } from './support/fixtures.ts';
import { button, field, fillIn, heading, navigation, setDueDate } from './support/screens.ts';

const GREETING = /^(Bom dia|Boa tarde|Boa noite)/;

async function logIn(page, email, password = PASSWORD) {
  await fillIn(page, { 'E-mail': email, Senha: password });
  await button(page, 'Entrar').click();
}

async function chooseInUserMenu(page, name) {
  await page.getByRole('button', { name: /^Conta de/ }).click();
  await page.getByRole('menu').getByText(name).click();
}

const refuse = (status, error) => (route) =>
  route.fulfill({ status, json: { error, message: error } });

test('the first start leads, through its link and only once, to a company', async ({
  openWindow,
  expectedErrors,
}) => {
  const server = await startServer();
  const page = await openWindow({ baseURL: server.url, timezoneId: 'America/Manaus' });
  try {
    await page.goto('/');
    await expect(heading(page, 'Falta criar a sua empresa')).toBeVisible();
    await expectAccessible(page);

    await page.goto(server.setupUrl);
    await fillIn(page, {
      'Seu nome': 'Ana Souza',
      'E-mail': 'ana@example.com',
      Senha: 'semnumero',
    });
    await button(page, 'Criar empresa').click();
    await expect(field(page, 'Nome da empresa')).toBeFocused();
    await expect(field(page, 'Nome da empresa')).toHaveAccessibleDescription('Preencha este campo');
    await expect(field(page, 'Senha')).toHaveAccessibleDescription(/Inclua uma letra maiúscula/);
    await expectAccessible(page);

    await fillIn(page, { 'Nome da empresa': 'Padaria Estrela', Senha: PASSWORD });
    await button(page, 'Criar empresa').click();
    await expect(heading(page, /, Ana$/)).toBeVisible();
    await expect(page.getByRole('region', { name: 'Primeiros passos' })).toContainText('0 de 4');
    expect((await Staff.logIn(server, 'ana@example.com')).login.tenant).toMatchObject({
      name: 'Padaria Estrela',
      timeZone: 'America/Manaus',
      country: 'BR',
      language: 'pt',
    });

    expectedErrors.push(/404.*auth\/setup\/inspect/);
    await page.goto(server.setupUrl);
    await expect(heading(page, 'Este link não vale mais')).toBeVisible();
    await expectAccessible(page);
  } finally {
    await page.close();
    await server.remove();
  }
});

test('login goes on to the page that was asked for, and logout reaches every tab', async ({
  page,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/401.*auth\/login/);
  await company.addQueue('Vendas');
  await page.goto('/#/filas');
  await expect(page.getByText('Entre para continuar.')).toBeVisible();

  await logIn(page, company.admin.email, 'Errada123');
  await expect(page.getByText('E-mail ou senha incorretos')).toBeVisible();
  await logIn(page, ` ${company.admin.email.toUpperCase()} `);
  await expect(page.getByText('Login realizado com sucesso!')).toBeVisible();
  await expect(page.getByRole('row', { name: /Vendas/ })).toBeVisible();
  await expect(page).toHaveTitle('Filas · Balcão');

  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await expect(heading(otherTab, GREETING)).toBeVisible();

  // The other tab may call once more before it hears of the logout.
  expectedErrors.push(/401.*(events|refresh_token)/);
  await chooseInUserMenu(page, 'Sair');
  await expect(heading(page, 'Entrar')).toBeVisible();
  await expect(heading(otherTab, 'Entrar')).toBeVisible();
  expect((await page.request.post('/auth/refresh_token')).status()).toBe(401);
});

test("the next user of a browser sees nothing of the last one's", async ({
  openWindow,
  server,
  company,
}) => {
  await company.addQueue('Segredos');
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/filas');
  await expect(page.getByRole('row', { name: /Segredos/ })).toBeVisible();

  await chooseInUserMenu(page, 'Sair');
  await logIn(page, server.main.admin.email);
  await navigation(page).getByText('Filas').click();
  await expect(page.getByText('Nenhuma fila ainda')).toBeVisible();
});

test('an agent is offered, and can open, only their own screens', async ({
  openWindow,
  company,
}) => {
  const agent = await company.addUser('Bruno Lima');
  const page = await openWindow({ as: agent });
  await page.goto('/#/usuarios');
  await expect(page.getByText('Acesso não autorizado')).toBeVisible();
  await expect(heading(page, GREETING)).toBeVisible();
  await expect(navigation(page)).toHaveText([
    'Início',
    'Atendimento',
    'Contatos',
    'CRM',
    'Chat interno',
    'Tarefas',
    'Agendamentos',
    'Mensagens rápidas',
    'Despedidas',
  ]);

  await ok(company.admin.put(`/users/${agent.id}`, { profile: 'admin' }));
  await navigation(page).getByText('Usuários').click();
  await expect(heading(page, 'Usuários')).toBeVisible();
});

test('an expired access token is refreshed once for all the calls that met it', async ({
  openWindow,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/403/);
  const page = await openWindow({ as: company.admin });
  await page.evaluate(() => localStorage.setItem('token', 'expired'));
  await page.route(/\/(auth\/me|tenants\/date)$/, (route) =>
    route.request().headers().authorization === 'Bearer expired'
      ? refuse(403, 'ERR_TOKEN_EXPIRED')(route)
      : route.continue(),
  );
  const refreshes = [];
  page.on('request', (call) => call.url().endsWith('/refresh_token') && refreshes.push(call));

  await page.goto('/#/filas');
  await expect(page.getByText('Nenhuma fila ainda')).toBeVisible();
  expect(refreshes).toHaveLength(1);

  // A refusal that a new token does not cure is shown, not tried for ever.
  await page.route('**/users', refuse(403, 'ERR_NO_PERMISSION'));
  await navigation(page).getByText('Usuários').click();
  await expect(page.getByText('Você não tem permissão para isso')).toBeVisible();
  expect(refreshes).toHaveLength(2);
});

test('a session that the server ends is explained, and leads to the login', async ({
  openWindow,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const agent = await company.addUser('Bruno Lima');
  const page = await openWindow({ as: agent });
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Pendentes 0' })).toBeVisible();

  await ok(company.admin.put(`/users/${agent.id}`, { inactive: true }));
  await expect(page.getByText('Sua sessão expirou')).toHaveCount(1);
  await expect(heading(page, 'Entrar')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
});

test('a server error is announced, and the screen can try again', async ({
  openWindow,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/500.*users/);
  const page = await openWindow({ as: company.admin });
  await page.route('**/users', refuse(500, 'ERR_INTERNAL'));
  await page.goto('/#/usuarios');
  await expect(page.getByRole('alert').getByText('Algo deu errado no servidor')).toHaveCount(2);
  await expectAccessible(page);

  await page.unroute('**/users');
  await button(page, 'Tentar de novo').click();
  await expect(page.getByRole('row', { name: company.admin.email })).toBeVisible();
});

test('a page whose code cannot be fetched leaves the rest working', async ({
  openWindow,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/QueuesPage|CommandDialogs/);
  const page = await openWindow({ as: company.admin });
  await page.route('**/{QueuesPage,CommandDialogs}-*.js', (route) => route.abort());
  await page.goto('/#/filas');
  await expect(heading(page, 'Não foi possível mostrar esta página')).toBeVisible();
  await navigation(page).getByText('Usuários').click();
  await expect(heading(page, 'Usuários')).toBeVisible();

  await page.keyboard.press('Control+k');
  await expect(page.getByRole('alert').getByText('Recarregar costuma resolver')).toBeVisible();
  await expect(heading(page, 'Usuários')).toBeVisible();
});

test('with an expired plan only the billing page opens, until it is renewed', async ({
  openWindow,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/402/);
  const plan = { name: 'Essencial', maxUsers: 2, maxConnections: 1, value: 149.9 };
  await ok(server.main.admin.post('/admin/plans', plan));
  const company = await server.company('Oficina', { plan: plan.name });
  const agent = await company.addUser('Bruno Lima');
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/financeiro');
  await expect(page.getByRole('region', { name: 'Plano' })).toContainText(/Em dia.*149,90/);
  await expect(page.getByRole('region', { name: 'Uso' })).toContainText(/2 de 2.*0 de 1/);

  // It expires while the page is open, so only a refused call can tell.
  await setDueDate(server, company, '2020-03-01');
  await page.goto('/#/filas');
  await expect(page.getByText('O plano venceu e precisa ser renovado.')).toBeVisible();
  await expect(page.getByText('Venceu em 1 de março de 2020')).toBeVisible();
  await expect(navigation(page)).toHaveText(['Financeiro']);
  await expectAccessible(page);

  const agentPage = await openWindow({ as: agent });
  await agentPage.clock.install();
  await agentPage.goto('/#/atendimento');
  await expect(agentPage.getByText('Avise um administrador')).toBeVisible();

  await setDueDate(server, company, '2999-03-01');
  await agentPage.clock.fastForward('01:00');
  await expect(heading(agentPage, GREETING)).toBeVisible();
  await expect(agentPage.getByText('Acesso não autorizado')).toHaveCount(0);
});

test('the theme follows the user, and the language the device', async ({ openWindow, company }) => {
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/filas');
  const saved = page.waitForResponse('**/configs');
  await chooseInUserMenu(page, 'Escuro');
  await saved;
  await page.getByRole('menuitemradio', { name: 'Español' }).click();
  await expect(heading(page, 'Colas')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Colas')).toBeVisible();

  const elsewhere = await openWindow({ as: company.admin, locale: 'en-GB' });
  await elsewhere.goto('/#/filas');
  await expect(heading(elsewhere, 'Queues')).toBeVisible();
  await expect(elsewhere.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(elsewhere.locator('html')).toHaveAttribute('lang', 'en-GB');

  const abroad = await openWindow({ locale: 'de-DE' });
  await abroad.goto('/');
  await button(abroad, 'Idioma: Português').click();
  await abroad.getByRole('menuitemradio', { name: 'English' }).click();
  await expect(heading(abroad, 'Log in')).toBeVisible();
});
