import { ok } from '../support/client.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { act, button, field, finish, pick, writeToDatabase } from './support/screens.ts';

test('a target is set, counts down, alerts a supervisor, and shows in the reports and the audit log', async ({
  openWindow,
  company,
  server,
}) => {
  const queue = await company.addQueue('Suporte');
  const channel = await company.addWebchat({ queueId: queue.id });
  const page = await openWindow({ as: company.admin });
  await page.goto('/#/filas');
  await act(page, 'Suporte', 'Editar');
  await page.getByText('Prazos de atendimento (SLA)').click();
  await field(page, 'Dar a primeira resposta em até').fill('1');
  await field(page, 'Resolver em até').fill('4');
  await button(page, 'Salvar').click();
  await expect(page.getByText('Use de 2 minutos a 1.000 horas')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Primeira resposta: unidade').selectOption('horas úteis');
  await finish(page, 'Salvar');
  await expect(page.getByRole('row', { name: /Suporte/ })).toContainText(
    /Responder em 1 h.*Resolver em 4 h/,
  );

  const late = await company.openTicket(channel, 'Marta');
  await company.openTicket(channel, 'Paula');
  await page.goto('/#/atendimento?status=pending');
  const row = (name) => page.getByRole('link', { name: new RegExp(`^${name}`) });
  await expect(row('Marta')).toHaveAccessibleName(/Responder em (1 h|59 min)/);
  await button(page, 'Filtros').click();
  await pick(page, 'Prazo (SLA)', 'Perto de vencer ou vencido');
  await page.keyboard.press('Escape');
  await expect(row('Marta')).toBeHidden();

  // Marta has waited 27 minutes, and a new target has her deadline looked at at once.
  const wait = 'update sla_timers set spent = 27 * 60000 where ticket_id = ?';
  await writeToDatabase(server, wait, late.id);
  await ok(company.admin.put(`/queues/${queue.id}`, { firstReplyMinutes: 30 }));
  await expect(row('Marta')).toHaveAccessibleName(/Responder em [1-4] min/);
  await expect(row('Paula')).toBeHidden();
  await expect(button(page, 'Alertas de prazo: 1 não lido')).toBeVisible();
  await expectAccessible(page);

  const phone = await openWindow({ as: company.admin, ...PHONE, colorScheme: 'dark' });
  await phone.goto('/#/filas');
  await button(phone, 'Alertas de prazo: 1 não lido').click();
  await expectAccessible(phone);
  await phone.getByRole('link', { name: /Marta · Suporte.*Primeira resposta: vence em/ }).click();
  await expect(phone.getByTitle(/^Responder em/).last()).toBeVisible();
  await expectAccessible(phone);
  await expect(button(page, 'Alertas de prazo')).toBeVisible();

  await ok(company.admin.accept(late));
  await ok(company.admin.reply(late, 'Bom dia'));
  await expect(phone.getByTitle(/^Resolver em 3 h/).last()).toBeVisible();
  await page.goto('/#/relatorios/sla');
  const attained = page.getByRole('row', { name: /Suporte Primeira resposta 100%/ });
  await attained.getByRole('link').first().click();
  await expect(page.getByRole('row', { name: /Marta Primeira resposta No prazo/ })).toBeVisible();

  await page.goto('/#/auditoria');
  await expect(page.getByRole('row', { name: /Admin Alterou a fila/ }).first()).toContainText(
    '“Suporte” (minutos para a primeira resposta: 30)',
  );
  await expectAccessible(page);
});
