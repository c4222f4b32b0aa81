import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { Company, Staff } from '../../support/company.ts';
import { watch } from '../../support/socket.ts';

const app = useAppliance();
const holderOf = async ({ id }) =>
  (await app.db.first(sql`select holder from channel_leases where channel_id = ${id}`))?.holder;

test('a token is stored sealed, never returned, and kept by a change that leaves it out', async () => {
  const company = await app.company();
  const bruna = await company.addUser('Bruna');
  const sockets = [await watch(company.admin), await watch(bruna)];
  const channel = await company.addTelegram();
  const renamed = await ok(company.admin.put(`/channels/${channel.id}`, { name: 'Novo nome' }));
  await ok(company.admin.post(`/channels/${channel.id}/restart`));
  await expect
    .poll(() => company.channel(channel))
    .toMatchObject({ status: 'connected', account: `@${channel.bot.username}` });

  const [forAdmin, forAgent] = await Promise.all(
    sockets.map((socket) => socket.next((event) => event.summary?.status === 'connected')),
  );
  expect([forAdmin.channel.id, forAgent.channel]).toEqual([channel.id, undefined]);
  const everywhere = [
    renamed,
    await company.channel(channel),
    sockets.map(({ events }) => events),
    await app.db.all(sql`select * from channels`),
  ];
  expect(JSON.stringify(everywhere)).not.toContain(channel.bot.token.split(':')[1]);
});

test('a channel is refused with the field that is wrong', async () => {
  const { admin } = await app.company();
  const problem = async (fields) =>
    (await admin.post('/channels', { name: 'Canal', ...fields })).body.details.fields[0];
  expect(await problem({ type: 'telegram' })).toMatchObject({ path: 'token' });
  expect(await problem({ type: 'telegram', token: '123:a/../b' })).toMatchObject({
    path: 'token',
    rule: 'telegramToken',
  });
  expect(await problem({ type: 'webchat', allowedOrigins: ['*.loja.com'] })).toMatchObject({
    path: 'allowedOrigins.0',
    rule: 'origin',
  });
  expect(await problem({ type: 'pigeon' })).toMatchObject({ path: 'type' });
  expect(await outcome(admin.get('/channels'))).toBe('200');
});

test('of two servers only one runs a channel, and the other takes over when it stops', async () => {
  const company = await app.company();
  const channel = await company.addTelegram();
  const firstHolder = await holderOf(channel);
  const second = await app.another();
  const there = new Company(second, await Staff.logIn(second, company.admin.email));

  const marta = channel.bot.chatWith({ first_name: 'Marta' });
  marta.say('oi');
  const ticket = await there.admin.ticketOf('Marta');
  await ok(there.admin.reply(ticket, 'pelo segundo servidor'));
  await expect.poll(() => channel.bot.sent).toHaveLength(1);
  expect([await holderOf(channel), channel.bot.callsTo('getMe').length]).toEqual([firstHolder, 1]);

  await app.runtime.close();
  marta.say('ainda aí?');
  await ok(there.admin.reply(ticket, 'sim'));
  await expect
    .poll(async () => (await there.admin.messages(ticket)).map(({ status }) => status).sort())
    .toEqual(['received', 'received', 'sent', 'sent']);
  expect(channel.bot.sent).toHaveLength(2);
  await second.runtime.close();
  await app.start();
});

test('a server that lost a lease sends nothing until it has it again', async () => {
  const company = await app.company();
  const [lost, kept] = [await company.addTelegram(), await company.addTelegram()];
  for (const [{ bot }, name] of [
    [lost, 'Marta'],
    [kept, 'Davi'],
  ])
    bot.chatWith({ first_name: name }).say('oi');
  const tickets = [await company.admin.ticketOf('Marta'), await company.admin.ticketOf('Davi')];
  const leaseUntil = (instant) =>
    app.db.write((tx) =>
      tx.run(
        sql`update channel_leases set holder = 'elsewhere 1 a', expires_at = ${instant} where channel_id = ${lost.id}`,
      ),
    );

  await leaseUntil(Date.now() + 3_600_000);
  for (const ticket of tickets) await ok(company.admin.reply(ticket, 'olá'));
  await company.admin.messageWhere(tickets[1], ({ status }) => status === 'sent');
  expect(lost.bot.sent).toEqual([]);
  await leaseUntil(0);
  await expect.poll(() => lost.bot.sent).toHaveLength(1);
});

test('with the wrong key a channel says so, and a new token mends it', async () => {
  const before = await app.company();
  const channel = await before.addTelegram();
  rmSync(join(app.env.BALCAO_HOME, 'keys'), { recursive: true });
  await app.restart();
  const company = new Company(app, await Staff.logIn(app, before.admin.email));
  await expect
    .poll(() => company.channel(channel))
    .toMatchObject({ status: 'disconnected', problem: 'secrets-unreadable' });
  await ok(company.admin.put(`/channels/${channel.id}`, { token: channel.bot.token }));
  await expect.poll(() => company.channel(channel)).toMatchObject({ status: 'connected' });
});
