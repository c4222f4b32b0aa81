import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../../appliance/automation/flows/request.ts';
import { MINUTE } from '../../../appliance/platform/clock.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import {
  asks,
  does,
  graphOf,
  option,
  otherwise,
  publish,
  republish,
  requests,
  says,
  to,
  when,
} from '../../support/flows.ts';
import { addPage } from '../../support/page-drivers.ts';
import { png } from '../../support/samples.ts';
import { watch } from '../../support/socket.ts';

const options = { env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } };
const app = useAppliance(options);

async function scene() {
  const company = await app.company();
  const { admin } = company;
  const [queue, channel] = [await company.addQueue('Suporte'), await company.addWebchat()];
  const said = async (ticket) =>
    (await admin.messages(ticket)).filter(({ fromMe }) => fromMe).map(({ body }) => body);
  return {
    company,
    admin,
    queue,
    channel,
    said,
    serve: (graph, fields?) => publish(admin, graph, { whatsappIds: [channel.id], ...fields }),
    heard: (ticket, ...bodies) => expect.poll(() => said(ticket)).toEqual(bodies),
    released: (ticket) =>
      eventually(async () => {
        const now = await admin.ticket(ticket);
        return !now.isBot && now;
      }),
  };
}

const waiting = (question, route = to.close) =>
  graphOf({ ask: [[], asks(question), otherwise(route)] });

/** A shop's system on loopback. */
async function shop(answer) {
  const calls = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      calls.push({ url: request.url, headers: request.headers, body });
      answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { calls, url: `http://127.0.0.1:${server.address().port}` };
}

test('a conversation outlives a restart and a newer version, and files its contact on the way', async () => {
  const { company, admin, queue, channel, serve, heard, said, released } = await scene();
  const made = async (path, body) => ({
    recordId: (await ok(admin.post(path, { name: 'Novo', ...body }))).id,
  });
  const filings = [
    does('tag', await made('/tags')),
    does('lane', await made('/lanes')),
    does(
      'followUp',
      await made('/follow-ups', {
        whatsappId: channel.id,
        steps: [{ minutes: 600, body: 'E aí?' }],
      }),
    ),
  ];
  const flow = await serve(waiting('?'));
  const file = await ok(
    admin.post(`/chat-flow/${flow.id}/files`, form({}, { name: 'planos.png', content: png() })),
  );
  const graph = graphOf({
    welcome: [
      [says('Olá, {{firstName}}')],
      asks('Qual plano?', 'plano'),
      option('Básico', to.close),
      option('Giga', to.step('plans')),
    ],
    plans: [
      [
        does('media', { fileId: file.id, text: 'Plano {{plano}}' }),
        does('delay', { seconds: 120 }),
        ...filings,
        says('Já vai'),
      ],
      null,
      otherwise(to.queue(queue)),
    ],
  });
  await republish(admin, flow, graph);
  const copy = await ok(admin.post(`/chat-flow/${flow.id}/copies`, { name: 'Cópia' }));
  const marta = await company.openTicket(channel, 'Marta');
  await heard(marta, 'Olá, Marta', 'Qual plano?');
  expect(await admin.ticket(marta)).toMatchObject({
    status: 'pending',
    isBot: true,
    chatFlowId: flow.id,
  });
  expect(await ok(admin.get('/user/counttickets'))).toMatchObject({
    queueless: 0,
    tabs: { chatbot: 1 },
  });
  await expect
    .poll(async () => (await marta.visitor.messages()).at(-1).buttons)
    .toEqual(['Básico', 'Giga']);

  expect(await republish(admin, flow, waiting('Novo menu'))).toMatchObject({
    version: 3,
    hasChanges: false,
  });
  expect(await outcome(admin.delete(`/chat-flow/${flow.id}`))).toBe(
    '409 ERR_AUTO_REPLY_RELATIONED_TICKET',
  );
  await ok(marta.visitor.say('2'));
  await heard(marta, 'Olá, Marta', 'Qual plano?', 'Plano Giga');
  await app.restart(options);
  await ok(marta.visitor.say('e então?'));
  const bruno = await company.openTicket(channel);
  await heard(bruno, 'Novo menu');
  expect(await said(marta)).toHaveLength(3);

  app.clock.advance(2 * MINUTE);
  expect(await released(marta)).toMatchObject({
    queueId: queue.id,
    contact: { tags: [{ name: 'Novo' }] },
  });
  expect(await admin.log(marta)).toEqual(['created', 'bot-started', 'bot-set-queue']);
  const filed = (table) =>
    app.db.table({ name: table, tenant: 'tenant_id' }, company.id).pluck('contact_id');
  expect([await filed('cards'), await filed('follow_up_contacts')]).toEqual([
    [marta.contactId],
    [marta.contactId],
  ]);

  // The message and the copy each keep a file of their own.
  await ok(bruno.visitor.say('tchau'));
  expect(await released(bruno)).toMatchObject({ status: 'closed' });
  await ok(admin.delete(`/chat-flow/${flow.id}`));
  await ok(admin.put(`/chat-flow/${copy.id}`, { whatsappIds: [channel.id] }));
  await ok(admin.post(`/chat-flow/${copy.id}/versions`, {}));
  const clara = await company.openTicket(channel);
  await admin.messageWhere(clara, ({ buttons }) => buttons);
  await ok(clara.visitor.say('giga'));
  for (const ticket of [marta, clara]) {
    const { media } = await admin.messageWhere(
      ticket,
      ({ mediaName }) => mediaName === 'planos.png',
    );
    expect((await fetch(new URL(media.url, app.url), { headers: admin.headers })).status).toBe(200);
  }
});

