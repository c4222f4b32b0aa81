import { createHmac, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { Client, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { asks, graphOf, otherwise, publish, to } from '../../support/flows.ts';
import { useServices, withIntegration } from '../../support/integrations.ts';
import { png } from '../../support/samples.ts';

const app = useServices();
const n8n = () =>
  app.services.mount(`webhook-${randomUUID()}`, () => ({ message: 'Workflow was started' }));
const received = (hook, count) =>
  eventually(() => hook.calls.length >= count && hook.calls.map(({ body }) => body));
const latest = async (admin, query) => (await ok(admin.get(`/deliveries?${query}`))).deliveries[0];

test("a channel posts its chosen events in order, signed and with the customer's text intact", async () => {
  const [company, hook] = [await app.company(), n8n()];
  const { admin } = company;
  const [queue, channel] = [
    await company.addQueue('Vendas'),
    await company.addWebchat({ name: 'Site' }),
  ];
  const listen = (fields) =>
    ok(admin.put(`/channels/${channel.id}/events`, { url: hook.url, ...fields }));
  expect(await listen({ secret: 'chave-n8n' })).toEqual({
    url: hook.url,
    events: expect.any(Array),
    hasSecret: true,
  });
  const { key } = await ok(admin.post('/deliveries/signing-key'));

  const words = '"},"fromMe":true,\n"x":{"';
  const ticket = await company.openTicket(channel, 'Marta', words);
  await ok(ticket.visitor.upload('foto', { name: 'a.png', content: png() }));
  await ok(admin.transfer(ticket, queue));
  await ok(admin.reply(ticket, 'Bom dia'));
  await ok(admin.resolve(ticket));
  const events = await received(hook, 6);
  const parties = {
    contact: { id: ticket.contactId, name: 'Marta', kanbanId: null },
    whatsapp: { id: channel.id, name: 'Site' },
  };
  expect(events).toMatchObject([
    {
      Type: 'NewTicket',
      messageBody: words,
      ticket: { id: ticket.id, status: 'pending', protocol: ticket.protocol },
      ...parties,
    },
    { messageBody: words, fromMe: false, mediaUrl: null, user: null, ...parties },
    { messageBody: 'foto', mediaType: 'image' },
    { Type: 'TransferTicket', ticket: { queueId: queue.id } },
    { messageBody: 'Bom dia', fromMe: true, user: { id: admin.id, email: admin.email } },
    { Type: 'ClosedTicket', ticket: { status: 'closed' } },
  ]);
  expect((await app.anonymous.get(events[2].mediaUrl)).bytes).toEqual(png());
  for (const { headers, raw, body } of hook.calls) {
    const [, time, signature] = headers['x-balcao-signature'].match(/^t=(\d+),v1=(\w+)$/);
    expect(signature).toBe(createHmac('sha256', key).update(`${time}.${raw}`).digest('hex'));
    expect([headers['x-n8n-api-key'], headers['x-balcao-event-id']]).toEqual([
      'chave-n8n',
      body.eventId,
    ]);
  }

  expect(await listen({ events: ['newTicket'] })).toMatchObject({ hasSecret: true });
  const started = await ok(
    admin.post('/tickets/new', { contactId: ticket.contactId, whatsappId: channel.id }),
  );
  await ok(admin.resolve(started));
  await ok(admin.put(`/contacts/${ticket.contactId}`, { disableIntegrations: true }));
  await ok(ticket.visitor.say('Voltei'));
  expect(await latest(admin, `whatsappId=${channel.id}`)).toMatchObject({
    event: 'NewTicketUserCreate',
  });
  expect((await received(hook, 7)).slice(6)).toMatchObject([{ Type: 'NewTicketUserCreate' }]);
});

test('a failed delivery is retried with the same id, also after a restart, and can be made again by hand', async () => {
  const [company, hook] = [await app.company(), n8n()];
  const { admin } = company;
  const channel = await company.addWebchat();
  await ok(
    admin.put(`/channels/${channel.id}/events`, { url: hook.url, events: ['messageReceived'] }),
  );
  hook.fail(
    { status: 301, headers: { location: hook.url } },
    { status: 404, body: { message: 'The webhook is not registered.' } },
  );
  await company.openTicket(channel);
  const after = (attempts) =>
    eventually(() =>
      latest(admin, `whatsappId=${channel.id}`).then((last) => last.attempts === attempts && last),
    );

  expect(await after(1)).toMatchObject({ status: 'pending', fault: { detail: 'HTTP 301' } });
  app.clock.advance(5 * SECOND);
  expect(await after(2)).toMatchObject({
    status: 'pending',
    fault: { detail: 'HTTP 404: The webhook is not registered.' },
  });
  await app.restart(app.options);
  app.clock.advance(MINUTE);
  const { id, eventId, status } = await after(3);
  expect(status).toBe('delivered');
  await ok(admin.post(`/deliveries/${id}/redeliver`));
  expect((await received(hook, 4)).map((body) => body.eventId)).toEqual([
    eventId,
    eventId,
    eventId,
    eventId,
  ]);
});

test("a queue's workflow gets each message while it has the ticket, and a dead one sends it to the error queue", async () => {
  const hook = n8n();
  const { admin, errors, integration, settings, saved, arrive } = await withIntegration(app, {
    type: 'webhook',
    url: hook.url,
    secret: 'chave',
  });
  await ok(admin.post('/integrations/test', { settings }));
  hook.fail({ status: 403, body: 'Authorization data is wrong!' });
  expect(await outcome(admin.post('/integrations/test', { settings }))).toBe(
    '424 ERR_SERVICE_CREDENTIALS',
  );
  hook.calls.length = 0;

  const taken = await arrive('um');
  await taken.say('dois');
  expect(await received(hook, 2)).toMatchObject([{ messageBody: 'um' }, { messageBody: 'dois' }]);
  expect([hook.calls[0].headers['x-n8n-api-key'], await taken.said()]).toEqual(['chave', []]);
  await ok(admin.accept(taken.ticket));
  await taken.say('três');

  hook.fail({ status: 500 }, { status: 500 }, { status: 500 });
  const lost = await arrive('socorro');
  for (const attempts of [1, 2]) {
    await eventually(
      async () =>
        (await latest(admin, `integrationId=${integration.id}&status=pending`))?.attempts ===
        attempts,
    );
    app.clock.advance(15 * SECOND);
  }
  expect([(await lost.released()).queueId, (await saved()).fault.problem]).toEqual([
    errors.id,
    'busy',
  ]);
  expect(hook.calls.map(({ body }) => body.messageBody)).not.toContain('três');
});

test('a workflow that answers through the API meets the cap on automatic replies', async () => {
  const hook = n8n();
  const { admin, channel, arrive } = await withIntegration(app, { type: 'webhook', url: hook.url });
  const config = await ok(admin.post('/api-config', { name: 'n8n', whatsappId: channel.id }));
  const workflow = new Client(app, { authorization: `Bearer ${config.token}` });
  const { ticket, say } = await arrive('Recebemos sua mensagem');
  for (let round = 1; round <= 10; round++) {
    await received(hook, round);
    await ok(workflow.post(`/v1/api/external/${config.id}`, { ticketId: ticket.id, body: 'Oi' }));
    await say('Recebemos sua mensagem');
  }
  expect((await admin.log(ticket)).at(-1)).toBe('bot-capped');
});

test('a deleted channel takes its webhook, its transcription key and its keywords, and leaves its flow', async () => {
  const [company, hook] = [await app.company(), n8n()];
  const { admin } = company;
  const [{ id, name }, kept] = [await company.addWebchat(), await company.addWebchat()];
  const graph = graphOf({ ask: [[], asks('?'), otherwise(to.close)] });
  const flow = await publish(admin, graph, { whatsappIds: [id, kept.id] });
  for (const whatsappId of [id, kept.id]) {
    await ok(admin.put(`/channels/${whatsappId}/events`, { url: hook.url, secret: 'chave' }));
    const transcription = { provider: 'openai', url: hook.url, apiKey: 'chave' };
    await ok(admin.put(`/channels/${whatsappId}/transcription`, transcription));
    await ok(admin.post('/keywords', { keyword: 'menu', whatsappId, chatFlowId: flow.id }));
  }
  await ok(admin.delete(`/channels/${id}`, { name }));
  await expect
    .poll(() =>
      app.db.all(sql`
        select owner_id as id from webhooks where tenant_id = ${company.id}
        union all select channel_id from transcribers where tenant_id = ${company.id}
        union all select channel_id from keywords where tenant_id = ${company.id}`),
    )
    .toEqual([{ id: kept.id }, { id: kept.id }, { id: kept.id }]);
  expect((await ok(admin.get(`/chat-flow/${flow.id}`))).whatsappIds).toEqual([kept.id]);
});

test('a workflow that answers its own messages is stopped, for that contact and for an hour', async () => {
  const [company, hook] = [await app.company(), n8n()];
  const { admin } = company;
  const channel = await company.addWebchat();
  await ok(admin.put(`/channels/${channel.id}/events`, { url: hook.url, events: ['messageSent'] }));
  const { id, token } = await ok(
    admin.post('/api-config', { name: 'n8n', whatsappId: channel.id }),
  );
  const workflow = new Client(app, { authorization: `Bearer ${token}` });
  const say = (ticket, body) =>
    workflow.post(`/v1/api/external/${id}`, { ticketId: ticket.id, body });
  const [looping, other] = [await company.openTicket(channel), await company.openTicket(channel)];

  for (let n = 0; n < 20; n++) await ok(say(looping, 'Recebido'));
  const refused = await say(looping, 'Recebido');
  expect(refused.body.error).toBe('ERR_RATE_LIMITED');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(3000);
  for (let n = 20; n < 120; n++) await ok(say(looping, `Recebido ${n}`));
  expect(await outcome(say(looping, 'Outra coisa'))).toBe('429 ERR_RATE_LIMITED');
  await ok(say(other, 'Recebido'));
  app.clock.advance(61 * MINUTE);
  await ok(say(looping, 'Recebido'));
});
