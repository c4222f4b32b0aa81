import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { operatorIn } from '../../../appliance/accounts/audit/audit.ts';
import { createPlan } from '../../../appliance/accounts/plans/plans.ts';
import { lineLimits } from '../../../appliance/contract/call-lines.ts';
import { MB } from '../../../appliance/contract/limits.ts';
import { NewPlan } from '../../../appliance/contract/plans.ts';
import { DAY, MINUTE } from '../../../appliance/platform/clock.ts';
import { sql } from '../../../appliance/platform/db/sql.ts';
import { storageUsedBy } from '../../../appliance/saas/storage/usage.ts';
import { startWavoip } from '../../doubles/wavoip.ts';
import { TestAppliance } from '../../support/appliance.ts';
import { ok, outcome } from '../../support/client.ts';
import { eventually } from '../../support/eventually.ts';
import { Softphone } from '../../support/softphone.ts';
import { samplesOf, strengthOf, tone } from '../../support/sound.ts';
import { storedFilesOf } from '../../support/stored-files.ts';
import { addTrunk, addWavoip, lineOf, loggedCall } from '../../support/voice-servers.ts';

const SMALL_PLAN = {
  name: 'Mínimo',
  maxUsers: 5,
  maxConnections: 5,
  value: 1,
  storageMb: 1,
  mediaDays: 1,
};

const app = new TestAppliance();
let wavoip;

beforeAll(async () => {
  wavoip = await startWavoip();
  await app.start({
    env: { BALCAO_WAVOIP_URL: wavoip.url, BALCAO_OUTBOUND_ALLOW: '127.0.0.1' },
    resolver: async () => ['10.1.2.3'],
  });
});
afterAll(async () => {
  await app.stop();
  await wavoip.stop();
});

async function phoneOf(user) {
  const phone = await Softphone.of(user, { registers: false });
  onTestFinished(phone.close);
  return phone;
}

async function scene(options = {}, fields = {}) {
  const company = await app.company();
  const device = wavoip.createDevice(options);
  const line = await addWavoip(company, device, fields);
  const ana = await company.addUser('Ana');
  return { company, device, line, ana, phone: await phoneOf(ana) };
}

test('a call is offered, accepted and heard both ways, and the token stays on the server', async () => {
  const { company, device, line, ana, phone } = await scene({}, { records: true });
  const other = await phoneOf(await company.addUser('Bia'));
  const call = device.ring('551187650001', 'Dona Lia');
  expect(await phone.shows('offer')).toMatchObject({
    kind: 'whatsapp',
    contact_name: 'Dona Lia',
    inbox_name: line.name,
  });
  phone.send({ type: 'accept' });
  await Promise.all([phone.shows('accept'), other.shows('accept_elsewhere')]);
  await expect.poll(() => phone.audio.length).toBeGreaterThan(20);
  const speech = Buffer.from(tone(900, 16_000).buffer);
  for (let start = 0; start < 6400; start += 640)
    phone.socket.send(speech.subarray(start, start + 640));
  phone.send({ type: 'mute', isMuted: true });
  phone.socket.send(speech.subarray(0, 640));
  await expect.poll(() => [call.isMuted, call.heard.length, call.pongs]).toEqual([true, 10, 1]);
  expect(strengthOf(600, samplesOf(Buffer.concat(phone.audio)), 16_000)).toBeGreaterThan(7500);
  expect(strengthOf(900, samplesOf(Buffer.concat(call.heard)), 16_000)).toBeGreaterThan(7500);

  other.close();
  const second = device.ring('5521987650002');
  await expect.poll(() => second.state).toBe('refused');
  call.tell('ended');
  await phone.shows('terminate');
  const recorded = async () =>
    (await ok(ana.get('/calls?outcome=completed'))).calls[0]?.recordingUrl;
  await expect.poll(recorded).toBeTruthy();
  const wave = await (
    await fetch(app.url + (await recorded()), { headers: ana.headers })
  ).arrayBuffer();
  for (const hertz of [600, 900])
    expect(strengthOf(hertz, samplesOf(wave.slice(44)), 8000)).toBeGreaterThan(7000);

  const replies = [
    await lineOf(company, line),
    await ok(ana.get('/phone')),
    await ok(ana.get('/user/channelwavoip/')),
  ];
  expect(replies[2].lines).toMatchObject([{ id: line.id, isConnected: true }]);
  expect(JSON.stringify([replies, phone.frames, app.logs])).not.toContain(device.token);

  const report = await ok(company.admin.get('/reports/ligacoes'));
  expect(report.figures.slice(0, 3).map(({ value }) => value)).toEqual([2, 1, 0]);
  expect(
    report.chart.points.flatMap(({ values }) => values).reduce((sum, calls) => sum + calls),
  ).toBe(report.count);
  expect((await ok(company.admin.get('/reports/ligacoessip'))).count).toBe(0);

  const { id: contactId } = (await ok(ana.get('/calls?outcome=completed'))).calls[0].contact;
  await ok(company.admin.post(`/contacts/${contactId}/erase`));
  expect((await ok(company.admin.get(`/calls?contactId=${contactId}`))).calls).toMatchObject([
    { number: null, call_id: null, recordingUrl: null },
  ]);
});