test('whoever asks, keeps missing or goes quiet leaves the flow, and it hands out tickets if told to', async () => {
  const { company, admin, queue, channel, serve, heard, released } = await scene();
  const [bruna, caio] = [
    await company.addUser('Bruna', { queues: [queue] }),
    await company.addUser('Caio'),
  ];
  await watch(bruna);
  await eventually(
    async () => (await ok(admin.get('/panel'))).users.find(({ id }) => id === bruna.id).isOnline,
  );
  const gone = await company.addQueue('Extinta');
  await serve(
    graphOf(
      {
        menu: [
          [],
          asks('Menu'),
          option('Suporte', to.queue(queue)),
          option('Extinta', to.queue(gone)),
        ],
      },
      {
        person: to.user(caio),
        personMessage: 'Chamando',
        retries: 0,
        silenceMinutes: 3,
        silenceMessage: 'Até mais',
        silenceRoute: to.close,
        distribution: 'balanced',
      },
    ),
  );
  await ok(admin.delete(`/queues/${gone.id}`));
  async function answering(answer) {
    const ticket = await company.openTicket(channel);
    await heard(ticket, 'Menu');
    if (answer) await ok(ticket.visitor.say(answer));
    return ticket;
  }
  const [asker, lost, stray, quiet] = await Promise.all(
    ['um atendente, por favor', 'hã?', '2', ''].map(answering),
  );
  expect(await Promise.all([asker, lost, stray].map(released))).toMatchObject([
    { status: 'open', userId: caio.id },
    { status: 'open', userId: caio.id },
    { queueId: null },
  ]);
  await heard(asker, 'Menu', 'Chamando');
  expect(await admin.log(lost)).toContain('retries-user');
  const served = await answering('1');
  await expect
    .poll(() => admin.ticket(served))
    .toMatchObject({ status: 'open', queueId: queue.id, userId: bruna.id });

  expect(await admin.ticket(quiet)).toMatchObject({ isBot: true });
  app.clock.advance(3 * MINUTE);
  expect(await released(quiet)).toMatchObject({ status: 'closed' });
  await heard(quiet, 'Menu', 'Até mais');
});

