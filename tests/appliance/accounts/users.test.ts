import { beforeAll, describe, expect, test } from 'vitest';
import { auditEntries } from '../../../appliance/accounts/audit/audit.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { PASSWORD, Staff } from '../../support/company.ts';

const app = useAppliance();
beforeAll(() => app.company('Plataforma'));

describe('users', () => {
  test('are listed by name, searched without accents, and never show a password', async () => {
    const company = await app.company();
    for (const name of ['Zeca', 'Ângela', 'bruna']) await company.addUser(name);
    const { users } = await ok(company.admin.get('/users/'));
    expect(users.map(({ name }) => name)).toEqual(['Admin', 'Ângela', 'bruna', 'Zeca']);
    expect(JSON.stringify(users)).not.toMatch(/argon2|password/i);
    expect(await ok(company.admin.get('/users?searchParam=ANGE'))).toMatchObject({
      count: 1,
      users: [{ name: 'Ângela' }],
    });
  });

  test('have an email that is unique in the appliance, until they are deleted', async () => {
    const [aurora, ipe] = [await app.company(), await app.company('Rede Ipê')];
    const bruna = await aurora.addUser('Bruna');
    const create = () =>
      ipe.admin.post('/users', {
        name: 'Outra',
        email: bruna.email.toUpperCase(),
        password: PASSWORD,
      });
    expect(await outcome(create())).toBe('409 ERR_USER_EXIST');
    expect(await outcome(ipe.admin.put(`/users/${ipe.admin.id}`, { email: bruna.email }))).toBe(
      '409 ERR_USER_EXIST',
    );
    await ok(aurora.admin.delete(`/users/${bruna.id}`));
    expect(await outcome(bruna.get('/tickets'))).toBe('401 ERR_SESSION_EXPIRED');
    expect(await outcome(create())).toBe('200');
  });

  test('get a change of profile on their very next request', async () => {
    const company = await app.company();
    const bruna = await company.addUser('Bruna', { profile: 'admin' });
    expect(await outcome(bruna.get('/users'))).toBe('200');
    await ok(company.admin.put(`/users/${bruna.id}`, { profile: 'supervisor' }));
    expect(await outcome(bruna.get('/users'))).toBe('403 ERR_NO_PERMISSION');
    expect(await outcome(bruna.get(`/users/${bruna.id}`))).toBe('200');
    expect(await outcome(bruna.get(`/users/${company.admin.id}`))).toBe('404 ERR_NO_USER_FOUND');
  });

  test('lose their other sessions when their password changes', async () => {
    const { admin } = await app.company();
    const elsewhere = await Staff.logIn(app, admin.email);
    await ok(admin.put(`/users/${admin.id}`, { password: 'NovaSenha1' }));
    expect([
      await outcome(admin.get('/tickets')),
      await outcome(elsewhere.get('/tickets')),
    ]).toEqual(['200', '401 ERR_SESSION_EXPIRED']);
  });

  test('save only their own theme and filters', async () => {
    const company = await app.company();
    const bruna = await company.addUser('Bruna');
    await ok(bruna.put(`/users/${bruna.id}/configs`, { isDark: true }));
    await ok(
      bruna.put(`/users/${bruna.id}/configs`, { filtrosAtendimento: { withUnreadMessages: true } }),
    );
    expect((await ok(bruna.get('/auth/me'))).configs).toEqual({
      isDark: true,
      filtrosAtendimento: { withUnreadMessages: true },
    });
    expect(await outcome(bruna.put(`/users/${company.admin.id}/configs`, { isDark: true }))).toBe(
      '404 ERR_NO_USER_FOUND',
    );
  });

  test('always include an admin, even when two step down together', async () => {
    const company = await app.company();
    const admins = [company.admin, await company.addUser('Bruna', { profile: 'admin' })];
    const results = await Promise.all(
      admins.map((admin) => outcome(admin.put(`/users/${admin.id}`, { profile: 'user' }))),
    );
    expect(new Set(results)).toEqual(new Set(['200', '409 ERR_LAST_ADMIN']));
    const last = admins[results.indexOf('409 ERR_LAST_ADMIN')];
    expect(await outcome(last.delete(`/users/${last.id}`))).toBe('409 ERR_LAST_ADMIN');
  });
});

