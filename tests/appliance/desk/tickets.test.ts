import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Ticket } from '../../../appliance/contract/tickets.ts';
import { conversations } from '../../../appliance/desk/contacts/tables.ts';
import { createTicket } from '../../../appliance/desk/tickets/create.ts';
import { dayIn } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { watch } from '../../support/socket.ts';

const app = useAppliance();

async function scene() {
  const company = await app.company();
  const [support, sales] = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  const [bruna, caio] = await Promise.all(
    ['Bruna', 'Caio'].map((name) => company.addUser(name, { queues: [support] })),
  );
  const site = await company.addWebchat({ queueId: support.id });
  return {
    company,
    admin: company.admin,
    support,
    sales,
    bruna,
    caio,
    site,
    ticket: await company.openTicket(site),
  };
}

const logOf = async (user, ticket) =>
  (await ok(user.get(`/tickets/${ticket.id}/logs`))).logs.map(({ type, username }) =>
    `${type} ${username ?? ''}`.trim(),
  );
const giveBack = (user, ticket) => user.put(`/tickets/${ticket.id}`, { status: 'pending' });

describe('two agents accept together', () => {
  test.each([false, true])(
    'one wins and the other is told, with assigned tickets hidden: %s',
    async (hidden) => {
      const { company, admin, bruna, caio, site } = await scene();
      await company.set('NotViewAssignedTickets', hidden);
      await company.automate(site, { acceptMessage: 'Sou {{user}}' });
      for (let round = 0; round < 8; round++) {
        const ticket = await company.openTicket(site);
        const results = await Promise.all(
          [bruna, caio].map((agent) => outcome(agent.accept(ticket))),
        );
        expect(new Set(results)).toEqual(new Set(['200', '409 ERR_TICKET_TAKEN']));
        const winner = [bruna, caio][results.indexOf('200')];
        expect(await admin.bodies(ticket)).toEqual(['Olá', `Sou ${winner.login.username}`]);
        const loser = winner === bruna ? caio : bruna;
        expect((await loser.accept(ticket)).body.details).toEqual({ name: winner.login.username });
        expect(await ok(winner.accept(ticket))).toMatchObject({
          status: 'open',
          userId: winner.id,
        });
        expect(await logOf(admin, ticket)).toEqual([
          'created',
          `accepted ${winner.login.username}`,
        ]);
      }
    },
  );

  test('someone who could never see the ticket learns nothing from trying', async () => {
    const { company, bruna, sales, ticket } = await scene();
    await ok(bruna.accept(ticket));
    expect(await outcome((await company.addUser('Vera', { queues: [sales] })).accept(ticket))).toBe(
      '404 ERR_NO_TICKET_FOUND',
    );
  });

  test('a late accept does not reopen what the winner has already resolved', async () => {
    const { bruna, caio, ticket } = await scene();
    await ok(bruna.resolve(ticket));
    expect(
      await outcome(caio.put(`/tickets/${ticket.id}`, { status: 'open', reopen: false })),
    ).toBe('409 ERR_TICKET_CLOSED');
  });

  test('taking over is a separate, logged action for supervisors', async () => {
    const { company, admin, support, bruna, caio, ticket } = await scene();
    await ok(bruna.accept(ticket));
    for (const attempt of [
      caio.reply(ticket, 'oi'),
      caio.resolve(ticket),
      caio.transfer(ticket, support, caio),
      giveBack(caio, ticket),
      admin.accept(ticket),
    ]) {
      expect(await outcome(attempt)).toBe('409 ERR_TICKET_TAKEN');
    }
    expect(await outcome(caio.post(`/tickets/${ticket.id}/takeover`))).toBe(
      '403 ERR_NO_PERMISSION',
    );
    const sofia = await company.addUser('Sofia', { profile: 'supervisorfila', queues: [support] });
    expect(await ok(sofia.post(`/tickets/${ticket.id}/takeover`))).toMatchObject({
      username: 'Sofia',
    });
    expect((await logOf(admin, ticket)).at(-1)).toBe('taken-over Sofia');
  });
});

