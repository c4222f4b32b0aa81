import { randomUUID } from 'node:crypto';
import { DateTime } from 'luxon';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, dayIn, HOUR, MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { gatewayNames, mountGateway } from '../../doubles/payments.ts';
import { Reply } from '../../doubles/service.ts';
import { ok, outcome } from '../../support/client.ts';
import { backdate } from '../../support/due-dates.ts';
import { eventually } from '../../support/eventually.ts';
import { useServices } from '../../support/integrations.ts';
import { addCloudWith, nudge } from '../../support/outreach.ts';

const app = useServices();
const CPF = '529.982.247-25';
let main, boss;
beforeAll(async () => {
  main = await app.company('Plataforma');
  boss = main.admin;
});

const inDays = (days) => dayIn('America/Sao_Paulo', app.clock.now() + days * DAY);
const monthsAfter = (day, months) => DateTime.fromISO(day).plus({ months }).toISODate();

/** A company on a plan of its own, of R$ 149,90 a month, due in `days`. */
async function subscriber(days, changes = {}) {
  const terms = {
    name: `Plano ${randomUUID().slice(0, 6)}`,
    maxUsers: 3,
    maxConnections: 2,
    value: 149.9,
  };
  const plan = await ok(boss.post('/admin/plans', terms));
  const { admin, id } = await app.company('Padaria Sol', { plan: plan.name });
  const dueDate = inDays(days);
  const change = (fields) => ok(boss.put(`/admin/empresa/${id}`, fields));
  if (days < 0) await backdate(app, id, dueDate);
  await change({ dueDate, ...changes });
  const invoices = async () => (await ok(boss.get(`/admin/invoices/list/${id}`))).invoices;
  const [invoice] = await invoices();
  const ask = (body = { document: CPF }) => admin.post(`/invoices/${invoice.id}/pix`, body);
  return {
    id,
    admin,
    invoice,
    invoices,
    dueDate,
    change,
    ask,
    term: () => ok(admin.get('/tenants/date')),
    reprice: (value) => ok(boss.put(`/admin/plans/${plan.id}`, { ...terms, value })),
    latest: async () => (await invoices()).find((each) => each.id === invoice.id),
  };
}

/** Waits until every charge that is due has been looked up. */
const looked = () =>
  eventually(
    async () =>
      (await app.db.count(
        sql`select count(*) as count from charges where due_at <= ${app.clock.now()}`,
      )) === 0,
  );

describe.each(gatewayNames)('%s', (type) => {
  let gateway, url;
  beforeAll(async () => {
    gateway = mountGateway(app.services, type, app.clock);
    const wrong = { ...gateway.account, apiKey: 'errada', clientSecret: 'errada' };
    expect(await outcome(boss.put('/admin/payments/gateway', wrong))).toMatch(
      'ERR_SERVICE_CREDENTIALS',
    );
    await ok(boss.put('/admin/payments/gateway', gateway.account));
    const { gateways } = await ok(boss.get('/admin/payments'));
    url = app.url + new URL(gateways.find((each) => each.type === type).webhookUrl).pathname;
  });

  async function charged(company) {
    const { code } = await ok(company.ask());
    return gateway.charges.find((charge) => charge.code === code);
  }
  async function report(charge, changes, options?) {
    expect(await gateway.notify(url, Object.assign(charge, changes), options)).toBe(200);
    await looked();
  }

  test('settles once at the price of the charge, whatever webhooks say, and flags a refund', async () => {
    const company = await subscriber(5);
    if (type !== 'efi') expect(await outcome(company.ask({}))).toBe('400 ERR_DOCUMENT_NEEDED');
    const charge = await charged(company);
    expect((await ok(company.ask({}))).code).toBe(charge.code);
    expect([charge.cents, await charged(company)]).toEqual([14_990, charge]);
    await company.reprice(179.9);

    await report(charge, {});
    expect(await company.latest()).toMatchObject({ status: 'open', value: 179.9 });
    expect(await gateway.notify(`${url}x`, charge)).toBe(401);
    if (type !== 'efi') expect(await gateway.notify(url, charge, { secret: 'outro' })).toBe(401);

    await Promise.all([report(charge, { state: 'paid' }), report(charge, {})]);
    await report(charge, {}, { event: 'PAYMENT_CONFIRMED' });
    expect(await company.invoices()).toMatchObject([
      { status: 'paid', value: 149.9, paidBy: type, warning: null },
    ]);
    expect((await company.term()).dueDate).toBe(monthsAfter(company.dueDate, 1));
    expect(await outcome(company.ask())).toBe('409 ERR_INVOICE_PAID');

    await report(charge, { state: 'refunded' });
    expect(await company.latest()).toMatchObject({ status: 'paid', warning: 'refunded' });
    const shown = JSON.stringify([await ok(boss.get('/admin/payments')), app.logs]);
    expect(shown).not.toMatch(/chave-do-gateway|segredo-do-webhook/);
  });

  test('finds a payment whose webhook came too early or never, and unlocks from today', async () => {
    const company = await subscriber(-10);
    expect(await outcome(company.admin.get('/tickets'))).toMatch('402');
    gateway.onCreated = (charge) => gateway.notify(url, Object.assign(charge, { state: 'paid' }));
    await charged(company);
    gateway.onCreated = undefined;
    app.clock.advance(11 * SECOND);
    await eventually(async () => !(await company.term()).expired);
    expect((await company.term()).dueDate).toBe(monthsAfter(inDays(0), 1));
    expect(await outcome(company.admin.get('/tickets'))).toBe('200');
  });

  test('makes one charge when an answer is lost, and takes an older code but no other amount', async () => {
    const company = await subscriber(5);
    const before = gateway.charges.length;
    gateway.onCreated = () => Promise.reject(new Reply(504));
    expect(await outcome(company.ask())).toBe('424 ERR_SERVICE_BUSY');
    gateway.onCreated = undefined;
    expect((await ok(boss.get('/admin/payments'))).fault.detail).toMatch('504');
    const older = await charged(company);
    expect(gateway.charges).toHaveLength(before + 1);
    expect((await ok(boss.get('/admin/payments'))).fault).toBeNull();

    await company.reprice(179.9);
    const short = await charged(company);
    await report(short, { state: 'paid', cents: 100 });
    expect(await company.latest()).toMatchObject({ status: 'open', warning: 'other-amount' });
    const newer = await charged(company);
    await report(older, { state: 'paid' });
    expect(await company.latest()).toMatchObject({ status: 'paid', value: 149.9 });
    await report(newer, { state: 'paid' });
    expect(await company.latest()).toMatchObject({ warning: 'paid-twice' });
    expect((await company.term()).dueDate).toBe(monthsAfter(company.dueDate, 1));
  });
});