test('each profile reaches only the routes that it may', async () => {
  const company = await app.company();
  const { paths } = await ok(app.anonymous.get('/openapi.json'));
  const agent = ['signed-in', 'contacts.list', 'tickets.counts'];
  const lead = [...agent, 'panel.view'];
  const supervisor = [
    ...lead,
    'wallets.manage',
    'contacts.manage',
    'tickets.bulk',
    'tags.manage',
    'outages.manage',
  ];
  const allowed = {
    user: agent,
    supervisorfila: lead,
    supervisor,
    admin: [
      ...supervisor,
      'tickets.delete',
      'users.manage',
      'queues.manage',
      'channels.manage',
      'settings.manage',
      'contacts.erase',
      'campaigns.manage',
      'bots.manage',
    ],
  };
  const guarded = Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        path,
        method,
        access: operation['x-access'],
      })),
    )
    .filter(({ access }) => access !== 'public');

  for (const [profile, accesses] of Object.entries(allowed)) {
    const user = await company.addUser(profile, { profile });
    for (const { path, method, access } of guarded) {
      const call = (client) =>
        outcome(client.send(method.toUpperCase(), path.replace(/\{\w+\}/g, '999999')));
      expect((await call(user)) === '403 ERR_NO_PERMISSION', `${profile} ${method} ${path}`).toBe(
        !accesses.includes(access),
      );
      expect(await call(app.anonymous)).toBe('401 ERR_SESSION_EXPIRED');
    }
  }
});

test('a queue has a unique name, and can be deleted only while it has no tickets', async () => {
  const company = await app.company();
  const { admin } = company;
  const [support, sales] = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  expect(await outcome(admin.put(`/queues/${sales.id}`, { name: 'Suporte' }))).toBe(
    '409 ERR_QUEUE_NAME_EXISTS',
  );
  const site = await company.addWebchat({ queueId: support.id });
  const bruna = await company.addUser('Bruna', { queues: [support, sales] });
  const ticket = await company.openTicket(site);
  expect(await outcome(admin.delete(`/queues/${support.id}`))).toBe('409 ERR_QUEUE_TICKET_EXISTS');

  await ok(admin.transfer(ticket, sales));
  await ok(admin.delete(`/queues/${support.id}`));
  expect((await company.channel(site)).queueId).toBeNull();
  expect((await ok(bruna.get('/auth/me'))).queues).toMatchObject([{ name: 'Vendas' }]);
  expect((await ok(admin.get(`/tickets/${ticket.id}/logs`))).logs[0].queueName).toBe('Suporte');
  expect((await company.addQueue('Suporte')).id).not.toBe(support.id);
});

test('changes are audited with their author and address, and without secrets', async () => {
  const company = await app.company();
  const bruna = await company.addUser('Bruna');
  await ok(
    company.admin.send(
      'PUT',
      `/users/${bruna.id}`,
      { password: 'NovaSenha1' },
      { 'x-forwarded-for': '198.51.100.4' },
    ),
  );
  await company.set('hideNumbers');
  const { bot } = await company.addTelegram();
  expect(await outcome(company.admin.put('/settings/nonsense', { value: 'enabled' }))).toBe(
    '404 ERR_NO_SETTING_FOUND',
  );

  const entries = await app.db.table(auditEntries, company.id).orderBy('id');
  expect(entries.map(({ source, action }) => `${source} ${action}`)).toEqual([
    'cli tenant.created',
    'cli user.created',
    'web session.started',
    'web user.created',
    'web session.started',
    'web user.changed',
    'web setting.changed',
    'web channel.created',
  ]);
  expect(entries[5]).toMatchObject({
    user_id: company.admin.id,
    subject_id: bruna.id,
    address: '198.51.100.4',
  });
  expect(JSON.stringify(entries)).not.toMatch(new RegExp(`argon2|NovaSenha1|${bot.id}`));
});
