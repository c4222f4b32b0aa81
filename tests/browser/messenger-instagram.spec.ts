import { ok } from '../support/client.ts';
import { addPage } from '../support/page-drivers.ts';
import { png } from '../support/samples.ts';
import { serve } from './support/desk.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { button, card, field, fillIn, finish, startChannel } from './support/screens.ts';

for (const [type, name, idLabel, subscription] of [
  ['messenger', 'Messenger', 'ID da Página', 'message_echoes'],
  ['instagram', 'Instagram', 'ID da conta do Instagram', 'live_comments'],
]) {
  test(`${name} is connected, receives and answers`, async ({ openWindow, server, company }) => {
    const account = server.meta.createPage({ type });
    const page = await openWindow({ as: company.admin });
    await startChannel(page, name);
    await fillIn(page, {
      [idLabel]: account.fields.accountId,
      'Token de acesso': account.fields.accessToken,
      'Chave secreta do app': account.fields.appSecret,
    });
    await page.getByRole('switch', { name: /Human Agent/ }).press('Space');
    const token = await field(page, 'Token de verificação').inputValue();
    await expectAccessible(page);
    await finish(page, 'Conectar');

    await expect(page.getByRole('dialog')).toContainText(subscription);
    await expect(field(page, 'URL de callback')).toHaveValue(`${server.url}/webhooks/meta`);
    await expect(field(page, 'Token de verificação')).toHaveValue(token);
    await expectAccessible(page);
    await finish(page, 'Concluir');
    await expect(card(page, name)).toContainText('Conectado');

    const { channels } = await ok(company.admin.get('/channels'));
    expect(channels).toMatchObject([{ settings: { humanAgent: true } }]);

    const marta = account.customer({ name: 'Marta Dias' });
    await account.post(server.url, marta.storyReply('Ainda tem?', png()));
    const desk = await serve(page, company, 'Marta Dias');
    await expect(desk.message('Ainda tem?')).toContainText('Respondeu ao seu story');
    await desk.send('Temos, sim.');
    await expect.poll(() => account.sent).toMatchObject([{ message: { text: 'Temos, sim.' } }]);
  });
}

test('a comment is answered under the post and in private, with the window closed', async ({
  openWindow,
  server,
  company,
  expectedErrors,
}) => {
  const account = server.meta.createPage({ type: 'messenger' });
  await addPage(company, account);
  const marta = account.customer({ name: 'Marta Dias' });
  await account.post(server.url, marta.comment('Quanto custa?'));
  const page = await openWindow({ as: company.admin });
  const dialog = page.getByRole('dialog');
  const desk = await serve(page, company, 'Marta Dias');
  const comment = desk.message('Comentário público');
  await expect(desk.row('Marta Dias')).toContainText('Quanto custa?');
  await expect(comment.getByRole('link', { name: 'Ver a publicação' })).toBeVisible();
  await expect(desk.conversation).toContainText('ainda não escreveu no privado');
  await expect(desk.composer).toHaveCount(0);

  await button(comment, 'Responder na publicação').click();
  await field(dialog, 'Resposta').fill('Chamamos você no privado!');
  await expectAccessible(page);
  await finish(page, 'Publicar');
  await expect(desk.message('Chamamos você')).toContainText('Resposta pública');
  await expect
    .poll(() => account.replies)
    .toMatchObject([{ message: 'Chamamos você no privado!' }]);

  expectedErrors.push(/40[09].*comentary/);
  await button(comment, 'Responder no privado').click();
  await field(dialog, 'Resposta').fill('a'.repeat(2001));
  await button(dialog, 'Enviar').click();
  await expect(dialog).toContainText('longo demais para este canal');
  await field(dialog, 'Resposta').fill('Sai por R$ 99.');
  await finish(page, 'Enviar');
  await expect(desk.message('Sai por R$ 99.')).toContainText('Resposta no privado');
  await expect
    .poll(() => account.sent)
    .toMatchObject([
      { recipient: { comment_id: expect.any(String) }, message: { text: 'Sai por R$ 99.' } },
    ]);
  await expectAccessible(page);

  await button(comment, 'Responder no privado').click();
  await field(dialog, 'Resposta').fill('E o frete é grátis.');
  await button(dialog, 'Enviar').click();
  await expect(dialog.getByRole('alert')).toContainText('Só é permitida uma');
  await finish(page, 'Cancelar');
  await account.post(server.url, marta.message('Vou querer'));
  await expect(desk.composer).toBeVisible();
});
