import fc from 'fast-check';
import { expect, test } from 'vitest';
import { permissionsOf } from '../../../appliance/accounts/access/permissions.ts';
import { profiles } from '../../../appliance/contract/permissions.ts';
import { settingKeys } from '../../../appliance/contract/settings.ts';
import { canSee, visibleTo } from '../../../appliance/desk/tickets/visibility.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { defineTable } from '../../../appliance/platform/db/tables.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { png } from '../../support/samples.ts';
import { watch } from '../../support/socket.ts';

const app = useAppliance();
const namesSeenBy = async (user, query = 'status=open&status=pending&status=closed') =>
  (await user.tickets(query)).map(({ contact }) => contact.name).sort();

test('the rule in SQL and the rule in memory agree, on tickets and on their counts', async () => {
  const choices = {
    status: ['open', 'pending', 'closed'],
    queue_id: [null, 1, 2],
    user_id: [null, 1, 2],
    channel_id: [1, 2],
    wallet_user_id: [null, 1, 2],
    is_group: [false, true],
    is_bot: [false, true],
  };
  const audiences = Object.entries(choices).reduce(
    (rows, [column, values]) =>
      rows.flatMap((row) => values.map((value) => ({ ...row, [column]: value }))),
    [{}],
  );
  await app.db.withSchemaAccess((knex) =>
    knex.raw(
      'create table audiences (n integer, tenant_id integer, status text, queue_id integer, user_id integer, channel_id integer, wallet_user_id integer, is_group boolean, is_bot boolean)',
    ),
  );
  const withZeros = (row) =>
    Object.fromEntries(Object.entries(row).map(([column, value]) => [column, value ?? 0]));
  const rows = audiences.flatMap((row, n) => [
    { n, tenant_id: 1, ...row },
    { n, tenant_id: 1, ...withZeros(row) },
    { n, tenant_id: 2, ...row },
  ]);
  await app.db.write((tx) => tx.insertAll(defineTable('audiences', {}), rows));

  const viewers = fc.record({
    profile: fc.constantFrom(...profiles),
    queueIds: fc.subarray([1, 2]),
    channelIds: fc.subarray([1, 2]),
    ignoresWallets: fc.boolean(),
    settings: fc.record(Object.fromEntries(settingKeys.map((key) => [key, fc.boolean()]))),
  });
  const agree = fc.asyncProperty(viewers, async (given) => {
    const viewer = { ...given, tenantId: 1, userId: 1, permissions: permissionsOf(given) };
    const found = await app.db.all(
      sql`select n from audiences t where ${visibleTo(viewer)} order by n`,
    );
    expect(found.map(({ n }) => n).join()).toBe(
      audiences.flatMap((ticket, n) => (canSee(viewer, ticket) ? [n, n] : [])).join(),
    );
    expect(audiences.filter((ticket) => ticket.user_id === 1 && !canSee(viewer, ticket))).toEqual(
      [],
    );
  });
  await fc.assert(agree, { seed: 20_261, numRuns: 400 });
});

test('each profile sees what it should, and settings narrow that', async () => {
  const company = await app.company();
  const { admin } = company;
  const [support, sales] = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  const [bruna, caio] = await Promise.all(
    ['Bruna', 'Caio'].map((name) => company.addUser(name, { queues: [support] })),
  );
  const lead = await company.addUser('Líder', { profile: 'supervisorfila', queues: [support] });
  const [site, otherSite] = [await company.addWebchat(), await company.addWebchat()];
  const place = async (name, queue?, user?, channel = site) => {
    const ticket = await company.openTicket(channel, name);
    return queue || user ? ok(admin.transfer(ticket, queue, user)) : ticket;
  };
  await place('own', sales, bruna);
  await place('colleague', support, caio);
  await place('elsewhere', sales);
  await place('loose');
  await place('loose-taken', undefined, caio);
  await place('waiting', support, undefined, otherSite);
  await ok(
    admin.put(`/contacts/${(await place('wallet', support, caio)).contactId}/wallet`, {
      userId: caio.id,
    }),
  );
  (await company.addTelegram()).bot.group({ title: 'group' }).say('oi');
  await admin.ticketOf('group');

  const all = [
    'colleague',
    'elsewhere',
    'group',
    'loose',
    'loose-taken',
    'own',
    'waiting',
    'wallet',
  ];
  expect(await namesSeenBy(await company.addUser('Sofia', { profile: 'supervisor' }))).toEqual(all);
  expect(await namesSeenBy(bruna, 'showAll=true')).toEqual([
    'colleague',
    'loose',
    'own',
    'waiting',
    'wallet',
  ]);

  await company.set('DirectTicketsToWallets');
  expect(await namesSeenBy(bruna)).toEqual(['colleague', 'loose', 'own', 'waiting']);
  await ok(admin.put(`/users/${bruna.id}`, { ignoreWallet: true }));
  expect(await namesSeenBy(bruna)).toEqual(['colleague', 'loose', 'own', 'waiting', 'wallet']);
  await company.set('NotViewAssignedTickets');
  expect(await namesSeenBy(bruna)).toEqual(['loose', 'own', 'waiting']);
  expect(await namesSeenBy(lead)).toEqual(['colleague', 'loose', 'waiting', 'wallet']);
  await ok(admin.put(`/users/${bruna.id}`, { whatsappIds: [otherSite.id] }));
  expect(await namesSeenBy(bruna)).toEqual(['own', 'waiting']);
  expect(await namesSeenBy(admin)).toEqual(all);
});

