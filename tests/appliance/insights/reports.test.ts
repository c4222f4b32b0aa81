import { beforeAll, expect, test } from 'vitest';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { csvOf, reportOf, sum, workbookOf } from '../../support/reports.ts';
import { unzip } from '../../support/spreadsheets.ts';

const app = useAppliance();
const EVER = 'startDate=2000-01-01&endDate=2100-01-01';
const OF_THE_DESK =
  `relatorio-tickets estatisticas-atendimentos-usuarios avaliacoes protocolos anotacoes lista-contatos
  contatos-por-etiquetas contatos-por-crm contatos-por-tunel contatos-por-carteira contatos-por-estado agendamentosold
  relatoriofollowup`.split(/\s+/);

let main;
beforeAll(async () => {
  main = await app.company();
  await app.operator.fillWithDemo({ contacts: 450, tickets: 500, messages: 1500 }, () => {});
});

const formOf = (user, name) => ok(user.get(`/reports/${name}/filters`));
const namesFor = async (user) => (await ok(user.get('/reports'))).reports.map(({ name }) => name);
const everyOption = ({ name, options }) => options.map(({ value }) => `${name}=${value}`).join('&');
const needed = ({ filters }) => filters.filter(({ takes }) => takes === 'some');

test("the demo fills every report, whose pages and files have the same rows, and none of another company's", async () => {
  const { admin } = main;
  const stranger = (await app.company('Rede Ipê')).admin;
  for (const name of OF_THE_DESK) {
    const form = await formOf(admin, name);
    const query = [EVER, ...needed(form).map(everyOption)].join('&');
    const { rows, count, columns } = await reportOf(admin, name, query);
    expect(count, name).toBeGreaterThan(5);
    expect(rows.length, name).toBe(count);
    const second = await ok(admin.get(`/reports/${name}?${query}&pageSize=3&pageNumber=2`));
    expect(
      second.rows.map(({ values }) => values),
      name,
    ).toEqual(rows.slice(3, 6));

    for (const read of [csvOf, workbookOf]) {
      const lines = await read(admin, name, query);
      for (const { key, title } of columns.filter(({ type }) => type === 'text'))
        expect(
          lines.map((line) => line[title]),
          `${name} ${key}`,
        ).toEqual(rows.map((row) => row[key] ?? ''));
    }
    expect((await reportOf(stranger, name, query)).count, name).toBe(0);
    for (const { name: list } of needed(form))
      expect((await admin.get(`/reports/${name}`)).body.details.fields, name).toMatchObject([
        { path: list },
      ]);
  }
});

test('each filter gives what a plain look gives, and each chart adds up', async () => {
  const { admin } = main;
  /** `shown` tells whether a row has the option with this label. */
  async function expectFilter(name, list, shown, base = EVER) {
    const form = await formOf(admin, name);
    const all = await reportOf(admin, name, [base, ...needed(form).map(everyOption)].join('&'));
    const { options } = form.filters.find((filter) => filter.name === list);
    const fits = ({ label }) => all.rows.filter((row) => shown(row, label));
    const option = options.find((each) => fits(each).length > 0);
    expect(fits(option).length, `${name} ${list}`).toBeLessThan(all.count);
    const { rows, chart } = await reportOf(admin, name, `${base}&${list}=${option.value}`);
    expect(rows, `${name} ${list}`).toEqual(fits(option));
    if (chart)
      expect(sum(chart.points.flatMap(({ values }) => values)), `${name} ${list}`).toBe(
        rows.length,
      );
  }
  const is = (key) => (row, label) => String(row[key]) === label;
  const isTagged = ({ tags }, label) => tags.includes(label);
  const cases = {
    'relatorio-tickets': {
      userIds: is('user'),
      queueIds: is('queue'),
      whatsappIds: is('channel'),
      status: is('status'),
      tagIds: isTagged,
      score: is('rating'),
    },
    avaliacoes: { userIds: is('user'), score: is('rating') },
    protocolos: { userIds: is('user'), whatsappIds: is('channel') },
    anotacoes: { userIds: is('user') },
    'lista-contatos': { tagIds: isTagged, userIds: is('wallet'), states: is('state') },
    'contatos-por-etiquetas': { tagIds: isTagged },
    'contatos-por-crm': { laneIds: is('lane') },
    'contatos-por-tunel': { followUpIds: is('tunnel') },
    'contatos-por-carteira': { userIds: is('wallet') },
    'contatos-por-estado': { states: is('state') },
    agendamentosold: { status: is('status'), userIds: is('user'), whatsappIds: is('channel') },
    relatoriofollowup: { status: is('status'), followUpIds: is('tunnel') },
  };
  for (const [name, lists] of Object.entries(cases))
    for (const [list, shown] of Object.entries(lists)) await expectFilter(name, list, shown);

  const [{ protocol, contact }] = (await reportOf(admin, 'protocolos')).rows;
  expect((await reportOf(admin, 'protocolos', `searchParam=${protocol}`)).rows).toMatchObject([
    { protocol },
  ]);
  expect((await reportOf(admin, 'protocolos', `searchParam=${contact}`)).rows[0]).toMatchObject({
    contact,
  });
  for (const query of [
    'kind=sold',
    'kind=created&kind=rated',
    'startDate=2026-02-30',
    'startDate=0026-01-01',
    'pageSize=5000',
  ])
    expect(await outcome(admin.get(`/reports/relatorio-tickets?${query}`)), query).toBe(
      '400 ERR_INVALID_INPUT',
    );
  expect(await outcome(admin.get('/reports/lucros'))).toBe('404 ERR_NOT_FOUND');
});