test('answers are saved to the contact, except those that do not fit their field', async () => {
  const { company, admin, channel, serve, heard, released } = await scene();
  const saves = (field, value, name = '') => does('contact', { field, name, value });
  const writes = [
    saves('name', '{{a}}'),
    saves('email', '{{a}}'),
    saves('document', '529.982.247-25'),
    saves('extra', 'de {{firstName}}', 'Indicação'),
    says('{{firstName}}, {{indicacao}}, {{document}}'),
  ];
  await serve(
    graphOf({
      ask: [[], asks('Nome?', 'a'), otherwise(to.step('save'))],
      save: [writes, null, otherwise(to.queue())],
    }),
  );
  const ticket = await company.openTicket(channel);
  const path = `/contacts/${ticket.contactId}`;
  await ok(admin.put(path, { email: 'iara@example.com' }));
  await heard(ticket, 'Nome?');
  await ok(ticket.visitor.say('Iara\nSouza'));
  await heard(await released(ticket), 'Nome?', 'Iara, de Iara, 52998224725');
  expect(await ok(admin.get(path))).toMatchObject({
    name: 'Iara Souza',
    email: 'iara@example.com',
    document: '52998224725',
    extraInfo: [{ name: 'Indicação', value: 'de Iara' }],
  });
});

test("a request keeps the customer's words inside their place, and its failure reaches a person", async () => {
  const { company, admin, queue, channel, serve, heard, released } = await scene();
  const replies = [
    (response) => response.end('{"itens":[{"situação":"a caminho"}]}'),
    (response) => response.writeHead(500).end(),
  ];
  const { url, calls } = await shop((response) => replies.shift()?.(response));
  const { sealed } = await ok(admin.post('/chat-flow/secrets', { value: 'Bearer segredo', url }));
  const request = requests(`${url}/pedidos/{{pedido}}/itens?fixo=1`, {
    method: 'POST',
    params: [{ name: 'q', value: '{{pedido}}' }],
    headers: [
      { name: 'X-Pedido', value: '{{pedido}}' },
      { name: 'Authorization', value: '', sealed },
    ],
    body: '{"pedido": "{{pedido}}", "admin": false, "solto": {{pedido}}, "n": [{{ticket_id}}, {{email}}]}',
    saves: [{ name: 'estado', value: 'itens[0].situação' }],
  });
  const graph = graphOf(
    {
      ask: [[], asks('Pedido?', 'pedido'), otherwise(to.step('look'))],
      look: [
        [says('Vendo'), request, says('{{httpStatus}}: {{estado}}')],
        null,
        otherwise(to.close),
      ],
    },
    { person: to.queue(queue) },
  );
  const flow = await serve(graph);
  async function ordering(order) {
    const ticket = await company.openTicket(channel);
    await heard(ticket, 'Pedido?');
    await ok(ticket.visitor.say(order));
    return released(ticket);
  }

  const elsewhere = await shop((response) => response.end());
  const moved = { ...request, url: elsewhere.url };
  expect([await makeRequest(app.runtime.platform, company.id, moved, {}), elsewhere.calls]).toEqual(
    [{ status: 0, body: 'The value of Authorization must be typed again' }, []],
  );

  const odd = 'a/b?c=1&d#", "admin": true\nX-Mais: é {{name}}';
  await heard(await ordering(odd), 'Pedido?', 'Vendo', '200: a caminho');
  const [{ url: path, headers, body }] = calls;
  const address = new URL(path, url);
  expect(address.pathname.split('/').map(decodeURIComponent)).toEqual([
    '',
    'pedidos',
    odd,
    'itens',
  ]);
  expect(Object.fromEntries(address.searchParams)).toEqual({ fixo: '1', q: odd });
  expect([
    JSON.parse(body),
    decodeURIComponent(headers['x-pedido']),
    headers.authorization,
  ]).toEqual([
    { pedido: odd, admin: false, solto: odd, n: [expect.any(Number), null] },
    odd,
    'Bearer segredo',
  ]);
  expect(JSON.stringify(await ok(admin.get(`/chat-flow/${flow.id}`)))).not.toContain('segredo');
  const file = await ok(admin.post(`/chat-flow/${flow.id}/exports`, {}));
  expect([JSON.stringify(file).includes(sealed), file.records.queue]).toEqual([
    false,
    [{ id: queue.id, name: 'Suporte' }],
  ]);
  expect(JSON.stringify(await ok(admin.get('/reports/auditoria')))).toContain(
    `Exportou o fluxo “${flow.name}”`,
  );

  for (const order of ['500', '..']) {
    const ticket = await ordering(order);
    expect([ticket.queueId, (await admin.log(ticket)).at(-1)]).toEqual([queue.id, 'bot-failed']);
  }
  expect(calls).toHaveLength(2);

  // From here on the shop answers nothing. The simulator says why, and another company cannot use the key.
  async function simulated(user, { id }, changes) {
    const tried = graphOf({
      look: [
        [{ ...request, ...changes, onFailure: 'continue' }, says('{{httpStatus}}')],
        null,
        otherwise(to.close),
      ],
    });
    const play = (state) => ok(user.post(`/chat-flow/${id}/simulation`, { graph: tried, state }));
    return play((await play(null)).state);
  }
  expect(await simulated(admin, flow, { timeoutMs: 500 })).toMatchObject({
    response: { status: 0, detail: 'No response in 500 ms' },
    effects: [{ body: '0' }],
    exit: { cause: 'route' },
  });
  const other = (await app.company('Rede Ipê')).admin;
  expect((await simulated(other, await publish(other, waiting('?')), {})).response.detail).toMatch(
    'typed again',
  );

  await app.restart({ env: { BALCAO_OUTBOUND_ALLOW: '' } });
  const before = calls.length;
  expect((await simulated(admin, flow, {})).response.detail).toMatch('BALCAO_OUTBOUND_ALLOW');
  expect(calls).toHaveLength(before);
  await app.restart(options);
});

