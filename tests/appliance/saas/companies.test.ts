import { beforeAll, expect, test } from 'vitest';
import { featurePaths } from '../../../appliance/contract/features.ts';
import { DAY, dayIn, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { receiveMessage } from '../../../appliance/desk/inbound/incoming.ts';
import { useAppliance } from '../../support/appliance.ts';
import { Client, ok, outcome } from '../../support/client.ts';
import { Company, PASSWORD, Staff, uniqueEmail } from '../../support/company.ts';
import { backdate } from '../../support/due-dates.ts';
import { eventually } from '../../support/eventually.ts';
import { asks, graphOf, otherwise, publish, to } from '../../support/flows.ts';
import { MARCH } from '../../support/import-period.ts';
import { pdf } from '../../support/samples.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const app = useAppliance({
  env: { BALCAO_SUPPORT_EMAILS: 'Suporte@example.com, livre@example.com' },
});
let main, boss, support;
beforeAll(async () => {
  main = await app.company('Plataforma');
  boss = main.admin;
  await ok(boss.post('/users', { name: 'Sara', email: 'suporte@example.com', password: PASSWORD }));
  support = await Staff.logIn(app, 'suporte@example.com');
});

const terms = (name, fields = {}) => ({
  name,
  maxUsers: 5,
  maxConnections: 2,
  value: 99.9,
  ...fields,
});
const addPlan = (name, fields?) => ok(boss.post('/admin/plans', terms(name, fields)));
const founding = (fields = {}) => ({
  name: 'Padaria Sol',
  adminName: 'Rita',
  email: uniqueEmail('rita'),
  password: PASSWORD,
  ...fields,
});
const listed = async (query = '') => (await ok(boss.get(`/admin/tenants?${query}`))).tenants;
const auditOf = async (tenantId) =>
  (
    await app.db.all(
      sql`select action, details from audit_entries where tenant_id = ${tenantId} order by id`,
    )
  ).map(({ action, details }) => ({ action, ...JSON.parse(details) }));

test('no company admin, agent of the main company or stranger reaches anything under /admin', async () => {
  const { admin } = await app.company();
  const agent = await main.addUser('Agente', { profile: 'supervisor' });
  const { paths } = await ok(app.anonymous.get('/openapi.json'));
  const routes = Object.entries(paths).filter(([path]) => path.startsWith('/admin'));
  expect(routes.length).toBeGreaterThan(20);
  for (const [path, methods] of routes)
    for (const method of Object.keys(methods)) {
      const url = path.replace(/\{\w+\}/g, admin.login.tenantId);
      const tried = (who) => outcome(who.send(method.toUpperCase(), url));
      expect(
        [await tried(admin), await tried(agent), await tried(app.anonymous)],
        `${method} ${path}`,
      ).toEqual(['403 ERR_NO_PERMISSION', '403 ERR_NO_PERMISSION', '401 ERR_SESSION_EXPIRED']);
    }
  expect(await outcome(support.get('/admin/tenants'))).toBe('200');

  // A route that is renamed must not slip out of its feature.
  for (const root of Object.values(featurePaths).flat())
    expect(
      Object.keys(paths).some((path) => `${path}/`.startsWith(`${root}/`)),
      root,
    ).toBe(true);
});