test('a plain key needs no account, and the admin confirms once', async () => {
  await ok(boss.delete('/admin/payments/gateway'));
  const company = await subscriber(-1, { recurrence: 'quarterly' });
  expect(company.invoice).toMatchObject({ status: 'overdue', months: 3, value: 449.7 });
  expect(await outcome(company.ask())).toBe('409 ERR_NO_GATEWAY');
  const key = { type: 'pix', pixKey: CPF, receiver: 'Zap Norte', city: 'Belém' };
  const efi = { type: 'efi', pixKey: CPF, clientId: 'a', certificate: btoa('not one') };
  expect([
    await outcome(boss.put('/admin/payments/gateway', { ...key, pixKey: '123' })),
    await outcome(boss.put('/admin/payments/gateway', efi)),
  ]).toEqual(['400 ERR_INVALID_PIX_KEY', '400 ERR_INVALID_CERTIFICATE']);
  await ok(boss.put('/admin/payments/gateway', key));
  expect(await ok(company.ask({}))).toMatchObject({
    isAutomatic: false,
    code: expect.stringMatching(/011152998224725.*5406449\.70/),
  });

  await ok(boss.put('/admin/payments/grace', { graceDays: 3 }));
  expect(await company.term()).toMatchObject({ expired: false, graceUntil: inDays(2) });
  const confirm = () => ok(boss.put(`/admin/invoices/${company.invoice.id}`, { status: 'paid' }));
  await Promise.all([confirm(), confirm(), confirm()]);
  expect(await company.term()).toEqual({
    expired: false,
    dueDate: monthsAfter(company.dueDate, 3),
  });
  await ok(boss.put('/admin/payments/grace', { graceDays: 0 }));
});

test('an invoice follows the contract, and a deleted one stays away', async () => {
  const company = await subscriber(21);
  expect(company.invoice).toBeUndefined();
  await company.change({ dueDate: inDays(20) });
  const [{ id }] = await company.invoices();
  await company.change({ recurrence: 'annual' });
  expect((await ok(company.admin.get('/invoices'))).invoices).toMatchObject([
    { id, months: 12, value: 1798.8 },
  ]);
  await ok(boss.delete(`/admin/invoices/${id}`));
  expect(await company.invoices()).toEqual([]);
  expect(await ok(boss.post('/admin/invoices', { tenantId: company.id }))).toMatchObject({
    status: 'open',
  });

  const listed = async (status) =>
    (await ok(boss.get(`/admin/invoices?status=${status}`))).invoices.map(
      (each) => each.company.id,
    );
  expect(await listed('open')).toContain(company.id);
  for (const status of ['overdue', 'paid', 'warning'])
    expect(await listed(status)).not.toContain(company.id);
  await company.reprice(0);
  expect(await company.invoices()).toEqual([]);
  expect(await outcome(boss.post('/admin/invoices', { tenantId: company.id }))).toBe(
    '409 ERR_NOTHING_TO_INVOICE',
  );
});

test('reminds 7, 3 and 1 days before and on the day, once each, until the invoice is paid', async () => {
  app.travelTo(`${inDays(1)}T13:00:00Z`);
  await boss.renew();
  const channel = await addCloudWith(main);
  const chat = await main.addWebchat();
  const choose = (body) => outcome(boss.put('/admin/payments/reminders', body));
  const template = { templateId: channel.templateId, values: [{ text: '{{company}} {{value}}' }] };
  expect([
    await choose({ whatsappId: chat.id }),
    await choose({ whatsappId: channel.id }),
    await choose({ whatsappId: channel.id, template }),
  ]).toEqual(['400 ERR_REMINDER_CHANNEL', '400 ERR_REMINDER_TEMPLATE', '200']);
  const late = await subscriber(8, { phone: '5531977770001' });
  const prompt = await subscriber(8, { phone: '5531977770002' });
  const queued = () =>
    app.db.count(sql`select count(*) as count from messages where tenant_id = ${main.id}`);

  const totals = [];
  for (let left = 7; left >= -1; left--) {
    await app.skip(DAY - HOUR, 'invoices.due');
    await app.skip(HOUR, 'invoices.due');
    await boss.renew();
    if (left === 2) await ok(boss.put(`/admin/invoices/${prompt.invoice.id}`, { status: 'paid' }));
    totals.push(await queued());
  }
  expect(totals).toEqual([2, 2, 2, 2, 4, 4, 5, 6, 6]);
  nudge(app, MINUTE);
  await eventually(() => channel.number.sent.length === 6);
  expect(JSON.stringify(channel.number.sent[0])).toMatch(/Padaria Sol R\$\s149,90/);
  await eventually(async () => (await late.latest()).reminder === 'sent');
});