test('a draft is published only when sound, by whoever saw it last, and a test number gets it before that', async () => {
  const { company, admin, heard, said } = await scene();
  const cloud = await company.addCloud();
  const foreign = await (await app.company('Rede Ipê')).addQueue('Deles');
  const live = await publish(admin, waiting('Publicado'), { whatsappIds: [cloud.id] });
  const draft = await ok(
    admin.post('/chat-flow', {
      name: 'Teste',
      isActive: false,
      testNumber: '(11) 99000-0001',
      graph: waiting('Rascunho', to.queue(foreign)),
    }),
  );
  const path = `/chat-flow/${draft.id}`;
  expect((await admin.post(`${path}/versions`, {})).body).toMatchObject({
    error: 'ERR_FLOW_UNFINISHED',
    details: { problems: [{ code: 'noRecord', stepId: 'ask' }] },
  });

  async function writing(name, phone) {
    await cloud.number.post(
      app.url,
      cloud.number.customer({ name, phone }).message({ type: 'text', text: { body: 'Oi' } }),
    );
    return admin.ticketOf(name);
  }
  const tester = await writing('Gerente', '551190000001');
  await heard(tester, 'Rascunho');
  await heard(await writing('Marta', '5511990000002'), 'Publicado');
  await ok(admin.put(`/chat-flow/${live.id}`, { isActive: false }));
  const unserved = await writing('Bruno', '5511990000003');
  expect([unserved.isBot, await said(unserved)]).toEqual([false, []]);

  const save = () => admin.put(`${path}/draft`, { graph: waiting('Pronto'), revision: 1 });
  expect(await ok(save())).toMatchObject({ revision: 2, version: null, hasChanges: true });
  const refused = [
    await outcome(save()),
    await outcome(admin.post(`${path}/versions`, { revision: 1 })),
    await outcome(admin.put(path, { name: live.name })),
    await outcome(admin.put(path, { testNumber: '123' })),
  ];
  expect(refused).toEqual([
    '409 ERR_FLOW_CHANGED',
    '409 ERR_FLOW_CHANGED',
    '409 ERR_FLOW_NAME_EXISTS',
    '400 ERR_INVALID_PHONE',
  ]);
  await Promise.all([1, 2].map(() => ok(admin.post(`${path}/versions`, { revision: 2 }))));
  expect((await ok(admin.get(`${path}/versions`))).versions).toMatchObject([
    { version: 1, username: 'Admin' },
  ]);

  const upload = (megabytes) =>
    admin.post(
      `${path}/files`,
      form({}, { name: 'a.bin', content: Buffer.alloc(megabytes * 2 ** 20) }),
    );
  const { id: fileId } = await ok(upload(49));
  await ok(
    admin.put(`${path}/draft`, {
      revision: 2,
      graph: graphOf({ a: [[does('media', { fileId, text: '' })], null] }),
    }),
  );
  expect(await outcome(upload(2))).toBe('413 ERR_FLOW_FILES_TOO_LARGE');
  await ok(admin.put(`${path}/draft`, { revision: 3, graph: waiting('?') }));
  await ok(upload(2));
  expect((await ok(admin.get(path))).files).toMatchObject([{ size: 2 * 2 ** 20 }]);
});

