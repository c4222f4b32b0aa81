import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { whatsappPlusProvider } from '../../../appliance/providers/messaging/whatsapp-plus/provider.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { addPlus } from '../../support/gateway-drivers.ts';
import { aroundMarch, MARCH } from '../../support/import-period.ts';
import { pdf, png } from '../../support/samples.ts';

const waits = { whilePairing: 30, forHistory: [10, 100] };
const app = useAppliance({
  providers: ({ outbound }) => ({ 'whatsapp-plus': whatsappPlusProvider({ outbound, waits }) }),
  env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' },
});

async function created(fields = {}, instance = app.plus.createInstance()) {
  const company = await app.company();
  const draft = { type: 'whatsapp-plus', name: 'Loja', ...instance.fields, ...fields };
  const channel = await ok(company.admin.post('/channels', draft));
  const becomes = (wanted) => expect.poll(() => company.channel(channel)).toMatchObject(wanted);
  const act = (action) => ok(company.admin.post(`/channels/${channel.id}/${action}`));
  return { company, admin: company.admin, channel, instance, becomes, act };
}

async function chatting(fields = {}) {
  const company = await app.company();
  const { admin } = company;
  const { instance, ...channel } = await addPlus(company, fields);
  const ana = instance.customer();
  const first = await ana.say('Oi');
  const ticket = await admin.ticketOf('Ana');
  const history = () => admin.messages(ticket);
  const shown = ({ id }) => expect.poll(async () => (await history()).find((one) => one.id === id));
  async function reply(draft, status = 'sent') {
    const message = await ok(admin.post(`/messages/${ticket.id}`, draft));
    await shown(message).toMatchObject({ status });
    return message;
  }
  return { company, admin, channel, instance, ana, first, ticket, history, shown, reply };
}

describe('connecting', () => {
  test('each QR code is shown until one is read, and an unlinked phone is noticed', async () => {
    const { instance, becomes } = await created();
    await becomes({ status: 'pairing', qrcode: expect.stringMatching(/^data:image\/png/) });
    await becomes({ qrcode: instance.showQr() });
    await instance.scan();
    await becomes({ status: 'connected', account: `+${instance.number}`, qrcode: null });
    await instance.unlink();
    await becomes({ status: 'disconnected', problem: 'logged-out' });
  });

  test('a pairing code expires, and a new one can be asked for', async () => {
    const { instance, becomes, act } = await created({ pairingNumber: '5511999990000' });
    await becomes({ status: 'pairing', pairingCode: 'ABCD-2345' });
    await instance.expire();
    await becomes({ problem: 'pairing-expired', pairingCode: null });
    app.clock.advance(3 * MINUTE);
    await act('restart');
    await becomes({ pairingCode: 'ABCD-2345' });
  });

  test('disconnecting unlinks the phone, and archiving stops the webhook', async () => {
    const { instance, becomes, act } = await created(
      {},
      app.plus.createInstance({ isPaired: true }),
    );
    await becomes({ status: 'connected' });
    await act('disconnect');
    await expect.poll(() => instance.state.status).toBe('disconnected');

    const other = await created({}, app.plus.createInstance({ isPaired: true }));
    await other.becomes({ status: 'connected' });
    await other.act('archive');
    await expect.poll(() => other.instance.webhook.enabled).toBe(false);
  });

  test("another company's channel cannot take an instance's webhook", async () => {
    const { instance, channel } = await chatting();
    await (await created({}, instance)).becomes({ problem: 'account-in-use' });
    expect(instance.webhook.url).toBe(channel.webhookUrl);
  });

  test('a wrong token is reported', async () => {
    await (await created({ token: 'wrong-token' })).becomes({ problem: 'credentials' });
  });

  test('the proxy is set only when it changes', async () => {
    const proxyUrl = 'http://loja:senha-do-proxy@127.0.0.1:9';
    const { company, admin, channel, instance } = await chatting({ proxyUrl });
    const callsTo = (route) => instance.calls.filter((call) => call.route === route).length;
    await ok(admin.post(`/channels/${channel.id}/restart`));
    await eventually(() => callsTo('POST /webhook') === 2);
    await eventually(async () => (await company.channel(channel)).status === 'connected');
    expect([instance.proxy, callsTo('POST /instance/proxy')]).toEqual([proxyUrl, 1]);
    const moved = await admin.put(`/channels/${channel.id}`, { server: app.hub.url });
    expect(moved.body).toMatchObject({ error: 'ERR_SECRET_NEEDED', details: { field: 'token' } });
    await ok(admin.put(`/channels/${channel.id}`, { proxyUrl: '' }));
    await expect.poll(() => instance.proxy).toBeUndefined();
  });
});

