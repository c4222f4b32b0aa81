import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { TestAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { SIP_PASSWORD, startKamailio } from '../../support/kamailio.ts';
import { sdpOf, startCarrier } from '../../support/sip-peer.ts';
import { BROWSER_SDP, Softphone } from '../../support/softphone.ts';
import { samplesOf, strengthOf, tone } from '../../support/sound.ts';
import {
  addTrunk,
  answering,
  freeUdpPort,
  lineOf,
  loggedCall,
  settledLine,
  startSipp,
  startVoiceServers,
} from '../../support/voice-servers.ts';

const app = new TestAppliance();
let servers;

beforeAll(async () => {
  servers = await startVoiceServers();
  await app.start({ env: servers.env, resolver: async () => ['10.1.2.3'] });
});
afterAll(async () => {
  await app.stop();
  await servers.stop();
});

afterEach(async () => {
  await expect.poll(() => servers.drachtio.dialogs?.size ?? 0, { message: 'dialogs left' }).toBe(0);
  await expect.poll(servers.rtpengine.portsInUse, { message: 'ports left' }).toBe(0);
  expect(app.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

async function phoneOf(user) {
  const phone = await Softphone.of(user);
  onTestFinished(phone.close);
  return phone;
}

async function carrierTo(port = servers.drachtio.sipPort) {
  const carrier = await startCarrier(port);
  onTestFinished(carrier.stop);
  return carrier;
}

/** A company with a trunk, and an agent at her phone. */
async function scene(fields = {}) {
  const company = await app.company();
  const carrier = await carrierTo();
  const line = await addTrunk(company, carrier.port, fields);
  const ana = await company.addUser('Ana');
  return { company, carrier, line, ana, phone: await phoneOf(ana) };
}

async function answeredCall({ carrier, line, phone }, caller = '11987650001') {
  const far = carrier.dial(line.number, caller);
  const near = await phone.sip.rung();
  near.reply(200);
  await Promise.all([far.reaches('answered'), phone.shows('accept')]);
  return { far, near };
}

test("a call rings the users of the line's queue, the first to answer has it, and its recording follows the ticket", async () => {
  const company = await app.company();
  const [support, sales] = [await company.addQueue('Suporte'), await company.addQueue('Vendas')];
  const [ana, bia] = [
    await company.addUser('Ana', { queues: [support] }),
    await company.addUser('Bia', { queues: [support] }),
  ];
  const caio = await company.addUser('Caio', { queues: [sales] });
  const cloud = await company.addCloud({ queueId: support.id });
  // WhatsApp knows her without the ninth digit, and the carrier without the country.
  await cloud.number.post(
    app.url,
    cloud.number
      .customer({ name: 'Dona Lia', phone: '551187650001' })
      .message({ type: 'text', text: { body: 'Oi' } }),
  );
  const ticket = await ana.ticketOf('Dona Lia');
  const carrier = await carrierTo();
  const line = await addTrunk(company, carrier.port, { queueId: support.id, records: true });
  const [first, second, third] = [await phoneOf(ana), await phoneOf(bia), await phoneOf(caio)];

  const far = carrier.dial(line.number, '011987650001');
  const [near, other] = [await first.sip.rung(), await second.sip.rung()];
  expect(first.call).toMatchObject({
    status: 'offer',
    contact_name: 'Dona Lia',
    ticketId: ticket.id,
    isRecorded: true,
  });
  expect(near.sdp).toMatch(/UDP\/TLS\/RTP\/SAVPF[^]*a=fingerprint/);
  near.reply(200);
  expect(await far.settled).toBe(200);
  expect(far.sdp).toMatch(/m=audio \d+ RTP\/AVP 8/);
  await Promise.all([
    first.shows('accept'),
    second.shows('accept_elsewhere'),
    other.reaches('cancelled'),
  ]);
  expect(third.call).toBeUndefined();
  expect(await loggedCall(ana, ({ status }) => status === 'answered')).toMatchObject({
    user: { name: 'Ana' },
  });

  const alaw = execFileSync('ffmpeg', '-v error -f s16le -ar 8000 -i - -f alaw -'.split(' '), {
    input: Buffer.from(tone(700, 8000).buffer),
  });
  for (let index = 0; index < 50; index++) {
    const header = Buffer.from([
      0x80,
      8,
      0,
      index,
      0,
      0,
      (index * 160) >> 8,
      index * 160,
      1,
      2,
      3,
      4,
    ]);
    const packet = Buffer.concat([header, alaw.subarray(index * 160, (index + 1) * 160)]);
    carrier.audio.send(packet, Number(/m=audio (\d+)/.exec(far.sdp)[1]), '127.0.0.1');
    await pause(20);
  }
  await far.hangUp();
  await Promise.all([near.reaches('ended'), first.shows('terminate')]);

  const call = await loggedCall(ana, ({ recordingUrl }) => recordingUrl);
  expect(call).toMatchObject({
    kind: 'sip',
    direction: 'incoming',
    status: 'ended',
    outcome: 'completed',
    number: '5511987650001',
    contact: { id: ticket.contactId },
    line: { id: line.id },
    ticket: { id: ticket.id },
  });
  const wave = Buffer.from(
    await (await fetch(app.url + call.recordingUrl, { headers: bia.headers })).arrayBuffer(),
  );
  const heard = samplesOf(
    execFileSync('ffmpeg', '-v error -i - -f s16le -'.split(' '), { input: wave }),
  );
  expect(strengthOf(700, heard, 8000)).toBeGreaterThan(7500);
  expect(strengthOf(500, heard, 8000)).toBeLessThan(2000);
  await expect.poll(() => readdirSync(join(servers.rtpengine.folder, 'pcaps'))).toEqual([]);
  await ana.messageWhere(ticket, ({ notice }) => notice === 'call-in');

  expect((await ok(caio.get('/calls'))).calls).toEqual([]);
  expect(await outcome(caio.get(call.recordingUrl))).toBe('404 ERR_NO_CALL_FOUND');
  await ok(company.admin.transfer(ticket, sales));
  expect((await caio.get(call.recordingUrl)).status).toBe(200);
  expect(await loggedCall(ana)).toMatchObject({ id: call.id, ticket: null, recordingUrl: null });
  expect((await ana.get(call.recordingUrl)).status).toBe(404);

  await ok(company.admin.delete(`/tickets/${ticket.id}`));
  expect((await ok(company.admin.get('/calls'))).calls).toEqual([]);
});

test('a call that nobody takes is missed, and waits in the conversation', async () => {
  const { company, carrier, line, ana, phone } = await scene();
  const cloud = await company.addCloud();
  await ok(company.admin.put(`/call-lines/${line.id}`, { ...line.body, whatsappId: cloud.id }));
  await settledLine(company, line);

  const abandoned = carrier.dial(line.number, '+5521987650002', 'Seu Zé');
  const near = await phone.sip.rung();
  abandoned.cancel();
  await near.reaches('cancelled');
  expect(await phone.shows('terminate')).toMatchObject({ outcome: 'missed' });
  const ticket = await ana.ticketOf('Seu Zé');
  await ana.messageWhere(ticket, ({ notice }) => notice === 'missed-call');
  expect(await ana.ticket(ticket)).toMatchObject({ status: 'pending', unreadMessages: 1 });
  expect(await loggedCall(ana)).toMatchObject({
    outcome: 'missed',
    user: null,
    duration: null,
    ticket: { id: ticket.id },
  });
  expect((await loggedCall(company.admin)).call_id).toBe(abandoned.invite.headers['call-id']);

  const rejected = carrier.dial(line.number, 'anonymous', 'Portaria');
  await phone.sip.rung();
  expect(phone.call).toMatchObject({
    phone: null,
    contact_name: null,
    tag: 'Portaria',
    whatsapp_instance: null,
  });
  phone.hangUp();
  expect(await rejected.settled).toBe(603);

  const { far } = await answeredCall({ carrier, line, phone });
  expect(await carrier.dial(line.number, '21987650002').settled).toBe(486);
  expect(phone.call.status).toBe('accept');
  // A closed tab says no BYE.
  phone.close();
  await far.reaches('ended');
  expect(await carrier.dial(line.number, '21987650002').settled).toBe(480);
  await expect
    .poll(async () => (await ok(company.admin.get('/calls'))).calls.map((call) => call.outcome))
    .toEqual(['missed', 'missed', 'completed', 'missed', 'missed']);
  await expect.poll(async () => (await ana.ticket(ticket)).unreadMessages).toBe(3);
});

test('an outgoing call is held, takes keys, and ends as the other side says', async () => {
  const { company, carrier, ana, phone } = await scene({ dialPrefix: '0' });
  await company.set('hideNumbers');
  const contact = await ok(
    company.admin.post('/contacts', { name: 'Dona Lia', number: '551187650003' }),
  );
  phone.dial({ contactId: contact.id });
  const far = await carrier.rung();
  expect(far.invite.uri).toBe(`sip:011987650003@127.0.0.1:${carrier.port}`);
  expect(far.sdp).toMatch(/RTP\/AVP/);
  expect(far.sdp).not.toMatch(/fingerprint|candidate/);
  far.reply(183, carrier.sdp);
  far.reply(200);
  expect(await phone.leg.settled).toBe(200);
  expect(await phone.shows('accept')).toMatchObject({ contact_name: 'Dona Lia', phone: null });
  expect(JSON.stringify(phone.frames)).not.toContain('87650003');

  const held = await phone.leg.request(
    'INVITE',
    BROWSER_SDP.replace('sendrecv', 'sendonly').replace('7 1', '7 2'),
  );
  expect([held.status, far.sdp, held.body]).toEqual([
    200,
    expect.stringMatching(/a=sendonly/),
    expect.stringMatching(/a=recvonly/),
  ]);
  await phone.leg.request('INVITE', BROWSER_SDP.replace('7 1', '7 3'));
  expect(far.sdp).toMatch(/a=sendrecv/);
  expect(
    (await far.request('INVITE', sdpOf(carrier.audio.address().port, 'sendonly', 2))).status,
  ).toBe(200);
  expect(phone.leg.sdp).toMatch(/SAVPF[^]*a=sendonly/);
  await phone.leg.request('INFO', 'Signal=5\r\nDuration=160', {
    'content-type': 'application/dtmf-relay',
  });
  await expect.poll(() => far.heard.at(-1).body).toMatch(/^Signal=5/);
  phone.hangUp();
  await far.reaches('ended');
  expect(await loggedCall(ana)).toMatchObject({
    direction: 'outgoing',
    outcome: 'completed',
    number: null,
    recordingUrl: null,
  });
  expect((await loggedCall(company.admin)).call_id).toBe(far.invite.headers['call-id']);

  for (const [status, state, ending] of [
    [486, 'reject', 'busy'],
    [480, 'terminate', 'unanswered'],
    [404, 'terminate', 'failed'],
  ]) {
    phone.dial('(21) 3333-4444');
    (await carrier.rung()).reply(status);
    expect(await phone.shows(state)).toMatchObject({ outcome: ending });
  }
  expect(await phone.refusal()).toBe('ERR_CALL_NO_NUMBER');
  phone.dial('(21) 3333-4444');
  const unanswered = await carrier.rung();
  phone.hangUp();
  await unanswered.reaches('cancelled');
  await loggedCall(ana, (call) => call.outcome === 'cancelled');
});

test('a call is transferred to a colleague or a number, and stays if nobody takes it', async () => {
  const given = await scene({ maxCalls: 2 });
  const { company, carrier, phone } = given;
  const bia = await company.addUser('Bia');
  const { far, near } = await answeredCall(given);
  phone.send({ type: 'transfer', userId: bia.id });
  expect(await phone.refusal()).toBe('ERR_CALL_NOT_TRANSFERRED');

  const second = await phoneOf(bia);
  phone.send({ type: 'transfer', userId: bia.id });
  (await second.sip.rung()).reply(486);
  expect(await phone.refusal()).toBe('ERR_CALL_NOT_TRANSFERRED');
  expect([far.state, phone.call.status]).toEqual(['answered', 'accept']);

  const before = far.sdp;
  const { active_start_date } = phone.call;
  phone.send({ type: 'transfer', userId: bia.id });
  const taken = await second.sip.rung();
  expect(second.call).toMatchObject({ status: 'offer', transferredBy: 'Ana' });
  taken.reply(200);
  await Promise.all([
    second.shows('accept'),
    phone.shows('accept_elsewhere'),
    near.reaches('ended'),
  ]);
  expect(second.call.active_start_date).toBe(new Date(active_start_date).toISOString());
  const [audioOf, originOf] = [/m=audio \d+/, /o=\S+ \d+/].map(
    (part) => (sdp) => part.exec(sdp)[0],
  );
  expect(audioOf(far.sdp)).not.toBe(audioOf(before));
  expect(originOf(far.sdp)).toBe(originOf(before));

  second.send({ type: 'transfer', number: '+1 202 555 0143' });
  expect(await second.refusal()).toBe('ERR_CALL_NOT_ALLOWED');
  second.send({ type: 'transfer', number: '21 3333-4444' });
  const outside = await carrier.rung();
  outside.reply(200);
  await taken.reaches('ended');
  // It now takes both of the line's calls.
  phone.dial('21 3333-5555');
  expect(await phone.refusal()).toBe('ERR_CALL_LIMIT');
  await far.hangUp();
  await outside.reaches('ended');
  expect(await loggedCall(company.admin)).toMatchObject({
    outcome: 'completed',
    user: { name: 'Bia' },
  });
});

test('only a signed-in user who may call uses a trunk, and only within its rules', async () => {
  const { company, carrier, line, ana, phone } = await scene({ blockedPrefixes: ['5521'] });
  for (const [number, code] of [
    ['+1 202 555 0143', 'ERR_CALL_NOT_ALLOWED'],
    ['21 3333-4444', 'ERR_CALL_NOT_ALLOWED'],
    ['190', 'ERR_CALL_NOT_ALLOWED'],
    ['11 0000-0000', 'ERR_CALL_NO_NUMBER'],
  ]) {
    phone.dial(number);
    expect(await phone.refusal(), number).toBe(code);
  }
  const { account } = phone;
  const direct = phone.sip.call(`sip:1133334444@${account.uri.split('@')[1]}`, `<${account.uri}>`, {
    account,
  });
  expect(await direct.settled).toBe(403);
  expect(await phone.sip.register({ ...account, password: 'wrong' })).toBe(403);

  const other = await app.company('Rede Ipê');
  const stranger = await Softphone.of(other.admin, { registers: false });
  onTestFinished(stranger.close);
  stranger.dial({ number: '11 3333-4444', lineId: line.id });
  expect(await stranger.refusal()).toBe('ERR_CALL_NO_LINE');
  const claim = await addTrunk(other, carrier.port, { number: line.number });
  expect(await carrier.dial(line.number, '11987650004').settled).toBe(403);
  await ok(other.admin.delete(`/call-lines/${claim.id}`));
  const nobody = await Softphone.of({ site: app, token: 'made-up' }, { registers: false });
  expect(await nobody.refusal()).toBe('ERR_SESSION_EXPIRED');

  await ok(company.admin.put(`/users/${ana.id}/phone`, { isDenied: true }));
  expect(await ok(ana.get('/phone'))).toEqual({ lines: [], pbx: null });
  phone.dial('11 3333-4444');
  expect(await phone.refusal()).toBe('ERR_CALL_NO_LINE');
  await expect.poll(() => carrier.dial(line.number, '11987650004').settled).toBe(480);
  await ok(company.admin.put(`/users/${ana.id}/phone`, { isDenied: false }));
  await ok(ana.post('/auth/logout'));
  phone.dial('11 3333-4444');
  await expect.poll(() => phone.socket.readyState).toBe(phone.socket.CLOSED);
  expect(carrier.incoming).toEqual([]);
});

test("a failing trunk gives way to the user's next line", async () => {
  const { company, carrier, ana, phone } = await scene();
  const spare = await carrierTo();
  const line = await addTrunk(company, spare.port, { dialFormat: 'e164' });
  carrier.answersWith = 503;
  phone.dial('11 3333-4444');
  const far = await spare.rung();
  expect([carrier.incoming.length, far.invite.uri]).toEqual([
    1,
    expect.stringContaining('sip:+551133334444@'),
  ]);
  far.reply(200);
  await phone.shows('accept');
  await ok(company.admin.delete(`/call-lines/${line.id}`));
  await far.reaches('ended');
  expect(await loggedCall(ana)).toMatchObject({
    outcome: 'interrupted',
    line: { name: line.name },
  });
});

test('a trunk registers with Kamailio, is called at that contact, and answers its challenge', async () => {
  const company = await app.company();
  const outside = await carrierTo();
  const kamailio = await startKamailio(outside.port);
  onTestFinished(kamailio.stop);
  const fields = { registers: true, username: '4000', number: '' };
  const line = await addTrunk(company, kamailio.port, { ...fields, secret: 'wrong' });
  expect(line).toMatchObject({
    isConnected: false,
    problem: 'credentials',
    problemDetail: '401 Unauthorized',
  });
  await ok(company.admin.put(`/call-lines/${line.id}`, { ...line.body, secret: SIP_PASSWORD }));
  expect(await settledLine(company, line)).toMatchObject({ isConnected: true, problem: null });
  const phone = await phoneOf(company.admin);

  const caller = await carrierTo(kamailio.port);
  const far = caller.dial('4000', '11987650005');
  (await phone.sip.rung()).reply(486);
  expect(await far.settled).toBe(480);
  await phone.shows('terminate');

  outside.send = (message) => caller.send(message);
  outside.answersWith = 486;
  phone.dial('11 3333-4444');
  expect((await outside.rung()).invite.headers['proxy-authorization']).toContain('username="4000"');
  await phone.shows('reject');

  await ok(
    company.admin.put(`/call-lines/${line.id}`, {
      ...line.body,
      secret: undefined,
      status: 'inactive',
    }),
  );
  await expect.poll(() => caller.dial('4000', '11987650005').settled).toBe(404);
  const guarded = await addTrunk(company, 5060, { host: 'pbx.example.com' });
  expect(guarded.problem).toBe('private-address');
  expect(JSON.stringify([await lineOf(company, line), app.logs])).not.toContain(SIP_PASSWORD);
});

test('malformed SIP and strangers disturb no call', async () => {
  const given = await scene();
  const { company, carrier, line, phone } = given;
  const { far, near } = await answeredCall(given);
  const { sipPort } = servers.drachtio;
  const via = `Via: SIP/2.0/UDP 127.0.0.1:${carrier.port};branch=z9hG4bK`;
  const head = (method, name) =>
    `${method} sip:${line.number}@127.0.0.1:${sipPort} SIP/2.0\r\n${via}${name}\r\nCall-ID: ${name}\r\nCSeq: 1 ${method}\r\n`;
  for (const text of [
    'not SIP at all',
    '\0\0\0\0',
    'INVITE sip: SIP/2.0\r\n\r\n',
    `${head('INVITE', 'a')}From: <\r\nTo: >\r\n\r\n`,
    `${head('INVITE', 'b')}From: <sip:a@b>;tag=1\r\nTo: <sip:c@d>\r\nContact: *\r\n\r\nv=nonsense`,
    `${head('REGISTER', 'c')}From: <sip:a@b>;tag=1\r\nTo: <sip:c@d>\r\nAuthorization: Digest ,,,"\r\n\r\n`,
    'SIP/2.0 200 OK\r\n\r\n',
  ]) {
    carrier.send(text);
    phone.send({ type: 'sip', text });
  }
  expect(await carrier.dial('1139999999', '11987650006').settled).toBe(403);
  expect(await carrier.register({ uri: phone.account.uri, password: 'guess' })).toBe(403);
  const garbled = carrier.call(`sip:${line.number}@127.0.0.1:${sipPort}`, '<sip:1@127.0.0.1>', {
    sdp: 'v=0\r\n',
  });
  expect(await garbled.settled).toBe(488);

  expect([far.state, near.state, phone.call.status]).toEqual(['answered', 'answered', 'accept']);
  await near.hangUp();
  await far.reaches('ended');
  await (await answeredCall(given)).far.hangUp();
  await expect
    .poll(async () => (await ok(company.admin.get('/calls'))).calls.map((call) => call.outcome))
    .toEqual(['completed', 'completed']);
});

test(
  '200 calls with SIPp leave no dialog, port or open log behind',
  { timeout: 180_000 },
  async () => {
    const company = await app.company();
    const port = await freeUdpPort();
    onTestFinished((await startSipp(port, answering)).stop);
    const line = await addTrunk(company, port, { maxCalls: 50 });
    const phones = [];
    for (const name of ['Ana', 'Bia', 'Caio', 'Davi'])
      phones.push(await phoneOf(await company.addUser(name)));

    await Promise.all(
      phones.map(async (phone) => {
        for (let count = 0; count < 25; count++) {
          phone.dial('11 3333-4444');
          await phone.shows('accept');
          await phone.leg.settled;
          if (count % 2) phone.hangUp();
          else await phone.leg.hangUp();
          await phone.shows('terminate');
        }
      }),
    );

    // All four answer at once, so each call also has answers that cross its CANCELs.
    for (const phone of phones) phone.sip.answersWith = 200;
    const target = `127.0.0.1:${servers.drachtio.sipPort}`;
    const calling = await startSipp(await freeUdpPort(), () => [
      '-sn',
      'uac',
      '-s',
      line.number,
      '-m',
      100,
      '-l',
      1,
      '-r',
      50,
      target,
    ]);
    onTestFinished(calling.stop);
    expect(await calling.ended, calling.output).toBe(0);

    const tally = () =>
      app.db
        .acrossTenants({ name: 'calls' })
        .where({ tenant_id: company.id })
        .select('outcome', 'trace');
    await expect
      .poll(tally)
      .toEqual(Array.from({ length: 200 }, () => ({ outcome: 'completed', trace: null })));
  },
);