test('no other company can claim a support email', async () => {
  const company = await app.company();
  const { id: planId } = await addPlan('Aberto', { isPublic: true });
  await ok(boss.put('/admin/site/signup', { isOpen: true, trialDays: 7 }));
  const [email, password] = [' Livre@Example.com', PASSWORD];
  const signup = { company: 'Nova', whatsapp: '11987654321', name: 'Léo', email, password, planId };
  for (const claim of [
    () => company.admin.post('/users', { name: 'Léo', email, password }),
    () => company.admin.post('/users', { name: 'Léo', email }),
    () => company.admin.put(`/users/${company.admin.id}`, { email }),
    () => app.anonymous.post('/empresa/signup', signup),
    () => boss.post('/admin/tenants', founding({ email })),
  ])
    expect(await outcome(claim())).toBe('409 ERR_USER_EXIST');
  await expect(app.company('Pelo terminal', { email })).rejects.toMatchObject({
    code: 'ERR_USER_EXIST',
  });
  await company.admin.put('/profile', { name: 'Léo', email });
  expect((await ok(company.admin.get('/auth/me'))).email).toBe(company.admin.email);

  // One who had it before the operator listed it gains nothing by it.
  const early = await company.addUser('Antigo');
  const rename = (to) =>
    app.db.write((tx) => tx.run(sql`update users set email = ${to} where id = ${early.id}`));
  await rename('livre@example.com');
  await company.addQueue('Vendas');
  expect(await outcome(early.get('/users'))).toBe('403 ERR_NO_PERMISSION');
  await rename(early.email);
  expect(await outcome(boss.post('/users', { name: 'Léo', email, password }))).toBe('200');
});

test('a company is created, changed, helped, deactivated and erased with its files', async () => {
  const plan = await addPlan('Básico', { storageMb: 10 });
  for (const [fields, refusal] of [
    [{ phone: '123' }, '400 ERR_INVALID_PHONE'],
    [{ document: '111.111.111-11' }, '400 ERR_INVALID_DOCUMENT'],
    [{ planId: 999 }, '404 ERR_NO_PLAN_FOUND'],
    [{ dueDate: '2027-02-30' }, '400 ERR_INVALID_INPUT'],
    [{ dueDate: '2020-01-01' }, '400 ERR_INVALID_INPUT'],
    [{ dueTime: '14:30' }, '400 ERR_INVALID_INPUT'],
  ])
    expect(await outcome(boss.post('/admin/tenants', founding(fields)))).toBe(refusal);
  const made = await ok(
    boss.post(
      '/admin/tenants',
      founding({ planId: plan.id, phone: '(11) 98765-4321', document: '529.982.247-25' }),
    ),
  );
  const { id } = made;
  expect(made).toMatchObject({
    phone: '5511987654321',
    document: '52998224725',
    plan: { name: 'Básico' },
    dueDate: expect.any(String),
    expired: false,
    users: 1,
  });
  const company = new Company(app, await Staff.logIn(app, made.email));
  const change = (body) => ok(boss.put(`/admin/empresa/${id}`, body));
  const addMonth = () => ok(boss.post(`/admin/tenantsMonth/${id}`));

  await change({ dueDate: '2096-01-31', dueTime: '14:30', recurrence: 'annual', phone: null });
  expect(await addMonth()).toMatchObject({
    dueDate: '2096-02-29',
    dueTime: '14:30',
    recurrence: 'annual',
    phone: null,
    document: made.document,
  });
  const overdue = { dueDate: dayIn('UTC', Date.now() - 90 * DAY) };
  expect(await outcome(boss.put(`/admin/empresa/${id}`, overdue))).toBe('400 ERR_INVALID_INPUT');
  await backdate(app, id, overdue.dueDate);
  expect(await change(overdue)).toMatchObject({ expired: true });
  expect(await outcome(company.admin.get('/users'))).toBe('402 ERR_PLAN_EXPIRED');
  expect((await listed('expired=true')).map((one) => one.id)).toEqual([id]);
  expect((await ok(boss.get('/admin/overview'))).companies.expired).toBe(1);
  expect((await addMonth()).dueDate).toBe(made.dueDate);

  const site = await company.addWebchat();
  const { visitor } = await company.openTicket(site);
  const content = pdf();
  await ok(visitor.upload('Segue', { name: 'nota.pdf', content }));
  expect(await ok(boss.get(`/admin/tenants/stats/${id}`))).toMatchObject({
    users: 1,
    connections: 1,
    contacts: 1,
    tickets: 1,
    messages: 2,
  });
  expect(await ok(boss.get(`/admin/tenants/storage/${id}`))).toEqual({
    usedBytes: content.length,
    quotaBytes: 10 * 1024 ** 2,
  });
  expect((await ok(boss.get(`/admin/channels?tenantId=${id}`))).channels).toMatchObject([
    { id: site.id, tenantId: id },
  ]);
  await ok(support.post('/admin/whatsapp/restart/', { whatsappId: site.id }));

  const [rita] = (await ok(boss.get(`/admin/users/${id}`))).users;
  await ok(support.put(`/admin/users/${rita.id}`, { password: 'OutraSenha9' }));
  expect((await company.admin.get('/users')).status).toBe(401);
  const admin = await Staff.logIn(app, made.email, 'OutraSenha9');
  expect(
    (await auditOf(id)).filter((entry) => entry.support === `Sara (#${support.id})`),
  ).toMatchObject([{ action: 'channel.restarted' }, { action: 'user.changed' }]);

  await ok(boss.put(`/admin/status/tenant/${id}`, { status: 'inactive' }));
  expect((await admin.get('/users')).body.error).toBe('ERR_TENANT_SUSPENDED');
  expect((await listed('status=inactive')).map((one) => one.id)).toEqual([id]);
  expect(await outcome(boss.post(`/admin/tenants/${id}/enter`))).toBe(
    '409 ERR_CANNOT_ENTER_COMPANY',
  );
  await ok(boss.put(`/admin/status/tenant/${id}`, { status: 'active' }));
  expect(await outcome(admin.get('/users'))).toBe('200');

  expect(await outcome(boss.delete(`/admin/plans/${plan.id}`))).toBe('409 ERR_PLAN_IN_USE');
  expect(storedFilesOf(company)).toHaveLength(1);
  await ok(boss.delete(`/admin/tenants/${id}`));
  await eventually(async () => (await listed()).every((one) => one.id !== id), 'the erasure');
  await expect.poll(() => storedFilesOf(company), { timeout: 10_000 }).toEqual([]);
  expect(await outcome(boss.get(`/admin/tenants/stats/${id}`))).toBe('404 ERR_NO_TENANT_FOUND');
  await ok(boss.delete(`/admin/plans/${plan.id}`));
});

