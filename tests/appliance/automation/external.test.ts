import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { FakeWhatsapp, from, person } from '../../doubles/whatsapp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { Client, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { asks, graphOf, otherwise, publish, to } from '../../support/flows.ts';
import { withIntegration } from '../../support/integrations.ts';
import { addCloudWith, addPaired, newPhone, nudge } from '../../support/outreach.ts';
import { png } from '../../support/samples.ts';
import { storedFilesOf } from '../../support/stored-files.ts';

const RATE = 300;
const whatsapp = new FakeWhatsapp();
const app = useAppliance({
  providers: whatsapp.providers,
  env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1', BALCAO_API_RATE: String(RATE) },
});

/** The other system: it hears callbacks, and has one picture. */
const heard = [];
const server = createServer((request, response) => {
  if (request.method === 'POST')
    void json(request).then((body) => response.end(String(heard.push(body))));
  else response.writeHead(request.url === '/fotos/pre%C3%A7o.png' ? 200 : 404).end(png());
});
const plan = { name: 'Sem API', maxUsers: 3, maxConnections: 2, value: 1, integrations: false };
let elsewhere;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  elsewhere = `http://127.0.0.1:${server.address().port}`;
  await ok((await app.company('Plataforma')).admin.post('/admin/plans', plan));
});
afterAll(() => server.close());

async function connect({ admin }, channel, fields = {}) {
  const config = await ok(
    admin.post('/api-config', { name: 'ERP', whatsappId: channel.id, ...fields }),
  );
  const client = new Client(app, { authorization: `Bearer ${config.token}` });
  const base = `/v1/api/external/${config.id}`;
  return {
    ...config,
    base,
    post: (path, body, headers?) => client.post(base + path, body, headers),
    get: (path) => client.get(base + path),
  };
}

test("the manual's curl examples work as written", async () => {
  const company = await app.company();
  const channel = await addCloudWith(company);
  const { number } = channel;
  await number.post(
    app.url,
    number.customer({ name: 'Marta Dias', phone: '5531988880142' }).message('oi'),
  );
  const { baseUrl, token } = await connect(company, channel);
  const cwd = app.env.BALCAO_HOME;
  writeFileSync(join(cwd, 'boleto.pdf'), '%PDF-1.4\n');
  const manual = readFileSync('docs/external-api.md', 'utf8');
  const examples = [...manual.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) =>
    block.split('\n\n'),
  );
  const env = {
    PATH: process.env.PATH,
    API: new URL(new URL(baseUrl).pathname, app.url).href,
    TOKEN: token,
  };

  const replies = [];
  for (const example of [...examples, examples[0]])
    replies.push(
      JSON.parse((await promisify(execFile)('sh', ['-c', example], { cwd, env })).stdout),
    );
  expect(replies.filter(({ error }) => error)).toEqual([]);
  expect(replies.slice(-5)).toMatchObject([
    { name: 'Davi Rocha' },
    { extraInfo: [{ name: 'Plano', value: '500 Mega' }] },
    { status: 'pending' },
    { status: 'connected', number: number.phone },
    replies[0],
  ]);
  await expect
    .poll(() => number.sent)
    .toMatchObject([
      { text: { body: 'Olá, Marta! Sua fatura chegou.' } },
      { document: { filename: 'boleto.pdf', caption: 'Segue o boleto' } },
      { location: { latitude: -19.9245, name: 'Loja, Av. Afonso Pena, 100' } },
      { contacts: [{ phones: [{ phone: '+5531977770001' }] }] },
      { template: { components: [{ parameters: [{ text: 'Marta' }] }] } },
      {
        interactive: {
          action: { buttons: [{ reply: { title: 'Sim' } }, { reply: { title: 'Não' } }] },
        },
      },
    ]);
});