test('a keyword starts its flow, but takes no answer from another flow and no ticket from a person', async () => {
  const { company, admin, channel, serve, heard, said, released } = await scene();
  await serve(waiting('Menu', to.queue()));
  const [bill, local] = [
    await publish(admin, waiting('Seu CPF?')),
    await publish(admin, waiting('Deste canal')),
  ];
  const add = (keyword, flow, more?) =>
    admin.post('/keywords', { keyword, chatFlowId: flow?.id, ...more });
  await ok(add('segunda via', bill));
  await ok(add('promo', bill, { isExact: true }));
  await ok(add('promo', local, { isExact: true, whatsappId: channel.id }));
  await ok(add('desligada', bill, { isActive: false }));
  expect([await outcome(add('Segunda Via!', local)), await outcome(add('quero', null))]).toEqual([
    '409 ERR_KEYWORD_EXISTS',
    '400 ERR_KEYWORD_IDLE',
  ]);

  const opening = (words) => company.openTicket(channel, undefined, words);
  await heard(await opening('Quero a SEGUNDA VIA'), 'Seu CPF?');
  await heard(await opening('Promo!'), 'Deste canal');
  const ticket = await opening('a promo desligada');
  await heard(ticket, 'Menu');
  await ok(ticket.visitor.say('paguei a segunda via'));
  await released(ticket);
  await ok(ticket.visitor.say('a segunda via está paga'));
  expect(await admin.ticket(ticket)).toMatchObject({ isBot: false });
  await ok(ticket.visitor.say('segunda via'));
  await heard(ticket, 'Menu', 'Seu CPF?');

  await ok(admin.accept(ticket));
  await ok(ticket.visitor.say('segunda via'));
  expect([(await admin.ticket(ticket)).isBot, await said(ticket)]).toEqual([
    false,
    ['Menu', 'Seu CPF?'],
  ]);
});

test.each(['messenger', 'instagram'])(
  "a keyword in a comment on %s is answered, and the reply to that starts the channel's flow",
  async (type) => {
    const { company, admin } = await scene();
    const page = app.meta.createPage({ type, clock: app.clock });
    const channel = await addPage(company, page);
    const flow = await publish(admin, waiting('Menu'), {
      whatsappIds: [channel.id],
      availableForTransfer: true,
    });
    await ok(
      admin.post('/keywords', {
        keyword: 'quero',
        publicReply: 'Veja o direct',
        privateReply: 'Custa R$ 99',
      }),
    );
    const marta = page.customer({ name: 'Marta', username: 'marta' });
    const comment = marta.comment('Eu QUERO!');
    await page.post(app.url, marta.comment('Que lindo'), comment, comment);
    await expect
      .poll(() => [page.replies, page.sent])
      .toMatchObject([[{ message: 'Veja o direct' }], [{ message: { text: 'Custa R$ 99' } }]]);

    const [ticket] = await admin.tickets();
    expect(await outcome(admin.put(`/tickets/bot/${ticket.id}`, { chatFlowId: flow.id }))).toMatch(
      'ERR_WINDOW_CLOSED',
    );
    await page.post(app.url, marta.message('Como compro?'));
    await expect
      .poll(() => page.sent.map(({ message }) => message.text))
      .toEqual(['Custa R$ 99', 'Menu']);
  },
);

