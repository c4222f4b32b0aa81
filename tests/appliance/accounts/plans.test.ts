import { beforeAll, expect, test } from 'vitest';
import { oneMonthAfter } from '../../../appliance/accounts/tenants/create.ts';
import { DAY, dayIn } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { Staff, uniqueEmail } from '../../support/company.ts';

const app = useAppliance();
const plan = { name: 'Básico', maxUsers: 3, maxConnections: 2, value: 149.9, groups: false };
let main;
beforeAll(async () => {
  main = await app.company('Plataforma');
  await ok(main.admin.post('/admin/plans', plan));
});

const tally = (outcomes) =>
  outcomes.reduce((counts, result) => ({ ...counts, [result]: (counts[result] ?? 0) + 1 }), {});
const sixTimes = async (call) =>
  tally(await Promise.all([1, 2, 3, 4, 5, 6].map((index) => outcome(call(index)))));

test('a plan has a unique name, and a company without one has no due date', async () => {
  expect(await outcome(main.admin.post('/admin/plans', plan))).toBe(
    '409 ERR_PLAN_NAME_ALREADY_EXISTS',
  );
  expect(await ok(main.admin.get('/admin/plans'))).toMatchObject({ plans: [plan] });
  expect(await ok(main.admin.get('/tenants/date/'))).toEqual({ dueDate: null, expired: false });
  expect(['2026-01-31', '2026-12-25', '2028-01-30'].map(oneMonthAfter)).toEqual([
    '2026-02-28',
    '2027-01-25',
    '2028-02-29',
  ]);
});

test('the user limit holds under a race, and counts only active users', async () => {
  const { admin } = await app.company('Rede Ipê', { plan: plan.name });
  const create = () => admin.post('/users', { name: 'Agente', email: uniqueEmail('agente') });
  expect(await sixTimes(create)).toEqual({ 200: 2, '409 ERR_PLAN_USER_LIMIT': 4 });

  const resting = (await ok(admin.get('/users?searchParam=agente'))).users[0];
  await ok(admin.put(`/users/${resting.id}`, { inactive: true }));
  await ok(create());
  expect(await outcome(admin.put(`/users/${resting.id}`, { inactive: false }))).toBe(
    '409 ERR_PLAN_USER_LIMIT',
  );
});

test('the channel limit holds under a race, and archiving frees a slot', async () => {
  const company = await app.company('Rede Ipê', { plan: plan.name });
  const { admin } = company;
  expect(
    await sixTimes((index) => admin.post('/channels', { type: 'webchat', name: `Site ${index}` })),
  ).toEqual({ 200: 2, '409 ERR_PLAN_CONNECTION_LIMIT': 4 });
  const [first] = (await ok(admin.get('/channels'))).channels;
  await ok(admin.post(`/channels/${first.id}/archive`));
  await company.addWebchat();
  expect(await outcome(admin.post(`/channels/${first.id}/restart`))).toBe(
    '409 ERR_PLAN_CONNECTION_LIMIT',
  );
  expect(await ok(admin.get('/tenants/plan/'))).toMatchObject({
    plan,
    usage: { users: 1, connections: 2 },
  });
});

test("without groups in the plan, a group's messages are kept but open no ticket", async () => {
  const company = await app.company('Rede Ipê', { plan: plan.name });
  const { bot } = await company.addTelegram();
  bot.group({ title: 'Condomínio' }).say('bom dia, vizinhos');
  bot.chatWith({ first_name: 'Davi' }).say('oi');
  await company.admin.ticketOf('Davi');
  expect(await company.admin.tickets()).toHaveLength(1);
  expect(
    await app.db.all(sql`select ticket_id from messages where body = 'bom dia, vizinhos'`),
  ).toEqual([{ ticket_id: null }]);
});

test("a plan expires after its due day in the company's zone, and messages still come in", async () => {
  const company = await app.company('Rede Ipê', { plan: plan.name, timeZone: 'America/Manaus' });
  const visitor = await company.visitor(await company.addWebchat());
  const { dueDate } = await ok(company.admin.get('/tenants/date'));
  const logInAt = (localTime) => {
    app.clock.advance(Date.parse(`${dueDate}T${localTime}-04:00`) - app.clock.now());
    return Staff.logIn(app, company.admin.email);
  };
  expect(await outcome((await logInAt('23:50')).get('/tickets'))).toBe('200');

  const admin = await logInAt('24:00');
  expect(await outcome(admin.get('/tickets'))).toBe('402 ERR_PLAN_EXPIRED');
  expect(await ok(admin.get('/tenants/date'))).toEqual({ dueDate, expired: true });
  await ok(visitor.say('Alguém aí?'));
  expect(await visitor.messages()).toHaveLength(1);
});

test("a due time locks the plan from that minute of the company's zone, and ends its grace too", async () => {
  const company = await app.company('Rede Jatobá', { plan: plan.name, timeZone: 'America/Manaus' });
  const inDays = (days) => dayIn('UTC', app.clock.now() + days * DAY);
  const [dueDate, nextDay] = [inDays(2), inDays(3)];
  const asBoss = async (path, body) => (await Staff.logIn(app, main.admin.email)).put(path, body);
  const change = (body) => asBoss(`/admin/empresa/${company.id}`, body);
  async function standingAt(day, localTime) {
    app.clock.advance(Date.parse(`${day}T${localTime}-04:00`) - app.clock.now());
    const admin = await Staff.logIn(app, company.admin.email);
    return [await outcome(admin.get('/tickets')), await ok(admin.get('/tenants/date'))];
  }
  const due = { dueDate, dueTime: '14:30' };
  const locked = ['402 ERR_PLAN_EXPIRED', { ...due, expired: true }];

  expect(await outcome(change({ dueTime: '24:00' }))).toBe('400 ERR_INVALID_INPUT');
  expect(await ok(change(due))).toMatchObject(due);
  expect(await standingAt(dueDate, '14:20')).toEqual(['200', { ...due, expired: false }]);
  expect(await standingAt(dueDate, '14:30')).toEqual(locked);

  await ok(asBoss('/admin/payments/grace', { graceDays: 1 }));
  const inGrace = ['200', { ...due, expired: false, graceUntil: nextDay }];
  expect(await standingAt(dueDate, '15:00')).toEqual(inGrace);
  expect(await standingAt(nextDay, '14:20')).toEqual(inGrace);
  expect(await standingAt(nextDay, '14:30')).toEqual(locked);
  expect(await ok(change({ dueTime: null }))).toMatchObject({ dueDate, expired: false });
  await ok(asBoss('/admin/payments/grace', { graceDays: 0 }));

  await ok(change(due));
  expect(await ok(change({ dueDate: null }))).toMatchObject({ dueDate: null, dueTime: null });
  expect(await outcome(change({ dueTime: '14:30' }))).toBe('400 ERR_INVALID_INPUT');
});