test('a token is kept hashed, opens only its own config, and ends with a renewal, a switch, the plan or the rate', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addWebchat();
  const [api, other] = [await connect(company, channel), await connect(company, channel)];
  const using = (token, { base } = api) =>
    outcome(
      app.anonymous.get(`${base}/statuschannel`, token && { authorization: `Bearer ${token}` }),
    );
  const kept = [
    await app.db.all(sql`select * from api_configs`),
    await ok(admin.get('/api-config')),
    app.logs,
  ];
  expect(JSON.stringify(kept)).not.toContain(api.token);
  expect([
    await using(api.token),
    await using(other.token),
    await using(admin.token),
    await using(),
  ]).toEqual([
    '200',
    '404 ERR_API_CONFIG_NOT_FOUND',
    '401 ERR_API_TOKEN_INVALID',
    '401 ERR_API_TOKEN_INVALID',
  ]);
  expect(
    (await app.anonymous.get('/tickets', { authorization: `Bearer ${api.token}` })).status,
  ).toBe(401);

  const { token } = await ok(admin.post(`/api-config/${api.id}/renew-token`));
  expect([await using(api.token), await using(token)]).toEqual([
    '401 ERR_API_TOKEN_INVALID',
    '200',
  ]);
  await ok(admin.put(`/api-config/${api.id}`, { isActive: false }));
  expect(await using(token)).toBe('403 ERR_API_CONFIG_INACTIVE');

  const change = (set) =>
    app.db.write((tx) => tx.run(sql`update tenants set ${set} where id = ${company.id}`));
  await change(sql`plan_id = (select id from plans where name = ${plan.name})`);
  expect(await using(other.token, other)).toBe('403 ERR_PLAN_FEATURE');
  await change(sql`plan_id = null, due_date = '2020-01-01'`);
  expect(await using(other.token, other)).toBe('402 ERR_PLAN_EXPIRED');
  await change(sql`due_date = null`);
  const burst = await Promise.all(Array.from({ length: RATE }, () => using(other.token, other)));
  expect(new Set(burst)).toEqual(new Set(['200', '429 ERR_RATE_LIMITED']));
});

