import { PassThrough } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { receiveMessage } from '../../../appliance/desk/inbound/incoming.ts';
import { parkedPayloads } from '../../../appliance/desk/inbound/parked.ts';
import { sql, Sql } from '../../../appliance/platform/db/sql.ts';
import { telegramProvider } from '../../../appliance/providers/messaging/telegram/provider.ts';
import { useAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { png } from '../../support/samples.ts';
import { watch } from '../../support/socket.ts';

const byText = (a, b) => a.localeCompare(b);
let poison = null;
/** Stand-ins for the next downloads. */
const downloads = [];
const options = {
  env: { BALCAO_PUBLIC_URL: 'https://desk.example.com' },
  providers({ config, outbound }) {
    const telegram = telegramProvider({
      baseUrl: config.telegramUrl,
      fetch: outbound.trustedFetch,
    });
    const parse = (payload) =>
      telegram
        .parse(payload)
        .map((event) => (event.body === poison ? { ...event, sentAt: NaN } : event));
    function open(channel) {
      const client = telegram.open(channel);
      return {
        ...client,
        download: (...given) => downloads.shift()?.() ?? client.download(...given),
      };
    }
    return { telegram: { ...telegram, parse, open } };
  },
};
const app = useAppliance(options);

async function scene() {
  const company = await app.company();
  const channel = await company.addTelegram();
  const { bot } = channel;
  const post = (update) =>
    app.anonymous.post(new URL(bot.webhook.url).pathname, update, {
      'x-telegram-bot-api-secret-token': bot.webhook.secret,
    });
  const davi = bot.chatWith({ first_name: 'Davi', last_name: 'Lacerda' });
  const photo = (shade, fields = {}) =>
    davi.update({
      photo: [
        { file_id: bot.addFile(png(shade)), file_unique_id: `u${shade}`, width: 240, height: 160 },
      ],
      ...fields,
    });
  return { company, admin: company.admin, channel, bot, post, davi, photo };
}

test('an album that arrives all at once, and twice, makes one contact, one ticket and each message once', async () => {
  const { company, admin, post, photo } = await scene();
  const sales = await company.addQueue('Vendas');
  const album = [1, 2, 3, 4, 5, 6].map((shade) => photo(shade, { media_group_id: '135790' }));
  await Promise.all([...album, ...album].map((update) => ok(post(update))));
  const ticket = await admin.ticketOf('Davi Lacerda');
  const seventh = photo(7);
  await Promise.all([ok(post(seventh)), ok(admin.transfer(ticket, sales)), ok(post(seventh))]);

  const count = (table) =>
    app.db.count(
      sql`select count(*) as count from ${new Sql(table)} where tenant_id = ${company.id}`,
    );
  expect(
    await Promise.all(['contacts', 'conversations', 'tickets', 'messages'].map(count)),
  ).toEqual([1, 1, 1, 7]);
  expect(await admin.tickets()).toMatchObject([
    { protocol: ticket.protocol, queueId: sales.id, unreadMessages: 7 },
  ]);
  expect((await ok(admin.get(`/tickets/${ticket.id}/logs`))).logs.map(({ type }) => type)).toEqual([
    'created',
    'transferred',
  ]);
});

test('the database itself refuses a second live ticket and a second copy of a message', async () => {
  const { admin, post, davi } = await scene();
  await ok(post(davi.update('oi')));
  const ticket = await admin.ticketOf('Davi Lacerda');
  const copy = (name, where, changes = {}) =>
    app.db.write(async (tx) => {
      const { id, ...row } = await tx.first(sql`select * from ${new Sql(name)} where ${where}`);
      await tx.insert({ name }, { ...row, ...changes });
    });
  await expect(copy('tickets', sql`id = ${ticket.id}`, { protocol: 'other' })).rejects.toThrow(
    /unique/i,
  );
  await expect(copy('messages', sql`ticket_id = ${ticket.id}`)).rejects.toThrow(/unique/i);
});

test('a repeat of an old message does not reopen anything', async () => {
  const { admin, post, davi } = await scene();
  const update = davi.update('oi');
  await ok(post(update));
  await ok(admin.resolve(await admin.ticketOf('Davi Lacerda')));
  await ok(post(update));
  expect(await admin.tickets()).toEqual([]);
});

test("messages show in the provider's order, and never later than now", async () => {
  const { admin, post, davi } = await scene();
  const now = Math.floor(Date.now() / 1000);
  for (const [text, date] of [
    ['segunda', now - 10],
    ['primeira', now - 20],
    ['relógio adiantado', now + 3600],
  ])
    await ok(post(davi.update({ text, date })));
  const ticket = await admin.ticketOf('Davi Lacerda');
  await ok(admin.reply(ticket, 'resposta'));
  expect((await admin.messages(ticket)).map(({ body }) => body)).toEqual([
    'primeira',
    'segunda',
    'relógio adiantado',
    'resposta',
  ]);
});

test('a payload that cannot be stored is parked, holds up no other, and is stored when it can be', async () => {
  const { company, admin, post, davi } = await scene();
  poison = 'difícil';
  await ok(post(davi.update('difícil')));
  await ok(post(davi.update('fácil')));
  const ticket = await admin.ticketOf('Davi Lacerda');
  expect(await admin.messages(ticket)).toMatchObject([{ body: 'fácil' }]);
  expect(await app.db.table(parkedPayloads, company.id)).toMatchObject([
    { payload: expect.stringContaining('difícil') },
  ]);

  poison = null;
  await admin.messageWhere(ticket, ({ body }) => body === 'difícil');
  expect(await app.db.table(parkedPayloads, company.id)).toEqual([]);
});

test('a burst for live tickets shares commits, and each message is stored once although one of them cannot be', async () => {
  const { company, admin, bot, post } = await scene();
  const chats = ['Ana', 'Bia', 'Caio'].map((first_name) => bot.chatWith({ first_name }));
  for (const chat of chats) await ok(post(chat.update('oi')));
  const burst = (...texts) => texts.flatMap((text) => chats.map((chat) => chat.update(text)));
  const twice = (updates) => Promise.all([...updates, ...updates].map((each) => ok(post(each))));

  const writes = vi.spyOn(app.db, 'writeInTurn');
  const first = burst('um', 'dois', 'três', 'quatro');
  await Promise.all(first.map((update) => ok(post(update))));
  expect(writes.mock.calls.length).toBeLessThan(first.length);
  writes.mockRestore();
  await twice(burst('cinco'));
  poison = 'veneno';
  await Promise.all(
    [...burst('seis'), chats[0].update('veneno'), ...burst('sete')].map((each) => ok(post(each))),
  );

  const said = ['oi', 'um', 'dois', 'três', 'quatro', 'cinco', 'seis', 'sete'];
  for (const ticket of await admin.tickets()) {
    const bodies = await admin.bodies(ticket);
    expect(bodies.toSorted(byText)).toEqual(said.toSorted(byText));
    expect(ticket).toMatchObject({ unreadMessages: said.length });
  }
  expect((await ok(admin.get('/search/messages?q=tres'))).messages).toHaveLength(chats.length);
  expect(await app.db.table(parkedPayloads, company.id)).toHaveLength(1);
  poison = null;
  await expect
    .poll(() => app.db.table(parkedPayloads, company.id), { timeout: 15_000 })
    .toEqual([]);
});

test('a parked payload whose job gave up is stored at the next start', async () => {
  const { admin, post, davi } = await scene();
  const { add } = app.runtime.queue;
  app.runtime.queue.add = (tx, jobs) =>
    add(
      tx,
      jobs.filter(({ name }) => name !== 'inbound.replay'),
    );
  poison = 'difícil';
  await ok(post(davi.update('difícil')));
  poison = null;
  expect(await admin.tickets()).toEqual([]);
  await app.restart(options);
  expect(await admin.ticketOf('Davi Lacerda')).toMatchObject({ lastMessage: 'difícil' });
});

test('a replaced file is a second message, which later edits then change', async () => {
  const { admin, bot, post, davi } = await scene();
  const file = (text) => ({
    document: {
      file_id: bot.addFile(Buffer.from(text)),
      file_unique_id: text,
      file_size: text.length,
    },
  });
  const original = davi.update(file('errado'));
  await ok(post(original));
  for (const [later, caption] of ['um', 'dois', 'três'].entries()) {
    await ok(
      post(
        davi.edit(original, {
          ...file('o arquivo certo'),
          caption,
          edit_date: original.message.date + later,
        }),
      ),
    );
  }
  expect(await admin.messages(await admin.ticketOf('Davi Lacerda'))).toMatchObject([
    { body: '' },
    { body: 'três' },
  ]);
});

test('a webhook is not acknowledged while nothing can be stored', async () => {
  const { admin, post, davi } = await scene();
  const update = davi.update('oi');
  app.db.write = () => Promise.reject(new Error('disk full'));
  const refused = await outcome(post(update));
  delete app.db.write;
  expect(refused).toBe('500 ERR_INTERNAL');
  await ok(post(update));
  expect(await admin.tickets()).toHaveLength(1);
});

describe('an attachment', () => {
  test('that fails to download twice shows its caption at once, and fills in live', async () => {
    const { admin, bot, post, photo } = await scene();
    const socket = await watch(admin);
    bot.fail('file', { status: 503, times: 2 });
    const update = photo(1, { caption: 'comprovante' });
    await ok(post(update));
    const first = await socket.next((event) => event.type === 'message');
    expect(first.message).toMatchObject({
      body: 'comprovante',
      kind: 'image',
      media: { state: 'downloading', url: null },
    });

    await ok(post(update));
    const { message } = await socket.next((event) => event.message?.media.state === 'ready');
    expect(message.id).toBe(first.message.id);
    expect((await admin.get(message.media.url)).bytes).toEqual(png(1));
    expect(bot.callsTo('file')).toHaveLength(3);
  });

  test('whose connection is cut at the first byte is fetched again', async () => {
    const { admin, post, photo } = await scene();
    downloads.push(() => {
      const content = new PassThrough();
      setImmediate(() => content.destroy(new Error('terminated')));
      return content;
    });
    await ok(post(photo(4)));
    const { media } = await admin.messageWhere(
      await admin.ticketOf('Davi Lacerda'),
      (message) => message.media.state === 'ready',
    );
    expect((await admin.get(media.url)).bytes).toEqual(png(4));
  });

  test('that was given up on can be asked for again', async () => {
    const { admin, post, photo } = await scene();
    await ok(post(photo(2)));
    const ticket = await admin.ticketOf('Davi Lacerda');
    const { id } = await admin.messageWhere(ticket, ({ media }) => media.state === 'ready');
    await app.db.write((tx) =>
      tx.run(sql`update messages set file_state = 'failed', file_key = null where id = ${id}`),
    );
    expect(await ok(admin.post(`/messages/retry/${id}`))).toMatchObject({
      media: { state: 'downloading' },
    });
    const { media } = await admin.messageWhere(
      ticket,
      (message) => message.media.state === 'ready',
    );
    expect((await admin.get(media.url)).bytes).toEqual(png(2));
  });

  test('whose job was lost is fetched at the next start', async () => {
    const { admin, post, photo } = await scene();
    const { add } = app.runtime.queue;
    app.runtime.queue.add = (tx, jobs) =>
      add(
        tx,
        jobs.filter(({ name }) => name !== 'message.download'),
      );
    await ok(post(photo(3)));
    const ticket = await admin.ticketOf('Davi Lacerda');
    expect(await admin.messages(ticket)).toMatchObject([{ media: { state: 'downloading' } }]);
    await app.restart(options);
    await admin.messageWhere(ticket, ({ media }) => media.state === 'ready');
  });
});

test("another bot's messages are not taken for repeats of the one that it replaced", async () => {
  const { admin, channel, post, davi } = await scene();
  await ok(post(davi.update('ao primeiro bot')));
  const successor = app.telegram.createBot();
  await ok(admin.put(`/channels/${channel.id}`, { token: successor.token }));
  await expect.poll(() => successor.webhook).not.toBeNull();
  expect(await outcome(post(davi.update('ao bot antigo')))).toBe('403 ERR_NO_PERMISSION');

  successor.chatWith({ id: davi.id, first_name: 'Davi' }).say('ao segundo bot');
  await successor.updates.deliver(app.url);
  expect(await admin.messages(await admin.ticketOf('Davi Lacerda'))).toMatchObject([
    { body: 'ao primeiro bot' },
    { body: 'ao segundo bot' },
  ]);
});

test('pasting the token of a bot that is in use costs the channel nothing', async () => {
  const { company, admin, channel, bot, post, davi } = await scene();
  const update = davi.update('oi');
  await ok(post(update));
  await ok(
    admin.put(`/channels/${channel.id}`, { token: (await company.addTelegram()).bot.token }),
  );
  await expect.poll(() => company.channel(channel)).toMatchObject({ problem: 'account-in-use' });
  await ok(admin.put(`/channels/${channel.id}`, { token: bot.token }));
  await expect.poll(() => company.channel(channel)).toMatchObject({ status: 'connected' });
  await ok(post(update));
  expect(await admin.messages(await admin.ticketOf('Davi Lacerda'))).toHaveLength(1);
});

test('a message that history import stored first still reaches an agent when it comes live', async () => {
  const { company, admin, channel } = await scene();
  const peer = { kind: 'telegram', address: '77', name: 'Lia', isGroup: false };
  const incoming = {
    type: 'message',
    peer,
    providerId: '77:1',
    sentAt: Date.now(),
    kind: 'text',
    body: 'oi',
  };
  const receive = (imported) =>
    app.db.write((tx) =>
      receiveMessage(tx, { id: channel.id, tenant_id: company.id }, { ...incoming, imported }),
    );
  await receive(true);
  expect(await admin.tickets()).toEqual([]);
  for (const imported of [false, false, true]) await receive(imported);
  const ticket = await admin.ticketOf('Lia');
  expect(ticket).toMatchObject({ status: 'pending', unreadMessages: 1, lastMessage: 'oi' });
  expect(await admin.messages(ticket)).toMatchObject([{ origin: 'customer' }]);
});