describe('receiving', () => {
  test('a call needs the token, which is kept nowhere', async () => {
    const { instance, ana, channel, history } = await chatting();
    for (const token of ['other', undefined, 7])
      expect(await instance.post('messages', { token, message: ana.message('Falsa') })).toBe(403);
    await instance.post('messages', { message: { odd: `x${instance.token}` } });
    await ana.say('', { messageType: 'FutureMessage', content: {} });

    expect(await history()).toMatchObject([{ body: 'Oi' }, { kind: 'unsupported' }]);
    const parked = await app.db.all(
      sql`select * from parked_payloads where channel_id = ${channel.id}`,
    );
    expect(parked).toHaveLength(2);
    expect(JSON.stringify([parked, app.logs])).not.toContain(instance.token);
  });

  test('quotes, edits, reactions, deletions and what the phone sends reach their message', async () => {
    const { instance, ana, first, history } = await chatting();
    const second = await ana.say('Errada', { quoted: first.messageid });
    await ana.say('Olá', { edited: first.messageid });
    await ana.say('👍', {
      ...instance.own,
      messageType: 'ReactionMessage',
      reaction: first.messageid,
    });
    await instance.report(second, 'Deleted');
    await ana.say('Do celular', instance.own);
    expect(await history()).toMatchObject([
      { body: 'Olá', editedAt: expect.any(String), reactions: [{ emoji: '👍', fromMe: true }] },
      { deletedAt: expect.any(String) },
      { body: 'Do celular', origin: 'phone' },
    ]);
  });

  test('someone who first comes with no number stays one contact', async () => {
    const { admin, instance } = await chatting();
    const bia = instance.customer({ name: 'Bia' });
    await bia.say('Um', { chatid: bia.lid, sender_pn: '' });
    expect((await admin.ticketOf('Bia')).contact.number).toBeNull();
    await bia.say('Dois');
    const ticket = await admin.ticketOf('Bia');
    expect([ticket.contact.number, (await admin.messages(ticket)).length]).toEqual([bia.number, 2]);
  });

  test('a batch of history over 1 MB is imported as far back as asked, and opens nothing', async () => {
    const { admin, instance } = await chatting({ importDays: 7 });
    const bia = instance.customer({ name: 'Bia' });
    const old = (text, days) => bia.message(text, { messageTimestamp: Date.now() - days * DAY });
    const messages = [old('Ontem', 1), old('Anteontem', 2), old('x'.repeat(1_500_000), 8)];
    expect(await instance.post('history', { messages })).toBe(200);
    expect(await admin.tickets()).toHaveLength(1);
    const [closed] = await admin.tickets('status=closed');
    expect(await admin.messages(closed)).toMatchObject([
      { body: 'Anteontem', origin: 'import' },
      { body: 'Ontem', origin: 'import' },
    ]);
  });

  test("history is imported between two dates of the company's time zone", async () => {
    const { admin, instance } = await chatting(MARCH);
    const bia = instance.customer({ name: 'Bia' });
    const messages = aroundMarch.map(([text, at]) => bia.message(text, { messageTimestamp: at }));
    expect(await instance.post('history', { messages })).toBe(200);
    const [closed] = await admin.tickets('status=closed');
    expect(await admin.messages(closed)).toMatchObject([{ body: 'Primeira' }, { body: 'Última' }]);
  });

  test('an import period has both ends, in order, at most 30 days apart', async () => {
    const { admin, channel, instance } = await created(MARCH);
    const change = (fields) => admin.put(`/channels/${channel.id}`, fields);
    for (const [fields, path, rule] of [
      [{ importEndDate: '2026-04-01' }, 'importEndDate', 'importPeriod'],
      [{ importEndDate: '2026-02-28' }, 'importEndDate', 'notBeforeStart'],
      [{ importEndDate: null }, 'importEndDate', 'bothDates'],
      [{ importStartDate: null }, 'importStartDate', 'bothDates'],
      [{ importDays: 7 }, 'importDays', 'daysOrDates'],
    ]) {
      const draft = {
        type: 'whatsapp-plus',
        name: 'Outra',
        ...instance.fields,
        ...MARCH,
        ...fields,
      };
      for (const reply of [await change(fields), await admin.post('/channels', draft)])
        expect(reply).toMatchObject({
          status: 400,
          body: { details: { fields: [{ path, rule }] } },
        });
    }
    expect((await change({ importStartDate: '2026-02-30' })).status).toBe(400);
    const oneDay = await ok(change({ importEndDate: MARCH.importStartDate }));
    expect(oneDay.settings).toMatchObject({ ...MARCH, importEndDate: '2026-03-01' });
    const byDays = { importStartDate: null, importEndDate: null, importDays: 7 };
    expect((await ok(change(byDays))).settings).toMatchObject(byDays);
  });

  test('calls are rejected and answered only where that is set', async () => {
    const strict = await chatting({ rejectCalls: true, callMessage: 'Só por mensagem.' });
    const lenient = await chatting({ callMessage: 'Nunca' });
    const rejections = ({ instance }) => instance.calls.filter(({ route }) => /reject/.test(route));
    for (const { instance, ana } of [lenient, strict])
      for (const Tag of ['offer', 'terminate'])
        await instance.post('call', { event: { CallID: 'C1', From: ana.lid, Data: { Tag } } });
    await expect.poll(() => strict.instance.sent).toMatchObject([{ text: 'Só por mensagem.' }]);
    await expect.poll(() => rejections(strict)).toMatchObject([{ body: { id: 'C1' } }]);
    expect([rejections(lenient), await lenient.history()]).toMatchObject([[], [{ body: 'Oi' }]]);
  });
});