test('nothing of a hidden ticket, and no hidden number, reaches an agent by any way', async () => {
  const company = await app.company();
  const { admin } = company;
  const [billing, sales] = [await company.addQueue('Financeiro'), await company.addQueue('Vendas')];
  const caio = await company.addUser('Caio', { queues: [sales] });
  const [site, { bot }] = [
    await company.addWebchat({ queueId: billing.id }),
    await company.addTelegram({ queueId: sales.id }),
  ];
  await company.set('hideNumbers');
  await company.set('contactsAdminOnly');
  const socket = await watch(caio);
  const { cursor } = await ok(caio.get('/events'));

  await ok(
    (await company.visitor(site, 'Marta Sigilosa')).upload('fatura sigilosa', {
      name: 'sigilosa.png',
      content: png(),
    }),
  );
  const hidden = await admin.ticketOf('Marta Sigilosa');
  await ok(admin.reply(hidden, 'resposta sigilosa'));
  const [photo] = await admin.messages(hidden);

  bot
    .chatWith({ first_name: 'Davi' })
    .say({ contact: { first_name: 'Mãe', phone_number: '+5531988880142' } });
  const visible = await caio.ticketOf('Davi');
  await ok(
    admin.put(`/contacts/${visible.contactId}`, {
      name: 'Davi (31) 98888-0142',
      number: '(31) 98888-0142',
    }),
  );
  await socket.next((event) => event.ticket?.contact.name === 'Davi (••) •••••-••••');

  const refused = [
    `/tickets/${hidden.id}`,
    `/tickets/${hidden.id}/logs`,
    `/messages/${hidden.id}`,
    photo.media.url,
    `/contacts/${hidden.contactId}`,
  ];
  for (const path of refused) expect((await caio.get(path)).status, path).toBe(404);
  expect(await outcome(caio.get('/contacts'))).toBe('403 ERR_NO_PERMISSION');
  for (const search of ['Marta', hidden.protocol, '0142', '31988880142'])
    expect(await caio.tickets(`searchParam=${search}`), search).toEqual([]);
  expect(await admin.tickets('searchParam=0142')).toMatchObject([
    { contact: { number: '5531988880142' } },
  ]);

  const open = [
    '/tickets?showAll=true',
    `/tickets?queuesIds=${billing.id}`,
    `/events?after=${cursor}`,
    `/tickets/${visible.id}`,
    `/messages/${visible.id}`,
    `/contacts/${visible.contactId}`,
  ];
  const received = JSON.stringify([
    socket.events,
    await Promise.all(open.map((path) => ok(caio.get(path)))),
  ]);
  expect(received).toContain('Mãe');
  expect(received).not.toMatch(new RegExp(`sigilosa|8888|"ticketId":${hidden.id}\\b`, 'i'));

  const shown = await ok(caio.get(`/contacts/${visible.contactId}`));
  await ok(caio.put(`/contacts/${visible.contactId}`, { ...shown, email: 'davi@example.com' }));
  expect(await ok(admin.get(`/contacts/${visible.contactId}`))).toMatchObject({
    name: 'Davi (31) 98888-0142',
    number: '5531988880142',
    email: 'davi@example.com',
  });
});