test("a call has its line, the caller's own name and its time, and Wavoip's id for admins alone", async () => {
  const { company, device, line, ana, phone } = await scene();
  await company.set('hideNumbers');
  await ok(company.admin.post('/contacts', { name: 'Dona Lia', number: '5511987650007' }));
  const boss = await phoneOf(company.admin);
  const call = device.ring('5511987650007', 'Bolos 98765-0007');
  const common = {
    contact_name: 'Dona Lia',
    whatsapp_instance: line.id,
    active_start_date: null,
    duration: null,
  };
  expect([await boss.shows('offer'), await phone.shows('offer')]).toMatchObject([
    { ...common, call_id: call.id, tag: 'Bolos 98765-0007' },
    { ...common, call_id: null, tag: 'Bolos •••••-••••' },
  ]);

  phone.send({ type: 'accept' });
  const { active_start_date } = await phone.shows('accept');
  app.clock.advance(MINUTE);
  call.tell('ended');
  const ended = await phone.shows('terminate');
  expect(ended.active_start_date).toBe(new Date(active_start_date).toISOString());
  expect(ended.duration).toBeGreaterThanOrEqual(60);
  expect([await loggedCall(company.admin), await loggedCall(ana)]).toMatchObject([
    { id: ended.id, call_id: call.id },
    { id: ended.id, call_id: null },
  ]);
  expect(JSON.stringify([boss.frames, phone.frames])).not.toContain(device.token);

  const odd = device.ring('5511987650007', '5511987650007', device.relay, 'a\0b');
  expect(await boss.shows('offer')).toMatchObject({ call_id: null, tag: null });
  odd.tell('unanswered');
  await boss.shows('terminate');
});

test('a user who is on a call cannot start another, in any tab or through their PBX', async () => {
  const { company, device, ana, phone } = await scene();
  const pbx = { server: '127.0.0.1', port: 8089, user: '201', password: 'segredo' };
  await ok(company.admin.put(`/users/${ana.id}/phone`, { pbx }));
  const tab = await phoneOf(ana);
  tab.dial('(11) 98765-0008', 'whatsapp');
  await tab.shows('outcoming_calling');
  const second = { type: 'dial', kind: 'whatsapp', number: '(11) 98765-0009' };
  for (const [from, frame] of [
    [tab, second],
    [phone, second],
    [tab, { type: 'pbx-started', direction: 'outgoing', number: '202' }],
  ]) {
    from.send(frame);
    expect(await from.refusal()).toBe('ERR_CALL_UNDER_WAY');
  }
  (await eventually(() => device.calls[0])).answer();
  await tab.shows('accept');
  tab.hangUp();
  await tab.shows('terminate');

  phone.send(second);
  await expect
    .poll(() => device.calls.map((call) => call.phone))
    .toEqual(['5511987650008', '5511987650009']);
  expect((await ok(ana.get('/calls'))).calls).toHaveLength(2);
});

test('a company with all the lines that it may have can change one, and add one only after a deletion', async () => {
  const { admin } = await app.company();
  const lineAt = (index) => ({
    kind: 'whatsapp',
    name: `Linha ${index}`,
    status: 'inactive',
    secret: `reserva-${index}`,
  });
  let last;
  for (let index = 1; index <= lineLimits.lines; index++)
    last = await ok(admin.post('/call-lines', lineAt(index)));
  expect(await outcome(admin.post('/call-lines', lineAt(0)))).toBe('409 ERR_CALL_LINE_LIMIT');
  await ok(admin.put(`/call-lines/${last.id}`, { ...lineAt(lineLimits.lines), name: 'Última' }));
  await ok(admin.delete(`/call-lines/${last.id}`));
  await ok(admin.post('/call-lines', lineAt(0)));
});

