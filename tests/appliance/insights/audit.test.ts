import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { auditEntries } from '../../../appliance/accounts/audit/audit.ts';
import { changeSetting } from '../../../appliance/upkeep/setting-notes.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { PASSWORD } from '../../support/company.ts';

const app = useAppliance();
let main;

/** Oldest first. */
const logOf = async (user, query = '', name = 'auditoria') =>
  (await ok(user.get(`/reports/${name}?${query}`))).rows
    .map(({ values }) => `${values.author}: ${values.action}`)
    .reverse();

const logIn = (email, password) =>
  outcome(
    app.anonymous.post('/auth/login', { email, password }, { 'x-forwarded-for': '198.51.100.7' }),
  );

test("an admin reads what was done in their company, in sentences, and never a secret or an erased person's name", async () => {
  main = await app.company('Plataforma');
  const company = await app.company();
  const { admin } = company;
  const queue = await company.addQueue('Suporte');
  const bruna = await company.addUser('Bruna Conceição', { profile: 'supervisor' });
  const { bot, ...channel } = await company.addTelegram({ name: 'Bot' });
  const ticket = await company.openTicket(await company.addWebchat({ name: 'Site' }), 'Marta');
  const note = await ok(bruna.post(`/tickets/${ticket.id}/notes`, { body: 'Marta ligou' }));
  await ok(bruna.delete(`/notes/${note.id}`));
  expect((await bruna.get('/contacts/export')).status).toBe(200);
  expect(await outcome(bruna.get('/reports/auditoria'))).toBe('403 ERR_NO_PERMISSION');
  expect(await outcome(bruna.get('/media/reports/auditoria'))).toBe('403 ERR_NO_PERMISSION');

  expect(await logIn(bruna.email, 'SenhaErrada1')).toBe('401 ERR_INVALID_CREDENTIALS');
  const same = { name: 'Bruna Conceição', email: bruna.email, whatsappIds: [] };
  await ok(
    admin.put(`/users/${bruna.id}`, {
      ...same,
      profile: 'user',
      queueIds: [queue.id],
      inactive: true,
    }),
  );
  expect(await logIn(bruna.email, PASSWORD)).toBe('401 ERR_INVALID_CREDENTIALS');
  await app.operator.users.resetPassword(bruna.email, 'NovaSenha123');
  await ok(admin.put(`/queues/${queue.id}`, { name: 'Suporte', firstReplyMinutes: 15 }));
  await ok(admin.put(`/channels/${channel.id}`, { name: 'Bot', token: bot.token }));
  await company.set('hideNumbers');
  await ok(admin.post(`/contacts/${ticket.contactId}/erase`));
  await ok(admin.delete(`/users/${bruna.id}`));

  expect((await logOf(admin)).slice(8)).toEqual([
    `Bruna Conceição: Excluiu uma anotação do atendimento “${ticket.protocol}”`,
    'Bruna Conceição: Exportou a lista de contatos',
    'Bruna Conceição: Não conseguiu entrar: senha errada',
    'Admin: Alterou o usuário “Bruna Conceição” (perfil: Atendente; desativado: sim; filas)',
    'Bruna Conceição: Não conseguiu entrar: usuário desativado',
    expect.stringMatching(/^Operador.*: Alterou o usuário “Bruna Conceição” \(senha\)$/),
    'Admin: Alterou a fila “Suporte” (minutos para a primeira resposta: 15)',
    'Admin: Alterou o canal “Bot” (credenciais)',
    'Admin: Mudou a configuração “Ocultar telefones”: ligada',
    `Admin: Apagou os dados pessoais do contato #${ticket.contactId}`,
    'Admin: Excluiu o usuário “Bruna Conceição”',
  ]);
  expect(await logOf(admin, 'kind=deletions')).toHaveLength(3);
  expect(await logOf(admin, 'source=cli')).toHaveLength(3);
  expect(await logOf(admin, 'searchParam=198.51.100.7')).toEqual(
    await logOf(admin, 'kind=refusals'),
  );
  expect(await logOf(admin, 'searchParam=conceicao&kind=users')).toHaveLength(4);
  expect(await logOf(admin, `userIds=${bruna.id}&kind=exports&language=es`)).toEqual([
    'Bruna Conceição: Exportó la lista de contactos',
  ]);

  const file = (await admin.get('/media/reports/auditoria?language=en')).bytes.toString();
  expect(file).toContain('Failed to log in: wrong password');
  expect(file).toContain('Exported the report “Audit log” as csv');
  const stored = JSON.stringify(await app.db.table(auditEntries, company.id));
  for (const secret of ['marta', 'SenhaErrada1', 'NovaSenha123', 'argon2', bot.token])
    expect((file + stored).toLowerCase()).not.toContain(secret.toLowerCase());
});

test("the platform's log has companies, plans and the server, from the web and the command line alike", async () => {
  const boss = main.admin;
  const before = (await logOf(boss, '', 'auditoria-plataforma')).length;
  const terms = { name: 'Pro', maxUsers: 5, maxConnections: 2, value: 99 };
  const plan = await ok(boss.post('/admin/plans', terms));
  await ok(boss.put(`/admin/plans/${plan.id}`, { ...terms, maxUsers: 8 }));
  const { id, admin } = await app.company('Rede Ipê');
  await ok(boss.put(`/admin/empresa/${id}`, { name: 'Rede Ipê', planId: plan.id }));
  expect((await logOf(admin)).at(-1)).toBe(
    `Suporte: Admin (#${boss.id}): Alterou o plano ou o vencimento da empresa (plano: Pro)`,
  );
  expect(await outcome(admin.get('/reports/auditoria-plataforma'))).toBe('403 ERR_NO_PERMISSION');
  await logIn('Senha.Trocada1@example.com', 'x');
  await app.operator.tenants.delete(id);
  await changeSetting(app.env.BALCAO_HOME, 'BALCAO_BACKUP_PASSPHRASE', 'bem guardada');
  await app.restart();
  await expect.poll(() => readdirSync(join(app.env.BALCAO_HOME, 'setting-notes'))).toEqual([]);

  const log = await logOf(boss, 'language=en', 'auditoria-plataforma');
  expect(log.slice(before).map((line) => line.replace(/^Operator: \S+:/, 'Operator:'))).toEqual([
    'Admin: Created the plan “Pro”',
    'Admin: Changed the plan “Pro” (most users: 8)',
    'Operator: Created the company “Rede Ipê”',
    'Admin: Changed the company “Rede Ipê” (plan: Pro)',
    "Visitor: Tried to log in with an email that is no user's",
    'Operator: Deleted the company “Rede Ipê” and all its data',
    'Operator: Changed the server setting “BALCAO_BACKUP_PASSPHRASE”',
  ]);
  expect(JSON.stringify(await app.db.table(auditEntries, main.id))).not.toMatch(
    /trocada|guardada/i,
  );
  expect((await logOf(boss)).join()).not.toContain('Ipê');
});