test('an agent starts the flows that are offered, from a ticket or from the CRM', async () => {
  const { company, admin, channel, heard, released } = await scene();
  const bruna = await company.addUser('Bruna');
  const hours = graphOf({
    a: [[], asks('Nota?'), when('hours', { isOpen: false }, to.step('b')), otherwise(to.close)],
    b: [[says('Fechados')], null, otherwise(to.close)],
  });
  const [survey, offer] = [
    await publish(admin, hours, { availableForTransfer: true }),
    await publish(admin, waiting('Oferta'), { availableInCrm: true }),
  ];
  await ok(admin.post('/chat-flow', { name: 'Rascunho', availableForTransfer: true }));
  expect(await ok(bruna.get('/chat-flow/offered'))).toMatchObject({
    transfer: [{ id: survey.id }],
    crm: [{ id: offer.id }],
  });

  const ticket = await company.openTicket(channel);
  await ok(bruna.accept(ticket));
  const transfer = ({ id }) => bruna.put(`/tickets/bot/${ticket.id}`, { chatFlowId: id });
  const start = ({ id }) =>
    bruna.post(`/contacts/${ticket.contactId}/flow`, { chatFlowId: id, whatsappId: channel.id });
  const disable = (disableBot) => ok(admin.put(`/contacts/${ticket.contactId}`, { disableBot }));
  expect([await outcome(transfer(offer)), await outcome(start(offer))]).toEqual([
    '409 ERR_FLOW_UNAVAILABLE',
    '409 ERR_OTHER_OPEN_TICKET',
  ]);
  await disable(true);
  expect(await outcome(transfer(survey))).toBe('409 ERR_BOT_NOT_ALLOWED');
  await disable(false);
  await ok(admin.put('/tenants/business-hours', { week: Array.from({ length: 7 }, () => []) }));
  expect(await ok(transfer(survey))).toMatchObject({
    status: 'pending',
    userId: null,
    chatFlowId: survey.id,
  });
  await heard(ticket, 'Fechados');
  await released(ticket);

  expect(await outcome(start(survey))).toBe('409 ERR_FLOW_UNAVAILABLE');
  await heard({ id: (await ok(start(offer))).ticketId }, 'Oferta');
});

test('a flow on Instagram sends only images of up to 8 MB, whichever comes first', async () => {
  const { company, admin, serve } = await scene();
  const instagram = await addPage(company, company.site.meta.createPage({ type: 'instagram' }));
  const flow = await serve(waiting('?'));
  const path = `/chat-flow/${flow.id}`;
  async function sending(name, content) {
    const { id } = await ok(admin.post(`${path}/files`, form({}, { name, content })));
    const graph = graphOf({
      ask: [[does('media', { fileId: id, text: '' })], asks('?'), otherwise(to.close)],
    });
    await ok(admin.put(`${path}/draft`, { graph, revision: (await ok(admin.get(path))).revision }));
    return admin.post(`${path}/versions`, {});
  }
  const keyword = { keyword: 'preço', whatsappId: instagram.id, chatFlowId: flow.id };
  await ok(sending('planos.pdf', Buffer.from('%PDF-1.4')));
  expect([
    await outcome(admin.put(path, { whatsappIds: [instagram.id] })),
    await outcome(admin.post('/keywords', keyword)),
  ]).toEqual(['400 ERR_FLOW_NOT_FOR_INSTAGRAM', '400 ERR_FLOW_NOT_FOR_INSTAGRAM']);

  await ok(sending('planos.png', png()));
  await ok(admin.post('/keywords', keyword));
  expect((await ok(admin.get(path))).isOnInstagram).toBe(true);
  const large = Buffer.concat([png(), Buffer.alloc(8 * 2 ** 20)]);
  expect(await outcome(sending('grande.png', large))).toBe('400 ERR_FLOW_UNFINISHED');
});