test('the main company cannot be limited, and the dashboard counts them all', async () => {
  expect(await outcome(boss.delete('/admin/tenants/1'))).toBe('409 ERR_MAIN_TENANT');
  for (const limit of [
    () => boss.put('/admin/empresa/1', { dueDate: '2020-01-01' }),
    () => boss.post('/admin/tenantsMonth/1'),
    () => boss.put('/admin/tenant/1/menu-permissions', { hiddenFeatures: ['crm'] }),
  ])
    expect(await outcome(limit())).toBe('409 ERR_MAIN_TENANT_UNLIMITED');
  const all = await listed();
  const users = all.reduce((sum, one) => sum + one.users, 0);
  expect(await ok(boss.get('/admin/overview'))).toMatchObject({
    users,
    companies: { total: all.length },
  });
  expect(await ok(boss.get('/admin/userstotal'))).toEqual({ total: users });
  const { memory, disk, cpu } = await ok(boss.get('/admin/server'));
  for (const room of [memory, disk]) expect(room.totalBytes).toBeGreaterThan(room.freeBytes);
  expect(cpu.cores).toBeGreaterThan(0);
});

test('a change to a plan holds at once, also for history that is already on its way', async () => {
  const [plan] = [await addPlan('Médio'), await addPlan('Grande')];
  const company = await app.company('Oficina', { plan: 'Médio' });
  const edit = (name, fields?) => boss.put(`/admin/plans/${plan.id}`, terms(name, fields));
  const site = await company.addWebchat();
  const channel = await app.db.first(sql`select * from channels where id = ${site.id}`);
  const arrive = (providerId, imported) =>
    app.db.write((tx) =>
      receiveMessage(tx, channel, {
        type: 'message',
        providerId,
        imported,
        kind: 'text',
        body: 'Oi',
        peer: { kind: 'phone', address: '5511987654321', name: 'Ana', isGroup: false },
      }),
    );
  expect(await arrive('a', true)).toMatchObject({ origin: 'import' });

  expect(await outcome(edit('Grande'))).toBe('409 ERR_PLAN_NAME_ALREADY_EXISTS');
  await ok(edit('Médio', { maxUsers: 1, importMessages: false }));
  expect(await arrive('b', true)).toBeNull();
  expect(await arrive('c', false)).toMatchObject({ origin: 'customer' });
  for (const history of [{ importDays: 7 }, MARCH])
    expect(
      await outcome(
        company.admin.post('/channels', { type: 'whatsapp', name: 'Loja', ...history }),
      ),
    ).toBe('403 ERR_PLAN_FEATURE');
  await expect(company.addUser('Bia')).rejects.toThrow('ERR_PLAN_USER_LIMIT');
});