test("an offer ends as the line's own phone, the caller or the agent decides", async () => {
  const { company, device, ana, phone } = await scene();
  for (const [event, state, logged] of [
    ['accepted', 'accept_elsewhere', 'elsewhere'],
    ['rejected', 'reject_elsewhere', 'missed'],
    ['unanswered', 'terminate', 'missed'],
  ]) {
    const call = device.ring('5511987650003');
    const { id } = await phone.shows('offer');
    call.tell(event);
    await phone.shows(state);
    expect(await loggedCall(company.admin)).toMatchObject({ id, outcome: logged });
  }
  const rejected = device.ring('5511987650003');
  await phone.shows('offer');
  phone.hangUp();
  await expect.poll(() => rejected.state).toBe('refused');

  // With nobody at the desk it goes on ringing the line's own phone, which may still take it.
  await ok(ana.put('/profile/pause', { isPaused: true }));
  const unattended = device.ring('5511987650004');
  await loggedCall(company.admin, ({ number }) => number === '5511987650004');
  unattended.tell('accepted');
  expect(await loggedCall(company.admin)).toMatchObject({
    number: '5511987650004',
    outcome: 'elsewhere',
  });
  expect(phone.call.status).toBe('reject');
});

test('an outgoing call tries the other lines, and says why it failed', async () => {
  const { company, device, ana, phone } = await scene();
  const asleep = wavoip.createDevice({ status: 'hibernating' });
  const spare = await addWavoip(company, asleep);
  device.refusal = { code: 'busy', result: 'Device is in a call' };
  phone.dial('(11) 98765-0005', 'whatsapp');
  await expect.poll(() => asleep.calls[0]?.phone).toBe('5511987650005');
  expect(phone.call).toMatchObject({
    status: 'outcoming_calling',
    inbox_name: spare.name,
    whatsapp_instance: spare.id,
  });
  asleep.calls[0].answer();
  await phone.shows('accept');
  phone.close();
  await expect.poll(() => asleep.calls[0].state).toBe('hung-up');
  expect(await loggedCall(ana)).toMatchObject({
    direction: 'outgoing',
    outcome: 'completed',
    line: { id: spare.id },
  });
  expect((await loggedCall(company.admin)).call_id).toBe(asleep.calls[0].id);

  const again = await phoneOf(ana);
  for (const [refusal, code] of [
    [{ code: 'busy', result: '' }, 'ERR_CALL_LINE_BUSY'],
    [{ result: 'Numero não existe' }, 'ERR_CALL_NO_NUMBER'],
    [{ result: 'Limite de ligações atingido' }, 'ERR_CALL_LIMIT'],
    [{ result: 'Erro interno' }, 'ERR_CALL_FAILED'],
  ]) {
    device.refusal = asleep.refusal = refusal;
    again.dial('(11) 98765-0005', 'whatsapp');
    expect(await again.refusal()).toBe(code);
  }
  device.refusal = null;
  again.dial('(11) 98765-0005', 'whatsapp');
  await expect.poll(() => device.calls.length).toBe(1);
  device.calls[0].tell('rejected');
  expect(await again.shows('reject')).toMatchObject({ outcome: 'rejected' });
});

test("an official line's SDP passes through, and a relay at a private address is refused", async () => {
  const { device, phone } = await scene({ type: 'OFFICIAL' });
  phone.dial('(11) 98765-0006', 'whatsapp');
  await expect.poll(() => device.calls[0]?.plan).toEqual({ type: 'webRTC', sdp: 'an offer' });
  device.calls[0].answer({ type: 'webRTC', sdp: 'their answer' });
  await phone.shows('accept');
  expect(phone.frames).toContainEqual({ type: 'negotiated', answer: 'their answer' });
  phone.hangUp();
  await phone.shows('terminate');

  const incoming = device.ring('5511987650006', null, { type: 'webRTC', sdp: 'their offer' });
  await phone.shows('offer');
  phone.send({ type: 'accept' });
  await phone.shows('accept');
  expect(incoming.accepted).toEqual({ type: 'webRTC', sdp: 'answer to their offer' });
  incoming.tell('failed', 'lost');
  expect(await phone.shows('terminate')).toMatchObject({ outcome: 'interrupted' });

  const inward = device.ring('5511987650006', null, {
    type: 'relay',
    host: 'relay.example.com',
    port: 443,
  });
  await phone.shows('offer');
  phone.send({ type: 'accept' });
  await expect.poll(() => inward.state).toBe('hung-up');
});

