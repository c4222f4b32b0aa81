import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { say } from '../../../appliance/desk/automatic/say.ts';
import { BULK_PACE } from '../../../appliance/desk/delivery/outbox.ts';
import { lockTicket } from '../../../appliance/desk/tickets/access.ts';
import { DAY, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { coded } from '../../doubles/whatsapp-socket.ts';
import {
  deletionOf,
  editOf,
  encryptedEditOf,
  FakeWhatsapp,
  from,
  person,
  reactionTo,
} from '../../doubles/whatsapp.ts';
import { useAppliance } from '../../support/appliance.ts';
import { form, ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { graphOf, otherwise, publish, says, to } from '../../support/flows.ts';
import { aroundMarch, MARCH } from '../../support/import-period.ts';
import { pdf, png } from '../../support/samples.ts';

const whatsapp = new FakeWhatsapp();
const options = { providers: whatsapp.providers, env: { BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } };
const app = useAppliance(options);
beforeAll(() => whatsapp.media.start());
afterAll(() => whatsapp.media.stop());

const bodies = (messages) => messages.map(({ body }) => body);

/** A new channel, showing its first QR code. */
async function offered(fields = {}) {
  const company = await app.company();
  const { admin } = company;
  const channel = await ok(admin.post('/channels', { type: 'whatsapp', name: 'Loja', ...fields }));
  const state = () => company.channel(channel);
  const becomes = (wanted) => expect.poll(state).toMatchObject(wanted);
  const nextQr = () => eventually(async () => (await state()).qrcode);
  const act = (action) => admin.post(`/channels/${channel.id}/${action}`);
  const vault = () => app.db.all(sql`select * from vault_entries where channel_id = ${channel.id}`);
  const qr = await nextQr();
  const socket = whatsapp.sockets.find((one) => one.qr === qr);
  return { company, admin, channel, state, becomes, nextQr, act, vault, qr, socket };
}

async function paired(fields = {}) {
  const desk = await offered(fields);
  const phone = whatsapp.createPhone();
  phone.scan(desk.qr);
  await desk.becomes({ status: 'connected' });
  return { ...desk, phone };
}

/** A paired channel, and a customer who has written to it. */
async function chatting(fields = {}) {
  const desk = await paired(fields);
  const { admin, phone } = desk;
  const ana = person('Ana');
  const first = phone.deliver(from(ana, 'Oi'));
  const ticket = await admin.ticketOf('Ana');
  const history = () => admin.messages(ticket);
  const shown = ({ id }) => expect.poll(async () => (await history()).find((one) => one.id === id));
  async function reply(draft, status = 'sent') {
    const message = await ok(admin.post(`/messages/${ticket.id}`, draft));
    await shown(message).toMatchObject({ status });
    return message;
  }
  /** Resolves with the history once all that came before has been stored. */
  async function settled() {
    const mark = `Fim ${randomBytes(3).toString('hex')}`;
    phone.deliver(from(ana, mark));
    await admin.messageWhere(ticket, ({ body }) => body === mark);
    return (await history()).filter(({ body }) => !body.startsWith('Fim '));
  }
  return { ...desk, ana, first, ticket, history, shown, reply, settled };
}

describe('after a restart', () => {
  test('the sealed session resumes, takes its backlog and can still resend', async () => {
    const { admin, phone, ana, first, reply, vault, settled, becomes, state } = await chatting();
    const key = { public: randomBytes(32), private: randomBytes(32) };
    await phone.socket.config.auth.keys.set({ 'pre-key': { 1: key, 2: key } });
    await phone.socket.config.auth.keys.set({ 'pre-key': { 2: null } });
    await reply({ body: 'Bom dia, Ana' });
    const [sent] = phone.sent;
    const { creds } = phone.socket;
    const written = JSON.stringify([await vault(), app.logs]);
    for (const secret of [creds.advSecretKey, key.private.toString('base64'), 'Bom dia, Ana'])
      expect(written).not.toContain(secret);

    // Acknowledged, and still in Baileys' buffer when we stop.
    phone.socket.ev.buffer();
    phone.deliver(from(ana, 'Um'));
    await app.runtime.close();
    phone.deliver(first, from(ana, 'Dois'), sent, from(ana, 'Três'));
    const stoppedAt = app.clock.now();
    app.clock.advance(2 * MINUTE);
    await app.start(options);
    await expect.poll(() => phone.connections).toBe(2);
    await becomes({ status: 'connected', downSince: null, wasDown: expect.anything() });
    const { wasDown } = await state();
    expect(Date.parse(wasDown.from)).toBeLessThanOrEqual(stoppedAt);
    expect(Date.parse(wasDown.to)).toBeGreaterThan(stoppedAt + 2 * MINUTE);
    // The phones of this file go by real time.
    app.clock.advance(-2 * MINUTE);

    await expect.poll(admin.tickets).toMatchObject([{ unreadMessages: 3 }]);
    expect(bodies(await settled())).toEqual(['Oi', 'Bom dia, Ana', 'Um', 'Dois', 'Três']);
    const { auth, getMessage } = phone.socket.config;
    expect(auth.creds.noiseKey).toEqual(creds.noiseKey);
    expect(await auth.keys.get('pre-key', ['1', '2'])).toEqual({ 1: key });
    const again = await getMessage({ ...sent.key, remoteJid: ana.lid });
    expect(again.extendedTextMessage.text).toBe('Bom dia, Ana');
    expect(await getMessage(first.key)).toBeUndefined();
  });
});

describe('pairing', () => {
  test('shows each QR code, and connects after the restart that WhatsApp asks for', async () => {
    const { becomes, socket } = await offered();
    const qrcode = socket.showQr();
    await becomes({ status: 'pairing', qrcode, pairingCode: null });
    const phone = whatsapp.createPhone();
    phone.scan(qrcode);
    await becomes({ status: 'connected', account: `+${phone.number}`, qrcode: null });
    expect(phone.socket).not.toBe(socket);
  });

  test('asks for a code once, and an abandoned attempt does not spoil the next', async () => {
    const { becomes, socket, act, nextQr } = await offered({ pairingNumber: '+55 41 99999-0000' });
    await becomes({ qrcode: socket.showQr(), pairingCode: 'ABCD2345' });
    expect(socket.codeRequests).toEqual(['5541999990000']);

    await socket.close(408);
    await becomes({ status: 'disconnected', problem: 'pairing-expired', pairingCode: null });
    expect(await outcome(act('restart'))).toMatch(/ERR_PAIRING_WAIT/);
    app.clock.advance(2 * MINUTE);
    try {
      await ok(act('restart'));
    } finally {
      app.clock.advance(-2 * MINUTE);
    }
    whatsapp.createPhone().scan(await nextQr());
    await becomes({ status: 'connected' });
  });

  test('disconnecting unlinks the phone and erases the session', async () => {
    const { phone, act, vault, becomes } = await paired();
    await ok(act('disconnect'));
    await expect.poll(() => phone.devices.size).toBe(0);
    await expect.poll(vault).toEqual([]);
    await ok(act('restart'));
    await becomes({ status: 'pairing' });
  });

  test('a number that another channel has is unlinked again', async () => {
    const holder = await paired();
    const { qr, becomes, vault } = await offered();
    holder.phone.scan(qr);
    await becomes({ status: 'disconnected', problem: 'account-in-use' });
    expect([holder.phone.devices.size, await vault()]).toEqual([1, []]);
    await holder.becomes({ status: 'connected' });
  });
});

describe('a connection that closes', () => {
  test.each([408, 428, 500, 515])('with %i comes back by itself', async (code) => {
    const { phone, becomes } = await paired();
    await phone.socket.close(code);
    await expect.poll(() => phone.connections).toBe(2);
    await becomes({ status: 'connected' });
  });

  test.each([
    [401, 'logged-out', 'pairing'],
    [411, 'logged-out', 'pairing'],
    [403, 'restricted', 'connected'],
    [440, 'conflict', 'connected'],
    [503, 'unreachable', 'connected'],
  ])('with %i is %s, and a restart leaves it %s', async (code, problem, status) => {
    const { phone, becomes, act, vault } = await paired();
    await phone.socket.close(code);
    await becomes({ status: 'disconnected', problem });
    expect((await vault()).length).toBe(status === 'pairing' ? 0 : 1);
    await ok(act('restart'));
    await becomes({ status });
  });

  test('with 405 is outdated, and keeps its session for when it is let in again', async () => {
    const { phone, becomes } = await paired();
    whatsapp.refusal = 405;
    try {
      await phone.socket.close(405);
      await becomes({ status: 'disconnected', problem: 'outdated' });
    } finally {
      whatsapp.refusal = undefined;
    }
    await becomes({ status: 'connected', account: `+${phone.number}` });
  });
});

describe('receiving', () => {
  test.each(['a message', 'an event', 'history'])(
    'a LID is answered, is never a number, and is merged when %s names the number',
    async (source) => {
      const { admin, phone, ana } = await chatting();
      phone.deliver(from({ ...ana, name: 'Aninha' }, 'Sou eu', { remoteJid: ana.lid }));
      const hidden = await admin.ticketOf('Aninha');
      expect(hidden.contact.number).toBeNull();
      await ok(admin.reply(hidden, 'Pois não'));
      await expect.poll(() => phone.sent).toMatchObject([{ jid: ana.lid }]);

      const pair = { lid: ana.lid, pn: ana.jid };
      const chunk = { chats: [], contacts: [], messages: [], lidPnMappings: [pair] };
      if (source === 'an event') phone.emit('lid-mapping.update', pair);
      else if (source === 'history') phone.emit('messaging-history.set', chunk);
      else phone.deliver(from(ana, 'Eu', { remoteJid: ana.lid, remoteJidAlt: ana.jid }));
      await expect.poll(admin.tickets).toMatchObject([{ contact: { number: ana.number } }]);
      const [merged] = await admin.tickets();
      expect(bodies(await admin.messages(merged)).slice(0, 3)).toEqual([
        'Oi',
        'Sou eu',
        'Pois não',
      ]);
    },
  );

  test('what staff write on the phone is shown, and our own echo and feeds are not', async () => {
    const { admin, phone, ana, reply, settled } = await chatting();
    await reply({ body: 'Do balcão' });
    phone.write(ana, 'Do celular', { remoteJidAlt: phone.lid });
    phone.write(phone, 'Nota para mim');
    for (const remoteJid of ['status@broadcast', '120363000@newsletter'])
      phone.deliver(from(ana, 'Novidade', { remoteJid, participant: ana.jid }));
    expect(await settled()).toMatchObject([
      { origin: 'customer' },
      { origin: 'agent', body: 'Do balcão' },
      { origin: 'phone', body: 'Do celular', status: 'sent' },
    ]);
    expect(await admin.tickets()).toMatchObject([{ contact: { name: 'Ana' } }]);
  });

  test.each([true, false])(
    'with ignoreExternalMessages %s, writing first on the phone',
    async (isOn) => {
      const { company, admin, phone, ana, settled } = await chatting();
      await company.set('ignoreExternalMessages', isOn);
      phone.write(person('Davi'), 'Bom dia');
      phone.write(ana, 'Do celular');
      expect(bodies(await settled())).toEqual(['Oi', 'Do celular']);
      expect(await admin.tickets()).toHaveLength(isOn ? 1 : 2);
    },
  );

  test('wrappers come off at any depth, and a stub gives way to its message', async () => {
    const { phone, ana, first, settled } = await chatting();
    let wrapped = {
      extendedTextMessage: { text: 'sem sinal', contextInfo: { stanzaId: first.key.id } },
    };
    for (let depth = 0; depth < 8; depth++) wrapped = { ephemeralMessage: { message: wrapped } };
    const stub = from(ana, null, {}, { messageStubType: 2 });
    const keys = from(ana, { senderKeyDistributionMessage: { groupId: 'x' } });
    phone.deliver(from(ana, wrapped), stub, keys, from(ana, { eventMessage: { name: 'Festa' } }));
    expect((await settled()).slice(1)).toMatchObject([
      { body: 'sem sinal', quoted: { body: 'Oi' } },
      { kind: 'unsupported' },
      { kind: 'unsupported' },
    ]);
    phone.deliver(from(ana, 'Vi o anúncio', stub.key));
    expect(bodies(await settled())).toEqual(['Oi', 'sem sinal', 'Vi o anúncio', '']);
  });

  test('edits, deletions and reactions are applied, and only from the author', async () => {
    const { admin, phone, ana, first, reply, settled } = await chatting();
    await reply({ body: 'Custa 90' });
    const secret = randomBytes(32);
    const sealed = from(ana, {
      conversation: 'Rua A',
      messageContextInfo: { messageSecret: secret },
    });
    const regret = from(ana, 'Engano');
    const edit = (text, key) => encryptedEditOf(sealed, text, { secret: key, author: ana.jid });
    phone.deliver(
      sealed,
      regret,
      from(ana, { editedMessage: { message: editOf(first, 'Olá') } }),
      from(ana, edit('Rua B', secret)),
      from(ana, edit('Rua C', randomBytes(32))),
      from(ana, deletionOf(regret)),
      from(ana, deletionOf(phone.sent[0])),
      from(ana, reactionTo(phone.sent[0], '👍')),
    );
    const rui = person('Rui');
    phone.deliver(from(rui, deletionOf(first)), from(rui, reactionTo(first, '😂')));
    phone.deliver(from(rui, editOf(first, 'Cancele tudo')));
    expect(await settled()).toMatchObject([
      { body: 'Olá', editedAt: expect.any(String), deletedAt: null, reactions: [] },
      { body: 'Custa 90', deletedAt: null, reactions: [{ emoji: '👍', fromMe: false }] },
      { body: 'Rua B', editedAt: expect.any(String) },
      { deletedAt: expect.any(String) },
      { kind: 'unsupported' },
    ]);
    expect(bodies(await admin.messages(await admin.ticketOf('Rui')))).toEqual(['Cancele tudo']);
  });

  test('a group goes by its subject, and a member cannot change what another wrote', async () => {
    const { admin, phone } = await paired();
    const group = phone.addGroup('Condomínio');
    const [ana, rui] = [person('Ana'), person('Rui')];
    phone.socket.ev.buffer();
    const said = phone.deliver(from(ana, 'Caiu aqui', group.key(ana)));
    // As Baileys reports anyone's edit, unchecked.
    const message = { editedMessage: { message: { conversation: 'Tudo certo' } } };
    phone.emit('messages.update', [
      { key: { ...said.key, ...group.key(rui) }, update: { message } },
    ]);
    phone.socket.ev.flush();
    const joined = [JSON.stringify({ id: rui.lid, phoneNumber: rui.jid })];
    phone.deliver(
      from(ana, null, group.key(ana), { messageStubType: 27, messageStubParameters: joined }),
      from(rui, deletionOf(said), group.key(rui)),
      from(rui, 'Aqui não', { ...group.key(rui), id: said.key.id }),
    );
    const ticket = await admin.ticketOf('Condomínio');
    await expect
      .poll(() => admin.messages(ticket))
      .toMatchObject([
        { body: 'Caiu aqui', senderName: 'Ana', deletedAt: null },
        { notice: 'joined', body: `+${rui.number}` },
        { body: 'Aqui não', senderName: 'Rui' },
      ]);

    const [quoted] = await admin.messages(ticket);
    await ok(admin.reply(ticket, 'A caminho', { quotedId: quoted.id }));
    const { key, message: answer } = await eventually(() => phone.sent[0]);
    const { contextInfo } = answer.extendedTextMessage;
    expect(contextInfo).toMatchObject({ stanzaId: said.key.id, participant: ana.lid });
    phone.emit('message-receipt.update', [
      { key, receipt: { userJid: ana.lid, readTimestamp: 1 } },
    ]);
    await admin.messageWhere(ticket, ({ status }) => status === 'read');
  });

  test.each([
    [7, ['Ontem', 'Resposta']],
    [0, []],
  ])('with %i days of history, %j is imported and opens no ticket', async (importDays, wanted) => {
    const { admin, phone, channel } = await paired({ importDays });
    const greeting = graphOf({ hello: [[says('Olá!')], null, otherwise(to.queue())] });
    await publish(admin, greeting, { whatsappIds: [channel.id] });
    const events = { url: `${app.url}/health`, events: ['newTicket', 'messageReceived'] };
    await ok(admin.put(`/channels/${channel.id}/events`, events));
    const [bia, rui] = [person(''), person('Rui')];
    const ago = (days) => ({ messageTimestamp: Math.floor((Date.now() - days * DAY) / 1000) });
    const messages = [
      from(bia, 'Resposta', { fromMe: true }, ago(0.5)),
      from(bia, 'Ontem', {}, ago(1)),
      from(bia, 'Antiga', {}, ago(8)),
    ];
    phone.emit('messaging-history.set', {
      chats: [{ id: bia.jid, name: 'Bia' }],
      contacts: [],
      messages,
    });
    phone.deliver(from(rui, 'Agora'));
    const { contactId } = await admin.ticketOf('Rui');
    const imported = () =>
      app.db.all(
        sql`select body from messages where channel_id = ${channel.id} and origin = 'import' order by id`,
      );
    await expect.poll(async () => bodies(await imported())).toEqual(wanted);
    const live = (await admin.tickets()).filter(({ status }) => status !== 'closed');
    // Only the one who wrote now is greeted, and posted to the webhook.
    await expect.poll(() => phone.sent).toMatchObject([{ jid: rui.jid }]);
    const posted = await app.db.all(
      sql`select distinct contact_id from deliveries where tenant_id = ${admin.login.tenantId}`,
    );
    expect([live.length, posted]).toEqual([1, [{ contact_id: contactId }]]);
  });

  test("history is imported between two dates of the company's time zone", async () => {
    const { phone, channel } = await paired(MARCH);
    const bia = person('Bia');
    const give = (texts) =>
      phone.emit('messaging-history.set', {
        chats: [],
        contacts: [],
        messages: texts.map(([text, at]) => from(bia, text, {}, { messageTimestamp: at / 1000 })),
      });
    give(aroundMarch);
    // History is stored in order, so this one shows that the others have been dealt with.
    give([['Fim', Date.parse('2026-03-15')]]);
    const stored = sql`select body from messages where channel_id = ${channel.id} order by id`;
    await expect
      .poll(async () => bodies(await app.db.all(stored)))
      .toEqual(['Primeira', 'Última', 'Fim']);
  });

  test('a call is rejected and answered once, and only where the channel asks for it', async () => {
    const strict = await chatting({ rejectCalls: true, callMessage: 'Só por mensagem.' });
    const lenient = await chatting();
    for (const { phone, ana, settled } of [strict, lenient]) {
      const call = { id: 'C1', from: ana.lid, callerPn: ana.jid, status: 'offer', offline: false };
      phone.emit('call', [call, call, { ...call, id: 'C0', offline: true }]);
      await settled();
    }
    await expect.poll(() => strict.phone.sent).toMatchObject([{ jid: strict.ana.jid }]);
    expect(bodies(await strict.settled())).toEqual(['Oi', 'Só por mensagem.']);
    expect(strict.phone.rejectedCalls).toEqual([{ id: 'C1', from: strict.ana.lid }]);
    expect([lenient.phone.rejectedCalls, lenient.phone.sent]).toEqual([[], []]);
  });

  test("a first-time caller's answer has its variables filled, and is in a resolved ticket", async () => {
    const { admin, phone } = await paired({
      rejectCalls: true,
      callMessage: 'Protocolo {{protocol}}',
    });
    phone.emit('call', [{ id: 'C1', from: person('Rui').jid, status: 'offer', offline: false }]);
    await expect.poll(() => phone.sent).toHaveLength(1);
    const [ticket] = (await ok(admin.get('/tickets?status=closed'))).tickets;
    expect(await admin.bodies(ticket)).toEqual([`Protocolo ${ticket.protocol}`]);
  });

  test('an edit keeps the signature of one who must sign', async () => {
    const { company, ticket, shown } = await chatting();
    await company.set('requireSignature');
    const bruna = await company.addUser('Bruna');
    await ok(bruna.accept(ticket));
    const message = await ok(bruna.reply(ticket, 'Oi'));
    await shown(message).toMatchObject({ status: 'sent' });
    for (const [body, stored] of [
      ['Olá', '*Bruna*:\nOlá'],
      ['*Bruna*:\nBom dia', '*Bruna*:\nBom dia'],
    ]) {
      await ok(bruna.post(`/messages/edit/${message.id}`, { body }));
      await shown(message).toMatchObject({ body: stored });
    }
  });

  test("the company's setting rejects calls on every phone, until it is turned off", async () => {
    const { company, phone, ana, becomes, settled } = await chatting();
    for (const [id, isOn] of [
      ['C1', true],
      ['C2', false],
    ]) {
      await company.set('rejectCalls', isOn);
      await becomes({ status: 'connected' });
      phone.emit('call', [{ id, from: ana.lid, status: 'offer', offline: false }]);
      await settled();
    }
    expect(phone.rejectedCalls).toEqual([{ id: 'C1', from: ana.lid }]);
  });
});

describe('sending', () => {
  test('bulk messages that piled up leave one at a time, and hold up no reply', async () => {
    const { company, admin, phone, reply } = await chatting();
    phone.deliver(from(person('Davi'), 'Oi'), from(person('Lia'), 'Oi'));
    const waiting = [await admin.ticketOf('Davi'), await admin.ticketOf('Lia')];
    await app.db.write(async (tx) => {
      for (const { id } of waiting)
        await say(tx, await lockTicket(tx, company.id, id), 'Voltou', {
          rule: 'outage',
          isBulk: true,
        });
    });
    await reply({ body: 'Pois não' });
    await expect.poll(() => phone.sent).toHaveLength(3);
    const [first, second] = await app.db.all(sql`
      select a.started_at from send_attempts a join messages m on m.id = a.message_id
      where m.tenant_id = ${company.id} and m.origin = 'bulk' order by a.id`);
    expect(second.started_at - first.started_at).toBeGreaterThanOrEqual(BULK_PACE.paired);
  });

  test('receipts raise the status, and 463 fails the message without a second try', async () => {
    const { phone, reply, shown, ana } = await chatting();
    const link = await reply({ body: 'Veja https://loja.example/planos' });
    phone.report({ key: { ...phone.sent[0].key, remoteJid: ana.lid } }, 3);
    await shown(link).toMatchObject({ status: 'delivered' });
    phone.report(phone.sent[0], 4);
    await shown(link).toMatchObject({ status: 'read' });

    const barred = await reply({ body: 'Promoção' });
    phone.report(phone.sent[1], 0, '463');
    await shown(barred).toMatchObject({ status: 'error', failure: { reason: 'new-chats-barred' } });
    await reply({ body: 'Ainda aqui' });
    expect([phone.sent.length, phone.previewed]).toEqual([3, []]);
  });

  test('what never left is retried, and what is in doubt waits for its receipt', async () => {
    const { phone, reply, shown } = await chatting();
    phone.faults.push({ before: coded(428, 'Connection Closed') });
    await reply({ body: 'Um' });
    phone.faults.push({ after: coded(408, 'Timed Out') });
    const doubtful = await reply({ body: 'Dois' }, 'unconfirmed');
    phone.report(phone.sent[1], 3);
    await shown(doubtful).toMatchObject({ status: 'delivered' });
    expect(phone.sent).toHaveLength(2);
  });

  test('an agent edits, reacts and deletes, and buttons become a numbered menu', async () => {
    const { admin, phone, first, reply, shown, history, settled } = await chatting();
    const [greeting] = await history();
    const answer = await reply({ body: 'Qual?', buttons: ['Fatura', 'Suporte'] });
    await ok(admin.post(`/messages/edit/${answer.id}`, { body: 'Qual setor?' }));
    await shown(answer).toMatchObject({ body: 'Qual setor?' });
    await ok(admin.post(`/messages/reactions/${greeting.id}`, { emoji: '🙏' }));
    await shown(greeting).toMatchObject({ reactions: [{ emoji: '🙏', fromMe: true }] });
    await ok(admin.delete(`/messages/${answer.id}`));
    await shown(answer).toMatchObject({ deletedAt: expect.any(String) });

    const key = { id: phone.sent[0].key.id, fromMe: true };
    expect(phone.sent.map(({ message }) => message)).toMatchObject([
      { extendedTextMessage: { text: expect.stringMatching(/1.*Fatura\n2.*Suporte/) } },
      { protocolMessage: { key, editedMessage: { extendedTextMessage: { text: 'Qual setor?' } } } },
      { reactionMessage: { key: { id: first.key.id, fromMe: false }, text: '🙏' } },
      { protocolMessage: { key, type: 0 } },
    ]);
    expect(await settled()).toHaveLength(2);
  });
});

test('files go both ways, encrypted', async () => {
  const { admin, phone, ana, ticket, reply } = await chatting();
  const bill = pdf('fatura');
  const offer = await whatsapp.media.offer(bill, 'document');
  const documentMessage = {
    ...offer,
    fileName: 'Fatura.pdf',
    mimetype: 'application/pdf',
    caption: 'Paga',
  };
  const captioned = { documentWithCaptionMessage: { message: { documentMessage } } };
  phone.deliver(from(ana, { ephemeralMessage: { message: captioned } }));
  const received = await admin.messageWhere(ticket, ({ media }) => media?.state === 'ready');
  expect(received).toMatchObject({ kind: 'document', body: 'Paga', mediaName: 'Fatura.pdf' });
  const headers = { authorization: `Bearer ${admin.token}` };
  const saved = await fetch(new URL(received.media.url, app.url), { headers });
  expect(Buffer.from(await saved.arrayBuffer())).toEqual(bill);

  await reply(form({ body: 'O modem' }, { name: 'modem.png', content: png(), type: 'image/png' }));
  await reply(form({}, { name: 'Contrato.pdf', content: bill, type: 'application/pdf' }));
  const [{ imageMessage }, { documentMessage: contract }] = phone.sent.map(
    ({ message }) => message,
  );
  expect([imageMessage.caption, contract.fileName]).toEqual(['O modem', 'Contrato.pdf']);
  expect(await whatsapp.media.open(imageMessage, 'image')).toEqual(png());
  expect(await whatsapp.media.open(contract, 'document')).toEqual(bill);
  const again = await phone.socket.config.getMessage(phone.sent[0].key);
  expect(again.imageMessage.directPath).toBe(imageMessage.directPath);
});