describe('sending', () => {
  test('files, quotes and carousels arrive, and receipts raise the status', async () => {
    const { instance, first, history, reply, shown } = await chatting();
    const [{ id: quotedId }] = await history();
    const file = await reply(
      form({ body: 'Segue', quotedId }, { name: 'fatura.pdf', content: pdf('fatura') }),
    );
    const cards = ['A', 'B'].map((text) => ({ text, buttons: [`Quero ${text}`] }));
    const pictures = [1, 2].map((shade) => ({ name: 'plano.png', content: png(shade) }));
    await reply(form({ json: JSON.stringify({ body: 'Planos', cards }) }, ...pictures));
    expect(instance.sent).toMatchObject([
      {
        type: 'document',
        docName: 'fatura.pdf',
        text: 'Segue',
        bytes: pdf('fatura'),
        replyid: first.messageid,
      },
      { path: 'carousel', images: [png(1), png(2)] },
    ]);
    await instance.report(instance.sent[0], 'Read');
    await shown(file).toMatchObject({ status: 'read' });
    expect(await history()).toHaveLength(3);
  });

  test('a choice comes back as the whole label, whatever is in it', async () => {
    const { instance, ana, history, reply } = await chatting();
    const buttons = ['[Novo] 500 Mb | 100% fibra\ncom instalação grátis', 'Sair'];
    await reply({ body: 'Plano?', buttons });
    const [{ titles, ids }] = instance.sent;
    expect(titles).toHaveLength(2);
    await ana.say('', {
      messageType: 'ListResponseMessage',
      content: { title: titles[0] },
      buttonOrListid: ids[0],
    });
    expect((await history()).filter(({ fromMe }) => !fromMe)).toMatchObject([
      { body: 'Oi' },
      { body: buttons[0] },
    ]);
  });

  test('a lost answer is settled by the echo, and what is in doubt is not repeated', async () => {
    const { instance, reply } = await chatting();
    instance.fail('/send/text', { drop: 'after' });
    await reply({ body: 'Um' });
    instance.fail('/send/text', { status: 500, body: { error: 'timed out' } });
    await reply({ body: 'Dois' }, 'unconfirmed');
    instance.fail('/send/text', { status: 401, body: { error: 'No session' } });
    await reply({ body: 'Três' });
    expect(instance.sent.map(({ text }) => text)).toEqual(['Um', 'Três']);
  });

  test('463 pauses new chats, and replies go on', async () => {
    const { company, admin, channel, instance, reply } = await chatting();
    const bia = instance.customer({ name: 'Bia' });
    await instance.deliver(bia.message('Olá', instance.own), { name: 'Bia' });
    instance.isBarred = true;
    const ticket = await admin.ticketOf('Bia');
    await ok(admin.reply(ticket, 'Oferta'));
    await admin.messageWhere(ticket, ({ failure }) => failure?.reason === 'new-chats-barred');
    expect(await company.channel(channel)).toMatchObject({ warnings: ['new-chats-paused'] });
    await reply({ body: 'Bom dia' });
  });
});

describe('lookups', () => {
  test('numbers, contacts, pictures and members', async () => {
    const { admin, channel, instance, ana } = await chatting();
    const bia = instance.customer({ name: 'Bia', number: '553188880142', picture: png(3) });
    const ask = (path, body = {}) => ok(admin.post(path, { whatsappId: channel.id, ...body }));
    expect(await ask('/contacts/check', { number: '(31) 98888-0142' })).toEqual({
      exists: true,
      number: bia.number,
    });
    expect(await ask('/contacts/check', { number: '(31) 98888-0143' })).toMatchObject({
      exists: false,
    });
    expect(await ask('/contacts/sync')).toEqual({ found: 2 });

    await bia.say('Oi');
    await eventually(async () => (await admin.ticketOf('Bia')).contact.profilePicUrl);
    await bia.say('Oi, gente', instance.addGroup('Condomínio', [ana, bia]).fields);
    const group = await admin.ticketOf('Condomínio');
    expect(await admin.messages(group)).toMatchObject([{ senderName: 'Bia' }]);
    expect((await ask('/participant/list', { ticketId: group.id })).participants).toMatchObject([
      { name: 'Ana', isAdmin: true },
      { name: 'Bia', isAdmin: false },
    ]);
  });

  test('history comes from the gateway and then the phone, and reading is reported', async () => {
    const { admin, instance, ana, first, ticket, history } = await chatting();
    const old = (text, days) => ana.message(text, { messageTimestamp: Date.now() - days * DAY });
    instance.messages.push(old('No servidor', 2));
    instance.onPhone.push(old('Antiga demais', 90), old('No celular', 60));
    await ok(admin.accept(ticket));
    await ok(admin.post(`/messages/sync/${ticket.id}`, { count: 3 }));
    await history();
    await expect
      .poll(history)
      .toMatchObject([
        { body: 'No celular', origin: 'import' },
        { body: 'No servidor', origin: 'import' },
        { body: 'Oi' },
      ]);
    await expect.poll(() => first.status).toBe('Read');
  });
});
