import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTelegram } from '../../doubles/telegram.ts';
import { freshEnvironment, onPostgres } from '../../support/environment.ts';
import { ServerProcess } from '../../support/process.ts';
import { startCarrier } from '../../support/sip-peer.ts';
import { Softphone } from '../../support/softphone.ts';
import { addTrunk, lineOf, loggedCall, startVoiceServers } from '../../support/voice-servers.ts';

let servers, telegram, env, server, company, carrier, line;

beforeAll(async () => {
  [servers, telegram] = await Promise.all([startVoiceServers(), startTelegram()]);
  env = { ...(await freshEnvironment()), ...servers.env };
  server = await new ServerProcess(env, telegram).start();
  company = await server.company();
  carrier = await startCarrier(servers.drachtio.sipPort);
  line = await addTrunk(company, carrier.port);
});
afterAll(async () => {
  await server.stop();
  await Promise.all([carrier.stop(), servers.stop(), telegram.stop()]);
});

async function answeredCall(url = server.url) {
  const phone = await Softphone.of(company.admin, { url });
  onTestFinished(phone.close);
  phone.sip.answersWith = 200;
  let far;
  // The trunk is checked anew after a start, a moment after a phone can register.
  await expect.poll(() => (far = carrier.dial(line.number, '11987650001')).settled).toBe(200);
  const { id } = await loggedCall(company.admin, ({ status }) => status === 'answered');
  return { phone, far, id };
}

async function expectNothingLeft({ far, id }) {
  await far.reaches('ended');
  expect(await loggedCall(company.admin)).toMatchObject({ id, outcome: 'interrupted' });
  await expect
    .poll(() => [servers.drachtio.dialogs?.size ?? 0, servers.rtpengine.portsInUse()])
    .toEqual([0, 0]);
}

test.each(['SIGTERM', 'SIGKILL'])('a call does not outlive a restart by %s', async (signal) => {
  const call = await answeredCall();
  await server.stop(signal);
  await server.start();
  await expectNothingLeft(call);
});

test.runIf(onPostgres)(
  'a softphone reaches the switchboard through any process, and another takes over when it dies',
  async () => {
    const second = await new ServerProcess(env, telegram).start();
    const call = await answeredCall(second.url);
    await server.stop('SIGKILL');
    company.admin.site = server = second;
    await expectNothingLeft(call);
    expect((await (await answeredCall()).far.hangUp()).status).toBe(200);
  },
);

test.runIf(!process.env.VOICE_TEST_DRACHTIO)(
  'the bridge and its phones come back after drachtio does',
  async () => {
    const { phone, id } = await answeredCall();
    await servers.drachtio.stop();
    expect(await phone.shows('terminate')).toMatchObject({ id, outcome: 'interrupted' });
    await expect.poll(async () => (await lineOf(company, line)).problem).toBe('server-down');
    await servers.drachtio.start();
    await expect.poll(async () => (await lineOf(company, line)).isConnected).toBe(true);
    await expect.poll(() => carrier.dial(line.number, '11987650001').settled).toBe(200);
  },
);