test('the former agent gets a removal, and none of the later messages or files', async () => {
  const company = await app.company();
  const [support, sales] = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  const bruna = await company.addUser('Bruna', { queues: [support] });
  const site = await company.addWebchat({ queueId: support.id });
  const ticket = await company.openTicket(site);
  await ok(ticket.visitor.upload('', { name: 'a.png', content: png() }));
  const download = (await bruna.messages(ticket))[1].media.url;
  expect(await outcome(app.anonymous.get(download, { cookie: bruna.cookie }))).toBe('200');

  const socket = await watch(bruna);
  await ok(company.admin.transfer(ticket, sales));
  await ok(ticket.visitor.say('depois da troca'));
  const marker = await company.openTicket(site);
  await socket.next((event) => event.ticket?.id === marker.id);
  expect(socket.events).toContainEqual({ type: 'ticket.removed', ticketId: ticket.id });
  expect(JSON.stringify(socket.events)).not.toContain('depois da troca');
  expect(await outcome(app.anonymous.get(download, { cookie: bruna.cookie }))).toBe(
    '404 ERR_NO_MESSAGE_FOUND',
  );
});

test('a change of rights reaches an open socket before the next message does', async () => {
  const company = await app.company();
  const support = await company.addQueue('Suporte');
  const bruna = await company.addUser('Bruna', { queues: [support] });
  const ticket = await company.openTicket(await company.addWebchat({ queueId: support.id }));
  const loose = await company.addWebchat();
  const socket = await watch(bruna);
  await ok(company.admin.put(`/users/${bruna.id}`, { queueIds: [] }));
  await ok(ticket.visitor.say('já não é dela'));
  const marker = await company.openTicket(loose);
  await socket.next((event) => event.ticket?.id === marker.id);
  expect(socket.events.find(({ type }) => type !== 'presence')).toEqual({ type: 'resync' });
  expect(JSON.stringify(socket.events)).not.toContain('já não é dela');
});

test('with spying disabled, only an admin reads a ticket before it is accepted', async () => {
  const company = await app.company();
  const sofia = await company.addUser('Sofia', { profile: 'supervisor' });
  const site = await company.addWebchat();
  await company.set('disableSpying');
  const socket = await watch(sofia);
  const ticket = await company.openTicket(site, 'Marta', 'confidencial');
  await socket.next((event) => event.type === 'ticket');

  const opened = await ok(sofia.get(`/tickets/${ticket.id}`));
  expect(JSON.stringify([socket.events, await sofia.tickets(), opened])).not.toContain(
    'confidencial',
  );
  expect(await outcome(sofia.get(`/messages/${ticket.id}`))).toBe('403 ERR_NO_PERMISSION');
  expect(await company.admin.messages(ticket)).toHaveLength(1);
  expect(await ok(sofia.accept(ticket))).toMatchObject({ lastMessage: 'confidencial' });
  expect(await sofia.messages(ticket)).toHaveLength(1);
});

test('with messages separated by queue, an agent reads only what was said in theirs', async () => {
  const company = await app.company();
  const [billing, sales] = [await company.addQueue('Financeiro'), await company.addQueue('Vendas')];
  const caio = await company.addUser('Caio', { queues: [sales] });
  const ticket = await company.openTicket(
    await company.addWebchat({ queueId: billing.id }),
    'Marta',
    'minha dívida',
  );
  await ok(company.admin.transfer(ticket, sales));
  const bodies = async (user) => (await user.messages(ticket)).map(({ body }) => body);
  expect(await bodies(caio)).toEqual(['minha dívida']);

  await company.set('queueSeparatedMessages');
  expect(await caio.tickets()).toMatchObject([{ lastMessage: '' }]);
  expect(await ok(caio.get(`/tickets/${ticket.id}`))).toMatchObject({ firstMessage: '' });
  await ok(ticket.visitor.say('um plano novo'));
  expect(await bodies(caio)).toEqual(['um plano novo']);
  expect(await bodies(company.admin)).toEqual(['minha dívida', 'um plano novo']);
});

test("neither a transfer to oneself nor a quote uncovers another queue's messages", async () => {
  const company = await app.company();
  const [billing, sales] = [await company.addQueue('Financeiro'), await company.addQueue('Vendas')];
  const caio = await company.addUser('Caio', { queues: [sales] });
  await company.set('queueSeparatedMessages');
  const marta = (await company.addTelegram({ queueId: billing.id })).bot.chatWith({
    first_name: 'Marta',
  });
  const { message: secret } = marta.say('segredo');
  const ticket = await company.admin.ticketOf('Marta');
  await ok(company.admin.transfer(ticket, sales));
  await ok(caio.transfer(ticket, billing, caio));

  marta.say({ text: 'sobre isto', reply_to_message: secret });
  await company.admin.messageWhere(ticket, ({ quoted }) => quoted?.body === 'segredo');
  expect(await caio.messages(ticket)).toMatchObject([{ body: 'sobre isto', quoted: { body: '' } }]);
});