test('sends once for each key, takes files three ways, and calls back statuses, answers and the channel', async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await addPaired(company, whatsapp);
  const { phone } = channel;
  const api = await connect(company, channel, { url: `${elsewhere}/hook` });
  // WhatsApp knows her without the ninth digit.
  const marta = { ...person('Marta'), jid: '553188880142@s.whatsapp.net' };
  phone.accounts.add(marta.jid);
  const toHer = { number: 5531988880142, externalKey: 'pedido' };
  const keyed = (body) => api.post('', { ...toHer, body }, { 'idempotency-key': 'k1' });

  const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => ok(keyed('Seu pedido saiu'))));
  expect([repeats, first.ticketId]).toEqual([[first, first], null]);
  expect(await outcome(keyed('Outro texto'))).toBe('422 ERR_API_KEY_REUSED');
  await expect.poll(() => phone.sent).toMatchObject([{ jid: marta.jid }]);
  phone.report(phone.sent[0], 4);
  expect([
    await outcome(api.post('', { number: '5531977770009', body: 'oi', externalKey: 'ninguém' })),
    await outcome(api.post('', { number: '123', body: 'oi' })),
    await outcome(api.post('', { body: 'oi' })),
    await outcome(api.post('', toHer)),
    await outcome(api.post('', { ...toHer, mediaUrl: `${elsewhere}/sumiu.png` })),
    await outcome(
      api.post('', {
        ...toHer,
        mediaUrl: `${elsewhere}/fotos/preço.png`,
        mediaMessage: { media: '<html>' },
      }),
    ),
  ]).toEqual([
    '400 ERR_WAPP_INVALID_CONTACT',
    '400 ERR_INVALID_PHONE',
    '400 ERR_INVALID_INPUT',
    '400 ERR_INVALID_INPUT',
    '400 ERR_API_MEDIA',
    '400 ERR_INVALID_INPUT',
  ]);
  expect(storedFilesOf(company)).toEqual([]);

  nudge(app, 2000);
  phone.deliver(
    from(marta, 'Obrigada!', {}, { messageTimestamp: Math.floor(app.clock.now() / 1000) }),
  );
  const ticket = await admin.ticketOf('Marta');
  await expect
    .poll(() => heard.filter(({ ack }) => ack !== 1))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          type: 'hookMessageStatus',
          ack: 3,
          messageId: first.messageId,
          externalKey: 'pedido',
        }),
        expect.objectContaining({ type: 'hookMessageStatus', ack: -1, externalKey: 'ninguém' }),
        expect.objectContaining({
          type: 'hookMessage',
          message: 'Obrigada!',
          ticketId: ticket.id,
          externalKey: 'pedido',
        }),
      ]),
    );

  const large = Buffer.alloc(2 ** 21, 7);
  const inTicket = { ticketId: String(ticket.id), number: '' };
  const rows = ['Manhã', 'Tarde'].map((title) => ({ id: title, title }));
  await ok(api.post('', { ...inTicket, mediaUrl: `${elsewhere}/fotos/preço.png` }));
  await ok(
    api.post('', {
      ...inTicket,
      mediaMessage: { fileName: 'dados.bin', media: large.toString('base64') },
    }),
  );
  await ok(
    api.post('/location', { ...inTicket, contents: { latitude: '-19.9', longitude: '-43.9' } }),
  );
  await ok(
    api.post('/sendcontact', {
      ...inTicket,
      contents: { displayName: 'Loja; Centro', telephone: '31 97777-0001' },
    }),
  );
  await ok(
    api.post('/apioficial', {
      ...inTicket,
      contents: { type: 'list', body: { text: 'Quando?' }, action: { sections: [{ rows }] } },
    }),
  );
  await expect
    .poll(() => phone.sent.slice(3).map(({ message }) => message))
    .toMatchObject([
      { locationMessage: { degreesLatitude: -19.9 } },
      {
        contactMessage: {
          vcard: expect.stringContaining('FN:Loja\\; Centro\nTEL;type=CELL;waid=5531977770001'),
        },
      },
      { extendedTextMessage: { text: 'Quando?\n\n1. Manhã\n2. Tarde' } },
    ]);
  const { messages } = await ok(api.get(`/ticket/${ticket.id}`));
  expect(messages.slice(0, 4).map(({ body, mediaName }) => mediaName ?? body)).toEqual([
    'Seu pedido saiu',
    'Obrigada!',
    'preço.png',
    'dados.bin',
  ]);
  expect(
    (await app.anonymous.get(new URL(messages[3].mediaUrl).pathname)).bytes.equals(large),
  ).toBe(true);
  expect((await ok(admin.get(`/api-config/${api.id}/messages`))).messages).toHaveLength(6);
  // The first message and the number that has no account. Answers are free.
  expect((await ok(admin.get('/sending-budgets'))).budgets[0].spentToday).toBe(2);
  expect(await ok(api.post('/valid-whatsapp-number', toHer))).toEqual({
    exists: true,
    number: '553188880142',
  });

  await ok(admin.post(`/channels/${channel.id}/archive`));
  await expect
    .poll(() => heard)
    .toContainEqual(
      expect.objectContaining({ type: 'hookSessionStatus', name: 'Celular', status: 'archived' }),
    );
});

