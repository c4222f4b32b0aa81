import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadConfig } from '../../appliance/operator.ts';
import { checkVoice } from '../../cli/operations/doctor-voice.ts';
import { freePort } from '../support/postgres.ts';
import { scratch } from '../support/releases.ts';

const examine = async (settings) =>
  (await checkVoice(loadConfig({ BALCAO_HOME: scratch(), ...settings }))).map(
    ({ level, message }) => `${level}: ${message}`,
  );

/** Stand-ins that only greet: drachtio's authentication, and rtpengine's ping. */
async function startServices() {
  const drachtio = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (frame) => {
        const [id, , secret] = String(frame).replace(/^\d+#/, '').split('|');
        const verdict =
          secret === 'certo' ? 'OK|udp/127.0.0.1:5060|v0.9.10|' : 'NO|incorrect secret';
        const answer = `1|response|${id}|${verdict}`;
        socket.write(`${answer.length}#${answer}`);
      }),
  );
  const rtpengine = createSocket('udp4', (ask, { port }) =>
    rtpengine.send(`${String(ask).split(' ')[0]} d6:result4:ponge`, port, '127.0.0.1'),
  );
  await once(drachtio.listen(0, '127.0.0.1'), 'listening');
  await once(rtpengine.bind(0, '127.0.0.1'), 'listening');
  for (const service of [drachtio, rtpengine]) onTestFinished(() => void service.close());
  const recordings = scratch();
  for (const part of ['pcaps', 'metadata']) mkdirSync(join(recordings, part));
  return {
    BALCAO_DRACHTIO_ADDRESS: `127.0.0.1:${drachtio.address().port}`,
    BALCAO_DRACHTIO_WS: `127.0.0.1:${drachtio.address().port}`,
    BALCAO_DRACHTIO_SECRET: 'certo',
    BALCAO_RTPENGINE_ADDRESS: `127.0.0.1:${rtpengine.address().port}`,
    BALCAO_RTPENGINE_RECORDINGS: recordings,
  };
}

test('without voice the doctor says what it needs, and finds nothing wrong', async () => {
  expect(await examine({})).toEqual([expect.stringMatching(/^ok: .*install.sh --voice/)]);
  expect(await examine({ BALCAO_DRACHTIO_SECRET: 'certo' })).toEqual([
    expect.stringMatching(/^problem: .*BALCAO_DRACHTIO_ADDRESS, BALCAO_DRACHTIO_WS, BALCAO_RTP/),
  ]);
});

test('with voice the doctor asks both services, and names the part that fails', async () => {
  const settings = await startServices();
  expect(await examine(settings)).toEqual([
    'ok: drachtio v0.9.10 answers',
    'ok: rtpengine answers',
    expect.stringMatching(/^ok: Recordings/),
  ]);
  const nobody = `127.0.0.1:${await freePort()}`;
  const first = async (change) => (await examine({ ...settings, ...change }))[0];
  expect(await first({ BALCAO_DRACHTIO_SECRET: 'errado' })).toMatch(
    /^problem: .*refused the secret$/,
  );
  expect(await first({ BALCAO_DRACHTIO_WS: nobody })).toMatch(/^problem: Softphones cannot/);
  expect(
    await examine({
      ...settings,
      BALCAO_DRACHTIO_ADDRESS: nobody,
      BALCAO_RTPENGINE_ADDRESS: nobody,
      BALCAO_RTPENGINE_RECORDINGS: scratch(),
    }),
  ).toEqual([
    expect.stringMatching(/^problem: SIP calls are down/),
    expect.stringMatching(/^problem: SIP calls have no audio/),
    expect.stringMatching(/^warning: SIP calls cannot be recorded/),
  ]);
});