test('a line says what is wrong with it, and bad settings are refused', async () => {
  const company = await app.company();
  const { admin } = company;
  expect((await addWavoip(company, { token: 'unknown' })).problem).toBe('unreachable');
  expect((await addWavoip(company, wavoip.createDevice({ status: 'close' }))).problem).toBe(
    'not-paired',
  );
  const trunk = await addTrunk(company, 5060, {
    username: 'ramal',
    secret: 'senha',
    registers: true,
  });
  expect([trunk.problem, (await ok(admin.get('/call-lines'))).hasSipServers]).toEqual([
    'no-server',
    false,
  ]);

  const kept = { ...trunk.body, secret: undefined };
  for (const [changes, path] of [
    [{ host: '' }, 'host'],
    [{ host: 'sip.example.com;lr' }, 'host'],
    [{ port: 0 }, 'port'],
    [{ port: 65_536 }, 'port'],
    [{ status: undefined }, 'status'],
    [{ username: 'a\r\nVia: x' }, 'username'],
    [{ host: 'elsewhere.example.com' }, 'secret'],
  ]) {
    const { status, body } = await admin.put(`/call-lines/${trunk.id}`, { ...kept, ...changes });
    expect([status, body.details.fields[0].path]).toEqual([400, path]);
  }
  expect(await ok(admin.put(`/call-lines/${trunk.id}`, kept))).toMatchObject({ hasSecret: true });
  expect(await outcome(admin.post('/call-lines', { ...trunk.body, name: 'Outra' }))).toBe(
    '409 ERR_CALL_LINE_EXISTS',
  );

  const pbx = { server: 'pbx.example.com', port: 8089, user: '201' };
  expect(await outcome(admin.put(`/users/${admin.id}/phone`, { pbx }))).toBe(
    '400 ERR_INVALID_INPUT',
  );
  await ok(admin.put(`/users/${admin.id}/phone`, { pbx: { ...pbx, password: 'segredo' } }));
  expect(await ok(admin.put(`/users/${admin.id}/phone`, { pbx }))).toEqual({
    isDenied: false,
    pbx: { ...pbx, path: '/ws' },
  });
  const phone = await phoneOf(admin);
  expect(phone.frames[0].pbx).toEqual({
    socket: 'wss://pbx.example.com:8089/ws',
    uri: 'sip:201@pbx.example.com',
    password: 'segredo',
  });
  phone.send({ type: 'pbx-started', direction: 'outgoing', number: '202' });
  phone.send({ type: 'pbx-answered' });
  await loggedCall(admin, ({ status }) => status === 'answered');
  phone.close();
  expect(await loggedCall(admin)).toMatchObject({
    outcome: 'interrupted',
    number: '202',
    line: null,
  });
});

test("recordings count in the plan's quota, and go after its time", async () => {
  const { company, device, ana, phone } = await scene({}, { records: true });
  const logs = async () => (await ok(company.admin.get('/calls'))).calls;
  async function talk() {
    const [call, heard] = [device.ring('551187650001'), phone.audio.length];
    await phone.shows('offer');
    phone.send({ type: 'accept' });
    await phone.shows('accept');
    await expect.poll(() => phone.audio.length).toBeGreaterThan(heard + 10);
    call.tell('ended');
    await phone.shows('terminate');
    return eventually(async () => {
      const [latest] = await logs();
      return latest.recordingUrl ?? latest.recordingLoss;
    });
  }
  const { bytes } = await ana.get(await talk());
  expect(await storageUsedBy(app.db, company.id)).toBe(bytes.length);

  await app.db.write(async (tx) => {
    const plan = await createPlan(tx, operatorIn(1), NewPlan.parse(SMALL_PLAN));
    await tx.run(sql`update tenants set plan_id = ${plan.id} where id = ${company.id}`);
    await tx.run(sql`update calls set recording_size = ${MB} where tenant_id = ${company.id}`);
  });
  expect([await talk(), storedFilesOf(company).length]).toEqual(['no-room', 1]);

  await app.skip(2 * DAY, 'storage.expiry');
  await company.admin.renew();
  await expect.poll(() => storedFilesOf(company)).toEqual([]);
  const { rows } = await ok(company.admin.get('/reports/ligacoes'));
  expect(rows.map(({ values }) => values.recording)).toEqual([
    'Não guardada: sem espaço',
    'Removida após o prazo do plano',
  ]);
  expect(await storageUsedBy(app.db, company.id)).toBe(0);
});