describe('no live ticket is out of everybody’s sight', () => {
  test('its agent keeps it after leaving the queue, and it returns to the queue when she is deactivated', async () => {
    const { admin, support, bruna, caio, ticket } = await scene();
    await ok(bruna.accept(ticket));
    await ok(admin.put(`/users/${bruna.id}`, { queueIds: [] }));
    expect(await bruna.tickets()).toMatchObject([{ id: ticket.id, can: { reply: true } }]);

    await ok(admin.put(`/users/${bruna.id}`, { inactive: true }));
    await ok(ticket.visitor.say('Alguém aí?'));
    expect(await caio.tickets()).toMatchObject([
      {
        id: ticket.id,
        status: 'pending',
        userId: null,
        queueId: support.id,
        lastMessage: 'Alguém aí?',
      },
    ]);
    expect(await logOf(admin, ticket)).toEqual(['created', 'accepted Bruna', 'returned']);
    expect(await outcome(admin.transfer(ticket, support, bruna))).toBe('409 ERR_USER_INACTIVE');
  });

  test('even if she accepts it just as she is deactivated', async () => {
    const { company, admin, support, site } = await scene();
    for (let round = 0; round < 6; round++) {
      const [agent, ticket] = [
        await company.addUser('Agente', { queues: [support] }),
        await company.openTicket(site),
      ];
      await Promise.all([
        agent.accept(ticket),
        ok(admin.put(`/users/${agent.id}`, { inactive: true })),
      ]);
    }
    expect(await admin.tickets('status=open')).toEqual([]);
  });

  test('even if its queue is deleted or its owner leaves while it is being created', async () => {
    const company = await app.company();
    const { admin } = company;
    const [support, bruna] = [await company.addQueue('Suporte'), await company.addUser('Bruna')];
    const site = await company.addWebchat();
    const first = await company.openTicket(site, 'Marta');
    await ok(admin.resolve(first));
    await ok(admin.put(`/channels/${site.id}`, { queueId: support.id }));
    await ok(admin.put(`/contacts/${first.contactId}/wallet`, { userId: bruna.id }));
    await company.set('DirectTicketsToWallets');

    let changes: Promise<string[]> | undefined;
    await app.db.write(async (tx) => {
      await createTicket(tx, await tx.lock(conversations, sql`contact_id = ${first.contactId}`));
      changes ??= Promise.all(
        [
          admin.delete(`/queues/${support.id}`),
          admin.put(`/users/${bruna.id}`, { inactive: true }),
        ].map(outcome),
      );
      await pause(500);
    });
    expect(await changes).toEqual(['409 ERR_QUEUE_TICKET_EXISTS', '200']);
    expect(await admin.tickets()).toMatchObject([{ queueId: support.id, userId: null }]);
  });

  test('supervisors see those in a queue without agents, and count those with no queue', async () => {
    const { company, sales, bruna, caio, ticket } = await scene();
    const sofia = await company.addUser('Sofia', { profile: 'supervisor' });
    await ok(bruna.transfer(ticket, sales));
    const queueless = await company.openTicket(await company.addWebchat());
    await ok(bruna.accept(queueless));

    expect(await caio.tickets()).toEqual([]);
    expect(await sofia.tickets()).toMatchObject([{ id: queueless.id }, { id: ticket.id }]);
    expect(await sofia.tickets('showAll=false')).toMatchObject([{ id: ticket.id }]);
    expect(await ok(sofia.get('/user/counttickets'))).toEqual({
      open: 1,
      pending: 1,
      closed: 0,
      queueless: 1,
      tabs: { open: 1, pending: 1, closed: 0, chatbot: 0, groups: 0 },
    });
  });
});

test('a ticket is transferred to a user or a queue, returned and resolved, each in the log', async () => {
  const { admin, support, sales, bruna, caio, ticket } = await scene();
  await ok(bruna.put(`/tickets/${ticket.id}`, { status: 'open', userId: bruna.id }));
  expect(await outcome(bruna.transfer(ticket, support, bruna))).toBe(
    '409 ERR_TICKET_ALREADY_THERE',
  );
  expect(Ticket.parse(await ok(bruna.transfer(ticket, sales, caio)))).toMatchObject({
    status: 'open',
    queue: { name: 'Vendas' },
    username: 'Caio',
    can: { read: false },
  });
  expect(await outcome(bruna.get(`/tickets/${ticket.id}`))).toBe('404 ERR_NO_TICKET_FOUND');

  expect(await ok(caio.transfer(ticket, support))).toMatchObject({
    status: 'pending',
    userId: null,
  });
  await ok(caio.reply(ticket, 'Responder também aceita'));
  expect(await ok(giveBack(caio, ticket))).toMatchObject({
    status: 'pending',
    userId: null,
    queueId: support.id,
  });
  await ok(admin.put(`/queues/${sales.id}`, { isActive: false }));
  expect(await outcome(bruna.transfer(ticket, sales))).toBe('409 ERR_QUEUE_INACTIVE');
  expect(await outcome(bruna.put(`/tickets/${ticket.id}`, {}))).toBe('400 ERR_INVALID_INPUT');

  expect(await ok(bruna.resolve(ticket))).toMatchObject({
    status: 'closed',
    closedAt: expect.any(String),
  });
  expect(await outcome(bruna.reply(ticket, 'tarde demais'))).toBe('409 ERR_TICKET_CLOSED');
  expect(await logOf(admin, ticket)).toEqual([
    'created',
    'accepted Bruna',
    'transferred Bruna',
    'received Caio',
    'transferred Caio',
    'accepted Caio',
    'returned Caio',
    'resolved Bruna',
  ]);
});