test("a feature is closed by the company's menu, its edition or the want of a token", async () => {
  const plan = await addPlan('Grátis');
  const [company, unlimited] = [await app.company('Loja', { plan: 'Grátis' }), await app.company()];
  const reach = ({ admin }) =>
    Promise.all(['/tasks', '/panel', '/campaigns'].map((path) => outcome(admin.get(path))));
  const hide = (hiddenFeatures) =>
    ok(boss.put(`/admin/tenant/${company.id}/menu-permissions`, { hiddenFeatures }));
  const enter = (token) => outcome(company.admin.put('/tenants/reseller-token', { token }));
  const NEEDS_TOKEN = '403 ERR_NO_PERMISSION_RESELLER';
  const api = await ok(
    company.admin.post('/api-config', { name: 'ERP', whatsappId: (await company.addWebchat()).id }),
  );
  const external = () =>
    outcome(
      new Client(app, { authorization: `Bearer ${api.token}` }).get(
        `/v1/api/external/${api.id}/statuschannel`,
      ),
    );
  expect([...(await reach(company)), await external()]).toEqual(['200', '200', '200', '200']);

  await hide(['tasks', 'integrations']);
  await ok(boss.put('/admin/editions', { premium: ['panel'], reseller: ['campaigns'] }));
  expect(await reach(company)).toEqual([
    '403 ERR_NO_PERMISSION',
    '403 ERR_NO_PERMISSION_PREMIUM',
    NEEDS_TOKEN,
  ]);
  expect(await external()).toBe('403 ERR_NO_PERMISSION');
  expect(await reach(unlimited)).toEqual(['200', '200', NEEDS_TOKEN]);
  expect(await reach(main)).toEqual(['200', '200', '200']);

  const issued = await ok(boss.post('/admin/reseller-tokens', { name: 'Revenda Sul' }));
  expect([await enter('errado'), await enter(issued.token)]).toEqual([
    '400 ERR_RESELLER_TOKEN_INVALID',
    '200',
  ]);
  await hide([]);
  await ok(boss.put(`/admin/plans/${plan.id}`, terms('Grátis', { isPremium: true })));
  expect(await reach(company)).toEqual(['200', '200', '200']);
  expect((await ok(boss.get('/admin/reseller-tokens'))).tokens).toEqual([
    { id: issued.id, name: 'Revenda Sul', companies: 1, createdAt: expect.any(String) },
  ]);

  await ok(boss.delete(`/admin/reseller-tokens/${issued.id}`));
  expect(await reach(company)).toEqual(['200', '200', NEEDS_TOKEN]);
  expect(await enter(issued.token)).toBe('400 ERR_RESELLER_TOKEN_INVALID');
});