test('a report shows only what its viewer may see, and its files hold no formula', async () => {
  const company = await app.company('Padaria Sol');
  const { admin } = company;
  const [sales, support] = [await company.addQueue('Vendas'), await company.addQueue('Suporte')];
  const lead = await company.addUser('Lia', { profile: 'supervisorfila', queues: [sales] });
  const agent = await company.addUser('Rui', { queues: [sales] });
  const formula = '=HYPERLINK("http://example.com";"<b>&_x0041_")';
  const seen = await company.openTicket(
    await company.addWebchat({ queueId: sales.id }),
    '31 98888-0143',
  );
  await ok(admin.put(`/contacts/${seen.contactId}`, { number: '5531988880143' }));
  const hidden = await company.openTicket(
    await company.addWebchat({ queueId: support.id }),
    'Sigiloso',
  );
  await ok(admin.post(`/tickets/${seen.id}/notes`, { body: formula }));
  await ok(admin.post(`/tickets/${hidden.id}/notes`, { body: 'Sigiloso\u0001' }));
  await company.set('hideNumbers');

  expect(await csvOf(admin, 'relatorio-tickets')).toMatchObject([
    { Contato: 'Sigiloso' },
    { Número: '55 31 98888-0143' },
  ]);
  for (const name of ['relatorio-tickets', 'protocolos', 'anotacoes']) {
    const views = [
      (await reportOf(lead, name)).rows,
      await csvOf(lead, name),
      await workbookOf(lead, name),
    ];
    expect(
      views.map(({ length }) => length),
      name,
    ).toEqual([1, 1, 1]);
    expect(JSON.stringify(views), name).not.toMatch(/Sigiloso|8888/);
  }
  expect((await reportOf(lead, 'protocolos', 'searchParam=988880143')).count).toBe(0);

  expect((await csvOf(lead, 'anotacoes'))[0].Anotação).toBe(`'${formula}`);
  expect((await workbookOf(admin, 'anotacoes', 'language=en')).map(({ Note }) => Note)).toEqual([
    'Sigiloso',
    formula,
  ]);
  const parts = await unzip((await admin.get('/media/reports/anotacoes?format=xlsx')).bytes);
  expect(String(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f');
  expect(
    await app.db.count(
      sql`select count(*) as count from audit_entries where action = 'report.exported' and user_id = ${lead.id}`,
    ),
  ).toBe(7);

  await company.set('disableSpying');
  expect((await reportOf(lead, 'anotacoes')).count).toBe(0);
  expect((await namesFor(agent)).filter((name) => OF_THE_DESK.includes(name))).toEqual([
    'relatorio-tickets',
  ]);
  for (const call of [
    lead.get('/reports/lista-contatos'),
    agent.get('/reports/protocolos'),
    agent.get('/media/reports/relatorio-tickets'),
  ])
    expect(await outcome(call)).toBe('403 ERR_NO_PERMISSION');
  await company.set('hideTicketCounts');
  expect(await outcome(agent.get('/dashboard'))).toBe('403 ERR_NO_PERMISSION');
  await ok(
    main.admin.put(`/admin/tenant/${company.id}/menu-permissions`, { hiddenFeatures: ['crm'] }),
  );
  expect(await namesFor(admin)).not.toContain('contatos-por-crm');
});