test("only a conversation's latest ticket can be reopened, and only admins may when that is disabled", async () => {
  const { company, admin, bruna, ticket } = await scene();
  await ok(bruna.resolve(ticket));
  expect(await ok(bruna.accept(ticket))).toMatchObject({ status: 'open', closedAt: null });
  await ok(bruna.resolve(ticket));

  await ok(ticket.visitor.say('Outra dúvida'));
  const newer = await bruna.ticketOf(ticket.contact.name);
  expect(await outcome(bruna.accept(ticket))).toBe('409 ERR_OTHER_OPEN_TICKET');
  await ok(bruna.resolve(newer));
  expect(await outcome(bruna.accept(ticket))).toBe('409 ERR_TICKET_OUTDATED');

  await company.set('disableReopening');
  expect([await outcome(bruna.accept(newer)), await outcome(admin.accept(newer))]).toEqual([
    '403 ERR_NO_PERMISSION',
    '200',
  ]);
});

test('a message that races a resolve lands before it, or opens a new ticket', async () => {
  const { company, admin, site } = await scene();
  for (let round = 0; round < 8; round++) {
    const ticket = await company.openTicket(site);
    const [closed] = await Promise.all([
      ok(admin.resolve(ticket)),
      ok(ticket.visitor.say('mais uma coisa')),
    ]);
    const live = await admin.tickets(`contactId=${ticket.contactId}`);
    expect(
      [closed, ...live].filter(({ lastMessage }) => lastMessage === 'mais uma coisa'),
    ).toHaveLength(1);
  }
});

test('reading clears the unread count, except when waiting, for a colleague, or in audit mode', async () => {
  const { company, admin, bruna, caio, ticket } = await scene();
  const unreadAfter = async (reader) => {
    await reader.messages(ticket);
    return (await admin.tickets())[0].unreadMessages;
  };
  expect(await unreadAfter(bruna)).toBe(1);
  await ok(bruna.accept(ticket));
  expect(await unreadAfter(caio)).toBe(1);
  expect(await unreadAfter(admin)).toBe(0);

  await company.set('auditMode');
  await ok(ticket.visitor.say('Oi?'));
  expect(await unreadAfter(admin)).toBe(1);
  await ok(bruna.post(`/tickets/${ticket.id}/read`));
  expect(await unreadAfter(caio)).toBe(0);
});

test('opening a ticket is logged once a visit', async () => {
  const { admin, ticket } = await scene();
  for (let visit = 0; visit < 3; visit++) await ok(admin.get(`/tickets/${ticket.id}`));
  expect(await logOf(admin, ticket)).toEqual(['created', 'accessed Admin']);
});

test('an opened ticket has its first message, and each message names its ticket', async () => {
  const company = await app.company();
  const { admin } = company;
  const ticket = await company.openTicket(await company.addWebchat(), 'Marta', 'Sem internet');
  const socket = await watch(admin);
  const sent = await ok(admin.post(`/messages/${ticket.id}`, { body: 'Vou verificar' }));
  const { message: heard } = await socket.next(({ message }) => message?.id === sent.id);
  const label = { id: ticket.id, protocol: ticket.protocol };

  for (const message of [sent, heard, ...(await admin.messages(ticket))])
    expect(message.ticket).toEqual(label);
  expect(await ok(admin.get(`/tickets/${ticket.id}`))).toMatchObject({
    firstMessage: 'Sem internet',
    lastMessage: 'Vou verificar',
  });
});

test("protocols start with the company's own date, and never repeat", async () => {
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const company = await app.company('Longe', { timeZone });
    const site = await company.addWebchat();
    const tickets = await Promise.all(Array.from({ length: 10 }, () => company.openTicket(site)));
    expect(new Set(tickets.map(({ protocol }) => protocol)).size).toBe(10);
    expect(tickets[0].protocol.slice(0, 8)).toBe(
      dayIn(timeZone, Date.parse(tickets[0].createdAt)).replaceAll('-', ''),
    );
  }
});
