import { AI_KEY, mountAi, mountElevenLabs } from '../doubles/ai.ts';
import { ok } from '../support/client.ts';
import { oggNote } from '../support/recordings.ts';
import { deskOf } from './support/desk.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { act, button, field, fillIn, finish, pick } from './support/screens.ts';

test('an admin sets up an AI, which answers, hands over, and then helps the agent', async ({
  openWindow,
  server,
  company,
  expectedErrors,
}) => {
  expectedErrors.push(/424.*integrations\/test/);
  mountAi(server.services, 'openai', (lines, instructions) => {
    if (instructions.includes('You edit')) return 'O técnico irá amanhã.';
    return instructions.includes('summarise')
      ? 'Marta está sem internet.'
      : 'Já reiniciou o roteador?';
  });
  mountAi(server.services, 'groq');
  mountElevenLabs(server.services);
  const [triage] = [await company.addQueue('Triagem'), await company.addQueue('Suporte')];
  const channel = await company.addWebchat({ name: 'Site', queueId: triage.id });
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');

  await page.goto('/#/chatbot');
  await button(page, 'Nova integração').click();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /^OpenAI Modelos/ }).click();
  await fillIn(dialog, {
    Nome: 'Lia',
    'Chave da API': AI_KEY,
    Instruções: 'Você é a Lia, da Fibra Aurora.',
  });
  await pick(page, 'Filas que atende', 'Triagem');
  await field(dialog, 'Nome').click();
  await pick(page, 'Modelo', 'demo-model');
  await field(dialog, 'Responder com').selectOption('mirror');
  await field(dialog, 'Chave do serviço de voz').fill(AI_KEY);
  await pick(page, 'Voz', 'Caio');
  await pick(page, 'Fila das pessoas', 'Suporte');
  await field(dialog, 'Chave da API').fill('errada');
  await button(dialog, 'Testar conexão').click();
  await expect(dialog.getByRole('alert')).toContainText('O serviço recusou as credenciais');
  await field(dialog, 'Chave da API').fill(AI_KEY);
  await button(dialog, 'Testar conexão').click();
  await expect(dialog.getByRole('alert')).toHaveText('Conexão funcionando.');
  await expectAccessible(page);
  await finish(page, 'Salvar');
  await expect(page.getByRole('row', { name: /Lia/ })).toContainText('Triagem');

  await page.goto('/#/sessoes');
  await act(page, 'Site', 'Transcrever áudios');
  await field(dialog, 'Chave da API').fill(AI_KEY);
  await finish(page, 'Salvar');

  const { visitor, id } = await company.openTicket(channel, 'Marta', 'Oi');
  const desk = deskOf(page);
  await page.goto(`/#/atendimento/${id}`);
  await expect(desk.log).toContainText('Já reiniciou o roteador?');
  await ok(visitor.upload('', { name: 'nota.ogg', content: oggNote() }));
  await expect(desk.log).toContainText('Minha internet caiu');
  await expect(desk.log.getByText('Já reiniciou o roteador?')).toHaveCount(2);
  await ok(visitor.say('Quero um atendente'));
  await expect.poll(async () => (await company.admin.ticket({ id })).queue.name).toBe('Suporte');
  await ok(company.admin.accept({ id }));

  const assist = async (what) => {
    await button(page, 'Ajuda da IA').click();
    await page.getByRole('menuitem', { name: what }).click();
  };
  await desk.composer.fill('tecnico vai amanha');
  await assist('Melhorar meu texto');
  await expect(desk.composer).toHaveValue('O técnico irá amanhã.');
  await desk.composer.press('ControlOrMeta+z');
  await expect(desk.composer).toHaveValue('tecnico vai amanha');
  await assist('Resumir a conversa');
  await expect(dialog).toContainText('Marta está sem internet.');
  await expectAccessible(page);
  await button(dialog, 'Usar como anotação').click();
  await expect(page.getByRole('textbox', { name: /nota/i })).toHaveValue(
    'Marta está sem internet.',
  );
});

test("an admin posts a channel's events, makes a failed delivery again, and gives a queue its keyword", async ({
  openWindow,
  server,
  company,
}) => {
  const hook = server.services.mount('webhook-test', () => ({}));
  const channel = await company.addWebchat({ name: 'Site' });
  await company.addQueue('Financeiro');
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');

  await page.goto('/#/filas');
  await act(page, 'Financeiro', 'Editar');
  await dialog.getByText('Quando um atendimento chega').click();
  await dialog.getByRole('combobox', { name: 'Palavras-chave' }).fill('boleto');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await finish(page, 'Salvar');

  await page.goto('/#/sessoes');
  await act(page, 'Site', 'Enviar eventos (webhook)');
  await field(dialog, 'Endereço do webhook').fill(`${hook.url}/abc`);
  await expect(dialog.getByRole('alert')).toContainText('funciona uma só vez');
  for (const event of ['Atendimento transferido', 'Mensagem recebida'])
    await field(dialog, event).uncheck();
  await finish(page, 'Salvar');
  hook.fail(
    ...Array.from({ length: 8 }, () => ({ status: 404, body: { message: 'Not registered' } })),
  );
  expect((await company.openTicket(channel, 'Marta', 'Meu boleto')).queue.name).toBe('Financeiro');

  await act(page, 'Site', 'Enviar eventos (webhook)');
  await button(dialog, 'Ver entregas').click();
  await expect(dialog.getByRole('listitem')).toContainText('HTTP 404: Not registered');
  await dialog.getByText('Chave de assinatura').click();
  await button(dialog, 'Gerar nova chave').click();
  await expect(field(dialog, 'Chave de assinatura')).toHaveValue(/^whsec_/);
  await expectAccessible(page);
  hook.faults.length = 0;
  await button(dialog, 'Reenviar').click();
  await expect(dialog.getByRole('listitem')).toContainText('Entregue');
});
