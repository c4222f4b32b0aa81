import { TOTP } from 'otpauth';
import { ok } from '../support/client.ts';
import { PASSWORD, Staff } from '../support/company.ts';
import { pdf, png } from '../support/samples.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { act, button, field, fillIn, finish, heading, pick } from './support/screens.ts';

const picture = { name: 'mapa.png', mimeType: 'image/png', buffer: png() };

async function choose(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

test('a team is made, and its people talk live from a desktop and a phone', async ({
  openWindow,
  company,
  expectedErrors,
}) => {
  const bruna = await company.addUser('Bruna Reis');
  for (let n = 1; n <= 35; n++)
    await ok(bruna.post(`/chat/users/${company.admin.id}/messages`, { body: `Recado ${n}.` }));
  const page = await openWindow({ as: company.admin });
  const phone = await openWindow({ as: bruna, ...PHONE, colorScheme: 'dark' });
  await phone.goto('/#/chat-interno');

  await page.goto('/#/equipes');
  await button(page, 'Nova equipe').click();
  await field(page, 'Nome').fill('Plantão');
  await pick(page, 'Participantes', 'Bruna Reis');
  await page.getByRole('option', { name: 'Admin' }).click();
  await field(page, 'Nome').click();
  await finish(page, 'Salvar');
  await expect(page.getByRole('row', { name: /Plantão/ })).toContainText('Admin, Bruna Reis');

  await page.goto('/#/chat-interno');
  const [log, direct] = [page.getByRole('log'), page.getByRole('link', { name: /^Bruna Reis/ })];
  await expect(direct).toHaveAccessibleName(/Online.*35 mensagens não lidas/);
  await direct.click();
  await expect(log.getByText('Recado 35.')).toBeInViewport();
  await expect(direct).not.toHaveAccessibleName(/não lida/);
  await log.getByText('Recado 6.').scrollIntoViewIfNeeded();
  await page.getByRole('region', { name: 'Mensagens com Bruna Reis' }).press('Home');
  await expect(log.getByText('Recado 1.')).toBeAttached();

  // The first send is cut off on its way, and tried again.
  await page.getByRole('link', { name: /^Plantão/ }).click();
  expectedErrors.push(/ERR_FAILED.*chat\/teams/);
  await expect(page.getByText('Nenhuma mensagem ainda')).toBeVisible();
  await page.route('**/chat/teams/*/messages', (route) => route.abort(), { times: 1 });
  await field(page, 'Mensagem para Plantão').fill('Caiu a fibra no Centro');
  await page.keyboard.press('Enter');
  await button(page, 'Tentar de novo').click();
  await choose(page, 'Anexar arquivos', [
    picture,
    { name: 'ordem.pdf', mimeType: 'application/pdf', buffer: pdf('ordem') },
  ]);
  await button(page, 'Enviar').click();

  const team = phone.getByRole('link', { name: /^Plantão/ });
  await expect(team).toHaveAccessibleName(/3 mensagens não lidas/);
  await team.click();
  await expect(team).toBeHidden();
  await expect(phone.getByRole('img', { name: 'mapa.png' })).toHaveJSProperty('naturalWidth', 240);
  await expect(phone.getByRole('link', { name: 'Baixar ordem.pdf' })).toBeVisible();
  await field(phone, 'Mensagem para Plantão').fill('Estou indo');
  await button(phone, 'Enviar').click();
  await expect(log).toContainText(/Caiu a fibra.*Bruna Reis.*Estou indo/);
  await expect(log.getByText('Caiu a fibra no Centro')).toHaveCount(1);
  await expectAccessible(page);
  await expectAccessible(phone);
  await phone.getByRole('link', { name: 'Voltar' }).click();
  await expect(team).toBeVisible();
});

test('a user sets up their profile and two-factor login, and logs in with it', async ({
  openWindow,
  server,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/40[01].*(profile\/password|auth\/login)/);
  const bruna = await company.addUser('Bruna');
  const page = await openWindow({ as: bruna });
  await page.goto('/#/perfil');
  await field(page, 'Nome').fill('Bruna Reis');
  await button(page, 'Salvar').click();
  await choose(page, 'Escolher foto', picture);
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 240);
  await button(page, 'Encerrar as outras').click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Este dispositivo/]);

  await button(page, 'Trocar a senha').click();
  await fillIn(page, { 'Senha atual': 'Errada123', 'Nova senha': 'Outra1234' });
  await page.keyboard.press('Enter');
  await expect(page.getByText('Esta não é a sua senha atual')).toBeVisible();
  await field(page, 'Senha atual').fill(PASSWORD);
  await finish(page, 'Salvar');
  await Staff.logIn(server, bruna.email, 'Outra1234');

  await button(page, 'Ativar').click();
  await field(page, 'Senha atual').fill('Outra1234');
  await finish(page, 'Continuar');
  const secret = (await page.getByRole('dialog').locator('code').innerText()).replaceAll(' ', '');
  await expectAccessible(page);
  await field(page, 'Código de verificação').fill(new TOTP({ secret }).generate());
  await finish(page, 'Ativar');
  const [recovery] = (await field(page, 'Códigos de recuperação').inputValue()).split('\n');
  await finish(page, 'Já guardei');
  await expectAccessible(page);

  const other = await openWindow(PHONE);
  await other.goto('/#/perfil');
  await fillIn(other, { 'E-mail': bruna.email, Senha: 'Outra1234' });
  await button(other, 'Entrar').click();
  await expect(field(other, 'Código de verificação')).toBeFocused();
  await other.keyboard.type(recovery);
  await other.keyboard.press('Enter');
  await expect(other.getByText('Códigos de recuperação restantes: 9')).toBeVisible();
});