test("a choice comes back with the caller's id, whether it is tapped, named or numbered", async () => {
  const company = await app.company();
  const channel = await company.addCloud();
  const { number } = channel;
  const api = await connect(company, channel, { url: `${elsewhere}/hook` });
  const events = { url: `${elsewhere}/hook`, events: ['messageReceived'] };
  const lia = number.customer({ name: 'Lia', phone: '5531988880177' });
  await number.post(app.url, lia.message('oi'));
  await ok(company.admin.put(`/channels/${channel.id}/events`, events));
  const ticket = await company.admin.ticketOf('Lia');
  const rows = [
    { id: 'plano-300', title: 'Quero' },
    { id: 'plano-500', title: 'Quero' },
    { id: 9, title: 'Não' },
  ];
  const contents = { type: 'list', body: { text: 'Qual?' }, action: { sections: [{ rows }] } };
  await ok(api.post('/apioficial', { ticketId: ticket.id, contents }));
  const menu = await eventually(() => number.sent[0]);

  for (const answer of [
    lia.tap(menu, 1),
    ...['nao', '1', 'Quero'].map((text) => lia.message(text)),
  ])
    await number.post(app.url, answer);
  await ok(company.admin.reply(ticket, 'Posso ajudar?'));
  await number.post(app.url, lia.message('Não'));
  const idsIn = (isWanted) => () =>
    heard
      .filter(isWanted)
      .sort((a, b) => a.messageId - b.messageId)
      .map(({ buttonId }) => buttonId);
  for (const isWanted of [
    ({ type, ticketId }) => type === 'hookMessage' && ticketId === ticket.id,
    (event) => event.ticket?.id === ticket.id,
  ])
    await expect.poll(idsIn(isWanted)).toEqual(['plano-500', '9', 'plano-300', null, null]);

  await expect.poll(() => number.sent).toHaveLength(2);
  number.fail('messages', { code: 131026 });
  const { messageId } = await ok(api.post('', { ticketId: ticket.id, body: 'Tchau' }));
  await expect
    .poll(() => heard)
    .toContainEqual(expect.objectContaining({ messageId, error: 'ERR_SENDING_WAPP_MSG' }));
});

test("manages contacts and its own channel's tickets", async () => {
  const company = await app.company();
  const { admin } = company;
  const channel = await company.addCloud();
  const api = await connect(company, channel);
  const call = (path, body) => ok(api.post(path, body));
  const made = async (path, body) => (await ok(admin.post(path, body))).id;
  const [tag, crm] = [
    await made('/tags', { name: 'VIP' }),
    await made('/lanes', { name: 'Novos', color: '#2563eb' }),
  ];
  const followup = await made('/follow-ups', {
    name: 'Funil',
    whatsappId: channel.id,
    steps: [{ minutes: 90, body: 'Oi' }],
  });
  const queue = await company.addQueue('Suporte');
  const who = { number: '5531977770003' };

  const extraInfo = [{ name: 'Plano', value: 500 }];
  const { id } = await call('/createcontact', {
    ...who,
    name: 'Iara',
    email: '',
    extraInfo,
    wallets: [admin.id],
  });
  expect(await outcome(api.post('/createcontact', { number: '553177770003', name: 'Iara' }))).toBe(
    '409 ERR_DUPLICATED_CONTACT',
  );
  await call('/updatecontact', {
    ...who,
    name: 'Iara Luz',
    disableBot: 'true',
    extraInfo: [{ name: 'Bairro', value: 'Centro' }],
  });
  await call('/updatetag', { contactId: id, tags: [tag] });
  await call('/updatecrm', { ...who, crm });
  expect(await call('/updatefollowup', { ...who, followup })).toMatchObject({
    name: 'Iara Luz',
    disableBot: true,
    extraInfo: [{ value: '500' }, { value: 'Centro' }],
    kanbanId: crm,
    followupId: followup,
  });
  for (const [group, groupId] of Object.entries({ tag, crm, followup, wallet: admin.id }))
    expect((await ok(api.get(`/contacts/${group}/${groupId}`))).contacts).toMatchObject([{ id }]);
  await call('/updatecrm', { ...who, crm: 0 });
  expect(await call('/updatefollowup', { ...who, followup: '0' })).toMatchObject({
    kanbanId: null,
    followupId: null,
  });

  const { id: ticketId } = await call('/createticket', {
    ...who,
    status: 'open',
    userId: admin.id,
  });
  expect((await api.post('/createticket', who)).body).toMatchObject({
    error: 'ERR_OTHER_OPEN_TICKET',
    details: { ticketId },
  });
  expect(await call('/updatequeue', { ticketId, queueId: queue.id })).toMatchObject({
    status: 'pending',
    queueId: queue.id,
    userId: null,
  });
  expect(await outcome(api.post('/updateticketinfo', { ticketId, status: 'open' }))).toBe(
    '400 ERR_INVALID_INPUT',
  );

  const welcome = [[], asks('Qual é o assunto?'), otherwise(to.queue(queue))];
  const { id: chatbotId } = await publish(admin, graphOf({ welcome }));
  expect(await outcome(api.post('/updatechatbot', { ticketId, chatbotId }))).toBe(
    '409 ERR_API_FLOW_UNSTARTED',
  );
  await call('/updatecontact', { ticketId, disableBot: false });
  expect(await call('/updatechatbot', { ticketId, chatbotId })).toMatchObject({
    isBot: true,
    chatFlowId: chatbotId,
  });
  await call('/updateticketinfo', { ticketId, status: 'closed' });
  const next = await call('/createticket', who);
  expect(await outcome(api.post('/updateticketinfo', { ticketId, status: 'pending' }))).toBe(
    '409 ERR_OTHER_OPEN_TICKET',
  );
  expect((await call('/showticket', who)).id).toBe(next.id);
  expect((await call('/showallticket', who)).tickets).toMatchObject([
    { status: 'pending' },
    { status: 'closed', isBot: false },
  ]);

  const visitor = await company.openTicket(await company.addWebchat());
  expect([
    await outcome(api.get(`/ticket/${visitor.id}`)),
    await outcome(api.post('', { ticketId: visitor.id, body: 'oi' })),
  ]).toEqual(Array(2).fill('404 ERR_NO_TICKET_FOUND'));
});

