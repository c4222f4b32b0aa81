import { describe, expect, test } from 'vitest';
import { doubtWhatWaited } from '../../../appliance/desk/delivery/restored.ts';
import { MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { AI_KEY, mountAi } from '../../doubles/ai.ts';
import { ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { held, useServices, withIntegration } from '../../support/integrations.ts';
import { watch } from '../../support/socket.ts';

const app = useServices();

test('the plan gates integrations, and once it has expired the ticket waits for people', async () => {
  const { admin } = await app.company('Plataforma');
  for (const integrations of [true, false])
    await ok(
      admin.post('/admin/plans', {
        name: String(integrations),
        maxUsers: 5,
        maxConnections: 5,
        value: 1,
        integrations,
      }),
    );
  const { admin: without } = await app.company('Sem', { plan: 'false' });
  expect(
    await outcome(without.post('/integrations', { type: 'asaas', name: 'Asaas', apiKey: 'k' })),
  ).toBe('403 ERR_PLAN_FEATURE');

  const { ai, company, arrive } = await scene({}, await app.company('Com', { plan: 'true' }));
  const { ticket, hear, say } = await arrive();
  await hear();
  await app.db.write((tx) =>
    tx.run(sql`update tenants set due_date = '2020-01-01' where id = ${company.id}`),
  );
  await say('Ainda aí?');
  await expect
    .poll(() => app.db.first(sql`select status, is_bot from tickets where id = ${ticket.id}`))
    .toEqual({ status: 'pending', is_bot: false });
  expect(ai.calls).toHaveLength(1);
});

async function scene(fields = {}, company?) {
  const ai = mountAi(app.services, 'openai');
  return {
    ai,
    ...(await withIntegration(
      app,
      { type: 'openai', apiKey: AI_KEY, model: 'demo-model', ...fields },
      company,
    )),
  };
}

/** Waits until no turn is under way or due. */
const quiet = () =>
  eventually(
    async () =>
      (await app.db.count(
        sql`select count(*) as count from bot_sessions where due_at is not null`,
      )) === 0,
  );

async function online(company, name, queue) {
  const user = await company.addUser(name, { queues: [queue] });
  const socket = await watch(user);
  await eventually(
    async () =>
      (await ok(company.admin.get('/panel'))).users.find(({ id }) => id === user.id).isOnline,
  );
  return Object.assign(user, { socket });
}

describe('a bot does not talk over a person', () => {
  test('it leaves a ticket that is merged with one answered from the phone', async () => {
    const { company, admin, bot } = await scene();
    const [older, newer] = [
      await company.addCloud({ queueId: bot.id }),
      await company.addCloud({ queueId: bot.id }),
    ];
    const marta = older.number.customer({ name: 'Marta' });
    await newer.number.post(
      app.url,
      newer.number.customer({ name: 'Marta', phone: marta.phone }).message('Oi'),
    );
    const kept = await admin.ticketOf('Marta');
    await older.number.post(app.url, marta.message('Oi'));
    await older.number.post(app.url, marta.echo('Aqui é a Bruna'));
    await eventually(async () => (await admin.tickets()).some(({ isBot }) => !isBot));
    await ok(admin.post(`/channels/${older.id}/move`, { whatsappId: newer.id }));
    await expect.poll(() => admin.tickets()).toMatchObject([{ id: kept.id, isBot: false }]);
  });

  test('its late reply is dropped after an answer from the phone, and it stays off until it is handed the ticket', async () => {
    const { ai, company, admin, bot, people } = await scene();
    const { number } = await company.addCloud({ queueId: bot.id });
    const marta = number.customer({ name: 'Marta' });
    const slow = held(ai);
    await number.post(app.url, marta.message('Minha fatura veio errada'));
    const ticket = await admin.ticketOf('Marta');
    expect(ticket).toMatchObject({ status: 'pending', isBot: true, chatFlowId: null });
    await eventually(() => ai.calls.length === 1);

    await number.post(app.url, marta.echo('Oi Marta, aqui é a Bruna'));
    slow.release();
    await ok(admin.accept(ticket));
    await ok(admin.put(`/tickets/${ticket.id}`, { status: 'pending' }));
    await number.post(app.url, marta.message('Alguém?'));
    await ok(admin.transfer(ticket, people));
    await ok(admin.transfer(ticket, bot));
    await number.post(app.url, marta.message('Oi?'));
    await quiet();
    expect(await admin.bodies(ticket)).toEqual([
      'Minha fatura veio errada',
      'Oi Marta, aqui é a Bruna',
      'Alguém?',
      'Oi?',
    ]);
    expect(ai.calls).toHaveLength(1);

    await ok(admin.put(`/queues/${bot.id}`, { startIntegrationOnTransfer: true }));
    await ok(admin.transfer(ticket, people));
    expect(await ok(admin.transfer(ticket, bot))).toMatchObject({ isBot: true });
    await admin.messageWhere(
      ticket,
      ({ body, rule }) => body === 'Resposta a Oi?' && rule === 'integration',
    );
  });

  test("nor takes a ticket that is kept for its contact's owner, or of a contact who is not to meet bots", async () => {
    const { ai, company, admin, arrive } = await scene();
    const { ticket, say, hear, released } = await arrive();
    await hear();
    const change = (fields) => ok(admin.put(`/contacts/${ticket.contactId}`, fields));
    await change({ disableIntegrations: true });
    await say('De novo');
    await released();

    await company.set('DirectTicketsToWallets');
    for (const fields of [
      { disableIntegrations: true },
      { disableIntegrations: false, disableBot: true },
      { disableBot: false, walletId: admin.id },
    ]) {
      await ok(admin.resolve(await admin.ticketOf(ticket.contact.name)));
      await change(fields);
      await say('Voltei');
      expect((await admin.ticketOf(ticket.contact.name)).isBot).toBe(false);
    }
    expect(ai.calls).toHaveLength(1);
  });

  test('and lets go of a ticket that a change of wallet sends to its new owner', async () => {
    const { company, admin, arrive } = await scene();
    await company.set('DirectTicketsToWallets');
    const { ticket, hear } = await arrive();
    await hear();
    await ok(admin.put(`/contacts/${ticket.contactId}/wallet`, { userId: admin.id }));
    expect(await admin.ticket(ticket)).toMatchObject({ userId: admin.id, isBot: false });
  });
});

test('two bots stop talking, out of hours and across automatic closes, and a person gets the ticket', async () => {
  const { company, admin, channel, arrive } = await scene();
  await company.automate(channel, { autoCloseMinutes: 1, autoCloseMessage: 'Encerrado' });
  const week = Array.from({ length: 7 }, () => []);
  await ok(admin.put('/tenants/business-hours', { week, message: 'Fechados' }));
  const peer = await arrive('Recebemos sua mensagem', 'Robô');
  const answers = async () => (await peer.said()).filter(({ body }) => body.startsWith('Resposta'));
  for (let round = 1; round <= 10; round++) {
    await expect.poll(answers).toHaveLength(round);
    if (round === 4) {
      await quiet();
      await eventually(async () => (await admin.messages(peer.ticket)).at(-1).status !== 'pending');
      await app.skip(2 * MINUTE, 'bots.auto-close');
      await expect.poll(() => admin.log(peer.ticket)).toContain('auto-closed');
    }
    await peer.say('Recebemos sua mensagem');
  }
  const ticket = await admin.ticketOf('Robô');
  expect(await admin.log(ticket)).toEqual(['created', 'bot-started', 'bot-capped']);
  const heard = await peer.said();
  await peer.say('Recebemos sua mensagem');
  await ok(admin.resolve(ticket));
  await peer.say('Recebemos sua mensagem');
  await quiet();
  expect(await peer.said()).toEqual(heard);
  expect(await admin.ticketOf('Robô')).toMatchObject({ status: 'pending', isBot: false });
});

test('a service that hangs holds up only its own tickets, and its turn is taken again after a restart', async () => {
  const stuck = await scene();
  const slow = held(stuck.ai, 20);
  const waiting = await Promise.all(Array.from({ length: 18 }, () => stuck.arrive('Oi')));
  await eventually(() => stuck.ai.calls.length === 16);

  mountAi(app.services, 'groq');
  const other = await withIntegration(
    app,
    { type: 'groq', apiKey: AI_KEY, model: 'demo-model' },
    stuck.company,
  );
  expect(await (await other.arrive('Oi')).hear()).toMatchObject([{ body: 'Resposta a Oi' }]);
  expect(stuck.ai.calls).toHaveLength(16);

  await app.restart(app.options);
  slow.release();
  await Promise.all(waiting.map(({ hear }) => hear()));
  await quiet();
  for (const { said } of waiting) expect(await said()).toHaveLength(1);
});

test('after a restore, a turn that was due goes silently to people, and a waiting bot stays', async () => {
  const { ai, admin, bot, arrive } = await scene();
  await ok(admin.put(`/queues/${bot.id}`, { transferMessage: 'Transferindo' }));
  const waiting = await arrive();
  await waiting.hear();
  const slow = held(ai);
  const due = await arrive();
  await eventually(() => ai.calls.length === 2);
  await app.db.write(doubtWhatWaited);
  expect((await admin.ticket(due.ticket)).isBot).toBe(false);
  slow.release();
  expect(await waiting.ask('Oi')).toEqual(['Resposta a Oi']);
  expect(await admin.bodies(due.ticket)).toEqual(['Olá']);
});

describe("a queue's options", () => {
  test('its keywords bring a ticket in, also away from a bot, and its fallback takes it while nobody is online', async () => {
    const { company, admin, people, errors, arrive } = await scene();
    const routing = {
      keywords: ['segunda via', 'Cobrança'],
      transferMessage: 'Fila {{fila}}',
      noUsersMessage: 'Ninguém agora',
      fallbackQueueId: errors.id,
    };
    expect(await ok(admin.put(`/queues/${people.id}`, routing))).toMatchObject(routing);
    await ok(
      admin.put(`/queues/${errors.id}`, { transferMessage: 'Plantão', fallbackQueueId: people.id }),
    );

    const nobody = await arrive('Preciso da SEGUNDA VIA, por favor');
    expect(await nobody.hear()).toMatchObject([{ body: 'Ninguém agora' }]);
    expect(await nobody.released()).toMatchObject({ queueId: people.id });

    const caio = await online(company, 'Caio', errors);
    const midway = await arrive('Oi');
    await midway.hear();
    expect(await midway.ask('a cobrança está certa?')).toEqual([
      'Resposta a a cobrança está certa?',
    ]);
    expect(await midway.ask('cobranca!')).toEqual(['Plantão']);
    await caio.socket.next(
      ({ alert, ticket }) => alert === 'assigned' && ticket.id === midway.ticket.id,
    );

    const direct = await company.openTicket(await company.addWebchat({ queueId: people.id }));
    expect(direct.queueId).toBe(errors.id);
    const plain = await company.openTicket(await company.addWebchat());
    expect(await ok(admin.transfer(plain, people))).toMatchObject({ queueId: errors.id });
    await online(company, 'Bruna', people);
    expect(await ok(admin.transfer(plain, people))).toMatchObject({ queueId: people.id });
    expect(await admin.bodies(plain)).toEqual(['Olá', 'Plantão', `Fila ${people.name}`]);
  });

  test('a deleted queue leaves no setting behind, and an integration in use stays', async () => {
    const { admin, bot, errors, integration, saved } = await scene();
    await ok(admin.put(`/queues/${bot.id}`, { fallbackQueueId: errors.id }));
    await ok(admin.delete(`/queues/${errors.id}`));
    expect((await saved()).errorQueueId).toBeNull();
    expect(await outcome(admin.delete(`/integrations/${integration.id}`))).toBe(
      '409 ERR_INTEGRATION_IN_USE',
    );
    expect(await ok(admin.put(`/queues/${bot.id}`, { integrationId: null }))).toMatchObject({
      fallbackQueueId: null,
      integrationId: null,
    });
    await ok(admin.delete(`/integrations/${integration.id}`));
  });
});