test("an admin's limits on logging in reach a browser that is already open", async ({
  openWindow,
  server,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const bruna = await company.addUser('Bruna');
  const [page, hers] = [await openWindow({ as: company.admin }), await openWindow({ as: bruna })];
  await hers.goto('/#/tarefas');
  await page.goto('/#/usuarios');
  const row = page.getByRole('row', { name: /Bruna/ });
  await expect(row).toContainText('Online');
  await button(hers, 'Conta de Bruna Atendente').click();
  await hers.getByRole('menuitem', { name: 'Fazer uma pausa' }).click();
  await expect(row).toContainText('Em pausa');

  await act(page, 'Bruna', 'Editar');
  await field(page, 'Limite de atendimentos abertos').fill('5');
  await page.getByRole('switch', { name: 'Um dispositivo por vez' }).check();
  await finish(page, 'Salvar');
  await Staff.logIn(server, bruna.email);
  await expect(hers.getByText('Sua conta foi aberta em outro dispositivo')).toBeVisible();

  await act(page, 'Bruna', 'Horário de acesso');
  await page.getByRole('switch', { name: 'Limitar dias e horários' }).check();
  await expectAccessible(page);
  for (const day of await page.getByRole('checkbox', { name: /feira/ }).all()) await day.uncheck();
  await finish(page, 'Salvar');
  await expect(row).toContainText('Com horário');
  await expect(heading(hers, 'Entrar')).toBeVisible();
  await fillIn(hers, { 'E-mail': bruna.email, Senha: PASSWORD });
  await button(hers, 'Entrar').click();
  await expect(hers.getByText('Seu acesso não é permitido hoje')).toBeVisible();
  expect(await ok(company.admin.get(`/users/${bruna.id}`))).toMatchObject({ maxOpenTickets: 5 });
});

test('a supervisor gives a task, and its owner finishes it', async ({ openWindow, company }) => {
  const bruna = await company.addUser('Bruna');
  const page = await openWindow({ as: company.admin });
  const phone = await openWindow({ as: bruna, ...PHONE });
  for (const window of [phone, page]) await window.goto('/#/tarefas');
  await expect(phone.getByText('Nada a fazer')).toBeVisible();

  await button(page, 'Nova tarefa').click();
  await fillIn(page, {
    Nome: 'Ligar para Marta',
    Descrição: 'Confirmar a visita',
    Prazo: '2020-03-01',
  });
  await page.getByRole('dialog').getByRole('combobox', { name: 'Responsável' }).click();
  await page.getByRole('option', { name: 'Bruna' }).click();
  await finish(page, 'Salvar');
  await expect(phone.getByRole('row', { name: /Marta/ })).toContainText(/01\/03\/2020.*Atrasada/);
  await expectAccessible(phone);
  await expectAccessible(page);

  await phone.getByRole('checkbox', { name: 'Concluir Ligar para Marta' }).click();
  await expect(page.getByText('Nada a fazer')).toBeVisible();
  await page.getByText('Concluídas', { exact: true }).click();
  await act(page, 'Ligar para Marta', 'Excluir');
  await finish(page, 'Excluir');
  await expect(page.getByText('Nenhuma tarefa concluída')).toBeVisible();
});