test('an n8n workflow answers a ticket that its integration holds, and then passes it to people', async () => {
  const { company, channel, people, arrive } = await withIntegration(app, {
    type: 'webhook',
    url: `${elsewhere}/n8n`,
  });
  const api = await connect(company, channel);
  for (const [path, fields] of [
    ['/updatequeue', { queueId: people.id }],
    ['/updateticketinfo', { status: 'pending', queueId: people.id, userId: null }],
  ]) {
    const ticketId = (await arrive()).ticket.id;
    await ok(api.post('', { ticketId, body: 'Um momento' }));
    expect((await ok(api.get(`/ticket/${ticketId}`))).ticket.isBot).toBe(true);
    expect(await ok(api.post(path, { ticketId, ...fields }))).toMatchObject({
      status: 'pending',
      queueId: people.id,
      isBot: false,
    });
  }
});

test('what is already stored waits while its number is stopped, and new requests are refused', async () => {
  const company = await app.company();
  const channel = await addCloudWith(company, {
    name: 'aviso',
    components: [{ type: 'BODY', text: 'Sua fatura chegou' }],
  });
  const { number } = channel;
  const api = await connect(company, channel);
  const contents = { name: 'aviso', language: { code: 'pt_BR' } };
  const send = () => outcome(api.post('/apioficial', { number: newPhone(), contents }));
  await send();
  await expect
    .poll(
      async () =>
        (await ok(company.admin.get(`/api-config/${api.id}/messages`))).messages[0].status,
    )
    .toBe('sent');
  number.fail('messages', { code: 130429, times: 99 });
  const calls = number.calls.length;
  await send();
  await eventually(() => number.calls.length > calls);
  await number.post(app.url, number.customer().status(number.sent[0], 'failed', { code: 131048 }));
  await expect
    .poll(async () => (await ok(company.admin.get('/sending-budgets'))).budgets[0].hold)
    .toBe('restricted');
  const held = sql`select count(*) as count from outbox where channel_id = ${channel.id} and due_at > ${app.clock.now() + MINUTE}`;
  number.recover();
  nudge(app, MINUTE);
  await eventually(() => app.db.count(held));
  expect([await send(), number.sent.length]).toEqual(['409 ERR_SENDING_HALTED', 1]);

  await ok(company.admin.post(`/sending-budgets/${channel.id}/resume`));
  nudge(app, MINUTE);
  await expect.poll(() => number.sent).toHaveLength(2);
});