test('closing flows and schedules stops those under way, and scheduled messages wait', async () => {
  const company = await app.company();
  const site = await company.addWebchat();
  const flow = await publish(
    company.admin,
    graphOf({ start: [[], asks('Pois não?'), otherwise(to.step('start'))] }),
  );
  await ok(company.admin.post('/keywords', { keyword: 'menu', chatFlowId: flow.id }));
  const hide = (...hiddenFeatures) =>
    ok(boss.put(`/admin/tenant/${company.id}/menu-permissions`, { hiddenFeatures }));
  const { visitor, ...ticket } = await company.openTicket(site, 'Ana', 'menu');
  const bodies = () => company.admin.bodies(ticket);
  await expect.poll(bodies).toEqual(['menu', 'Pois não?']);
  const sendAt = new Date(app.clock.now() + MINUTE).toISOString();
  const later = { contactId: ticket.contactId, whatsappId: site.id, body: 'Lembrete', sendAt };
  await ok(company.admin.post('/schedule', later));

  await hide('flows', 'schedules');
  expect((await company.openTicket(site, 'Bia', 'menu')).chatFlowId).toBeNull();
  await ok(visitor.say('oi'));
  await expect.poll(() => company.admin.ticket(ticket)).toMatchObject({ isBot: false });
  for (let round = 0; round < 2; round++) await app.skip(MINUTE, 'schedules.due');
  expect(await bodies()).toEqual(['menu', 'Pois não?', 'oi']);
  await hide();
  await app.skip(MINUTE, 'schedules.due');
  await expect.poll(bodies).toEqual(['menu', 'Pois não?', 'oi', 'Lembrete']);
});

test("support's visit is audited, and ends on return, with the visitor's session, or in an hour", async () => {
  const company = await app.company();
  async function enter(staff) {
    const login = await ok(staff.post(`/admin/tenants/${company.id}/enter`));
    return Object.assign(new Staff(app, { authorization: `Bearer ${login.token}` }), {
      login,
      cookie: staff.cookie,
    });
  }
  const status = async (visit) => (await visit.get('/users')).status;

  let visit = await enter(support);
  expect(visit.login).toMatchObject({ tenantId: company.id, visitEndsAt: expect.any(String) });
  await ok(visit.post('/queues', { name: 'Vendas', color: '#2563eb' }));
  await ok(visit.get('/events'));
  expect(await outcome(visit.get('/admin/tenants'))).toBe('403 ERR_NO_PERMISSION');
  expect(await outcome(visit.put('/profile', { name: 'Outro' }))).toBe('403 ERR_NOT_AS_SUPPORT');
  expect((await ok(company.admin.get('/users'))).users).toMatchObject([{ isOnline: false }]);
  expect(await outcome(visit.post('/auth/return'))).toBe('401 ERR_SESSION_EXPIRED');
  expect(await ok(visit.post('/auth/return', undefined, { cookie: visit.cookie }))).toMatchObject({
    userId: support.id,
    visitEndsAt: null,
  });
  expect(await status(visit)).toBe(401);
  expect((await auditOf(company.id)).filter((entry) => entry.support)).toMatchObject([
    { action: 'support.entered', support: `Sara (#${support.id})` },
    { action: 'support.requested', method: 'POST', path: '/queues' },
    { action: 'queue.created' },
  ]);
  expect((await ok(boss.get(`/admin/tenants/stats/${company.id}`))).visits).toMatchObject([
    { name: 'Sara' },
  ]);

  visit = await enter(support);
  await ok(boss.put(`/users/${support.id}`, { inactive: true }));
  expect(await status(visit)).toBe(401);

  visit = await enter(boss);
  app.clock.advance(50 * MINUTE);
  await visit.renew();
  expect((await ok(visit.get('/auth/me'))).tenantId).toBe(company.id);
  app.clock.advance(11 * MINUTE);
  expect(await status(visit)).toBe(401);
  await expect(visit.renew()).rejects.toThrow('ERR_SESSION_EXPIRED');
});
